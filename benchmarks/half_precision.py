"""Compare the PyTorch back end in CUDA half precision with its CPU scores, and time both.

Usage: python benchmarks/half_precision.py [MODEL_FOLDER] [--device cpu]
Without a folder it builds a model of BERTweet-base's size, with random weights. It needs no
network or data. `--device cpu` only tries the script where there is no GPU.
"""

import argparse
import random
import statistics
import string
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import torch
from transformers import BertweetTokenizer, RobertaConfig, RobertaForSequenceClassification
from transformers.utils import logging

from upstander_classifier import Classifier, UpstanderError
from upstander_classifier.backends.hugging_face.importing import import_model

LARGEST_GAP = 0.02
COMPARED, IN_BULK, ALONE = 96, 5000, 15


def write_bertweet(folder: Path, words: Sequence[str], **sizes: float) -> None:
    """Save a randomly weighted BERTweet, whose tokenizer knows these words and all letters."""
    merges = {}
    for word in words:
        for end in range(1, len(word)):
            merges[word[:end], word[end] + ("</w>" if end == len(word) - 1 else "")] = None
    pieces = [*string.ascii_letters, *string.punctuation, *(a + b[0] for a, b in merges)]
    tokens = dict.fromkeys(token for piece in pieces for token in (piece, f"{piece}@@"))
    logging.disable_progress_bar()
    folder.mkdir()
    vocabulary, codes = folder / "vocab.txt", folder / "bpe.codes"
    vocabulary.write_text("".join(f"{token} 1\n" for token in tokens))
    codes.write_text("".join(f"{first} {second} 1\n" for first, second in merges))
    BertweetTokenizer(str(vocabulary), str(codes)).save_pretrained(folder)
    torch.manual_seed(0)
    config = RobertaConfig(
        max_position_embeddings=130,
        type_vocab_size=1,
        id2label={0: "hate", 1: "offensive", 2: "neither"},
        **{"vocab_size": 64_001} | sizes,
    )
    RobertaForSequenceClassification(config).save_pretrained(folder)


def seconds(classifier: Classifier, texts: list[str]) -> float:
    start = time.perf_counter()
    classifier.score(texts)  # returns floats, so the GPU has finished
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--device", default="cuda")
    arguments = parser.parse_args()
    rng = random.Random(0)
    words = ["".join(rng.sample(string.ascii_lowercase, rng.randint(2, 7))) for _ in range(2000)]
    chat = [" ".join(rng.choices(words, k=rng.randint(2, 14))) for _ in range(3 * IN_BULK)]
    compared = [*chat[-COMPARED:], " ".join(words[:400])]
    with tempfile.TemporaryDirectory() as temporary:
        folder = arguments.folder or Path(temporary, "model")
        if not arguments.folder:
            # Wider than the usual start, or every text would get almost the same score.
            write_bertweet(Path(temporary, "source"), words, initializer_range=0.04)
            import_model(Path(temporary, "source"), folder, ["hate"], ["offensive"])
        fast, cpu = (Classifier.load(folder, device=d) for d in (arguments.device, "cpu"))
        expected, found = ([s.hate for s in each.score(compared)] for each in (cpu, fast))
        gap = max(abs(a - b) for a, b in zip(expected, found, strict=True))
        print(f"PyTorch {torch.__version__}, {torch.get_num_threads()} CPU threads")
        print(f"{len(compared)} CPU scores run from {min(expected):.3f} to {max(expected):.3f}")
        print(f"On {arguments.device} they differ by at most {gap:.5f}")
        runs = [("CPU, float32", cpu, COMPARED)]
        if arguments.device == "cuda":
            fast.score(chat[IN_BULK : 2 * IN_BULK])  # the first run of each shape is slow
            runs.append((f"{torch.cuda.get_device_name()}, float16", fast, IN_BULK))
        for name, classifier, count in runs:
            rate = count / seconds(classifier, chat[:count])
            alone = statistics.median(seconds(classifier, [text]) for text in chat[-ALONE:])
            print(f"{name}: {rate:,.0f} messages a second; one message in {1000 * alone:.1f} ms")
    if not gap <= LARGEST_GAP:
        sys.exit(f"The scores differ by more than {LARGEST_GAP}.")


if __name__ == "__main__":
    try:
        main()
    except UpstanderError as error:
        sys.exit(f"Error: {error}")
