"""The whole path from rows to a served model, on a tiny encoder and a made-up task."""

import random
from pathlib import Path

import pytest
import torch
from rich.progress import Progress
from transformers import BertConfig, BertModel, BertTokenizer

from upstander_classifier import Classifier, UpstanderError
from upstander_training import finetune
from upstander_training import train as train_module
from upstander_training.measures import measure, ordinary_chat
from upstander_training.recipe import load_recipe
from upstander_training.registry import load_registry
from upstander_training.rows import Row
from upstander_training.train import train

WORDS = ["tea", "cake", "rain", "walk", "book", "song", "game", "road", "moon", "fish"]
QUIET = Progress(disable=True)


@pytest.fixture(scope="module")
def corpora():
    """Here "grr" stands for hate and "ugh" for offence."""
    rng = random.Random(0)

    def row(name, split):
        hate = (
            name not in ("goemotions", "conda", "ubuntu_irc", "twitter_aae", "olid")
            and rng.random() < 0.3
        )
        offensive = rng.random() < 0.4
        words = rng.choices(WORDS, k=5) + ["grr"] * hate + ["ugh"] * offensive
        return Row(" ".join(rng.sample(words, len(words))), float(hate), float(offensive), split)

    sizes = {"train": 300, "dev": 60, "test": 60}
    return {
        name: [row(name, split) for split, size in sizes.items() for _ in range(size)]
        for name in load_registry()
    }


@pytest.fixture(scope="module")
def recipe(tmp_path_factory):
    folder = tmp_path_factory.mktemp("encoder")
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "grr", "ugh", *WORDS]
    BertTokenizer(vocab={token: at for at, token in enumerate(tokens)}).save_pretrained(folder)
    torch.manual_seed(0)
    torch.set_num_threads(1)  # faster for so small a model
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_attention_heads": 2}
    BertModel(BertConfig(vocab_size=len(tokens), num_hidden_layers=1, **sizes)).save_pretrained(
        folder
    )
    changes = {"encoder": str(folder), "learning_rate": 5e-3, "batch_tokens": 400, "epochs": 5}
    changes |= {
        "corpora": {"dynahate": "all", "cad": "all", "olid": 200},
        "noise_share": 0,
        "context_share": 0,
    }
    return load_recipe("default").model_copy(update=changes | {"flags_per_thousand": 20})


@pytest.fixture(scope="module")
def trained(recipe, corpora, tmp_path_factory):
    folder, networks, export = tmp_path_factory.mktemp("model"), [], train_module.export
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(train_module, "export", lambda *a: networks.append(a[:2]) or export(*a))
        train(recipe, corpora, folder, QUIET)
    return folder, *networks[0]


def test_the_model_learns_both_outputs_and_is_measured_through_serving(trained, corpora):
    figures = {f.measure: f.value for f in measure(Classifier.load(trained[0]), corpora, "test")}
    assert figures["hatecheck: hate caught (%)"] == 100
    assert figures["hatecheck: accuracy (%)"] >= 85
    assert [value for name, value in figures.items() if name.startswith("olid")] == [100]


def test_the_threshold_keeps_development_chat_within_the_recipes_rate(trained, corpora):
    chat = [row.text for row in ordinary_chat(corpora, "dev")]
    assert sum(score.flagged for score in Classifier.load(trained[0]).score(chat)) <= 0.02 * len(
        chat
    )


def test_serving_agrees_with_the_trained_network(trained):
    folder, network, tokenizer = trained
    texts = ["grr", "tea and cake", "ugh rain on the road to the moon", "book grr ugh"]
    for text, score in zip(texts, Classifier.load(folder).score(texts), strict=True):
        expected = network(torch.tensor([tokenizer.encode(text).ids])).sigmoid()[0].tolist()
        assert [score.hate, score.offensive] == pytest.approx(expected, abs=0.02)


def test_a_model_folder_is_bare_and_never_overwritten(trained, recipe, corpora):
    folder = trained[0]
    assert {path.name for path in folder.iterdir()} == {
        "manifest.json",
        "model.onnx",
        "tokenizer.json",
    }
    assert str(Path(torch.__file__).parent).encode() not in (folder / "model.onnx").read_bytes()
    with pytest.raises(UpstanderError, match="already holds a model"):
        train(recipe, corpora, folder, QUIET)


def test_an_interrupted_run_resumes_to_the_same_model(
    trained, recipe, corpora, tmp_path, monkeypatch
):
    saved, save = [], finetune._save

    def save_then_stop_once(*arguments):
        save(*arguments)
        saved.append(arguments[-1])
        if len(saved) == 5:
            raise KeyboardInterrupt

    monkeypatch.setattr(finetune, "_SAVE_EVERY_SECONDS", -1)
    monkeypatch.setattr(finetune, "_save", save_then_stop_once)
    with pytest.raises(KeyboardInterrupt):
        train(recipe, corpora, tmp_path, QUIET)
    assert train(recipe, corpora, tmp_path, QUIET) == Classifier.load(trained[0]).manifest
    assert saved == list(range(1, len(saved) + 1))
