"""Tiny data and tiny encoders for training."""

import csv
import random
import runpy
from pathlib import Path

import torch
import transformers
from rich.progress import Progress
from tokenizers import ByteLevelBPETokenizer, Tokenizer

from support import FILLER, HARMLESS, HATE
from upstander_classifier.backends.words import split_words
from upstander_training.data.datasets import join_and_split, read_dataset
from upstander_training.data.labelled_files import Layout
from upstander_training.data.training_data import gather
from upstander_training.pipeline import train
from upstander_training.recipes.loading import load_recipe

QUIET = Progress(disable=True)
WORDS = sorted(set(split_words(f"{FILLER} {HARMLESS} {HATE}")))
NONSENSE = [a + b + c for a in "bdlmpt" for b in "aeiou" for c in ("ke", "ne")]
TINY = {"hidden_size": 16, "num_attention_heads": 2, "intermediate_size": 16}
QUICKLY = ("epochs=3", "learning_rate=0.003", "dropout=0", "batch_size=8")


def labelled(count=240):
    """Text, hate and offence. Four words of HATE or HARMLESS decide; the others are noise."""
    rng, noise, rows = random.Random(0), split_words(FILLER), []
    for number in range(count):
        hate = number % 3 == 0
        words = rng.sample(split_words(HATE if hate else HARMLESS), 4) + rng.sample(noise, 4)
        rng.shuffle(words)
        rows.append((" ".join(words), int(hate), int(hate or "rain" in words)))
    return rows


def write_csv(path, rows, header=("text", "label", "offensive")):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header[: len(rows[0])], *rows])
    return path


def read(path, **layout):
    return read_dataset(str(path), {}, Layout(**layout))


def tiny_data(folder):
    return join_and_split([read(write_csv(folder / "tiny.csv", labelled()))], None)


def trained(recipe, data, out, *settings, corpora=None):
    train(load_recipe(recipe, settings), data and gather(data, [], corpora or {}), out, QUIET)
    return out


def write_encoder(kind, folder, layers=1):
    """Random weights, with the architecture and the tokenizer class of the real one."""
    if kind == "bertweet":
        benchmark = runpy.run_path(
            str(Path(__file__).parents[1] / "benchmarks" / "half_precision.py")
        )
        benchmark["write_bertweet"](folder, WORDS, vocab_size=600, num_hidden_layers=layers, **TINY)
        return folder
    folder.mkdir()
    if kind == "roberta":
        pieces = ByteLevelBPETokenizer()
        special = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
        spaced = [f"{word} {word}" for word in WORDS]
        pieces.train_from_iterator(spaced, 700, 1, show_progress=False, special_tokens=special)
        pieces.save_model(str(folder))
        tokenizer = transformers.RobertaTokenizer.from_pretrained(folder)
    else:
        tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *WORDS]
        (folder / "vocab.txt").write_text("\n".join(tokens))
        tokenizer = transformers.BertTokenizer.from_pretrained(folder)
    sizes = TINY | {"num_hidden_layers": layers, "max_position_embeddings": 66}
    config = transformers.AutoConfig.for_model(kind, vocab_size=len(tokenizer), **sizes)
    torch.manual_seed(0)
    transformers.AutoModel.from_config(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


@torch.no_grad()
def assert_restored(network, classifier, folder, texts, mean_gap):
    """The network gives the scores that `classifier` serves."""
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    served = classifier.score(texts)
    ids = [torch.tensor([tokenizer.encode(score.passage).ids]) for score in served]
    gaps = [
        abs(network(each)[0, 0].sigmoid() - s.hate) for each, s in zip(ids, served, strict=True)
    ]
    assert sum(gaps) / len(gaps) < mean_gap
