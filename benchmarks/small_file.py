"""Show what each recipe learns, with its defaults, from a user's file of 800 rows.

Usage: python benchmarks/small_file.py [RECIPE[,NAME=VALUE] ...] [--data-dir FOLDER]
The file is drawn from the training split of Measuring Hate Speech. The figure is accuracy on that
corpus's development split, which plays no part in the training. Half of it is hate.
"""

import argparse
import csv
import random
import tempfile
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from upstander_training.folder import DataFolder
from upstander_training.toolkit.comparison import compare, load_models
from upstander_training.toolkit.datasets import Dataset, for_training, read_dataset
from upstander_training.toolkit.labelled_files import Layout
from upstander_training.toolkit.recipes import BUILT_IN, load_recipe
from upstander_training.toolkit.training import train

ROWS = 800
RUNS = [
    *(name for name in BUILT_IN if load_recipe(name).family not in ("encoder", "vote")),
    *(f"logistic,features={kind}" for kind in ("word2vec", "doc2vec", "fasttext")),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="*", default=RUNS)
    parser.add_argument("--data-dir", type=Path, default=Path("data/downloads"))
    options = parser.parse_args()
    folder = DataFolder(options.data_dir)
    corpus = read_dataset("measuring_hate_speech", folder, Layout())
    held_out = Dataset("held out", corpus.part("dev"), is_file=True)
    quiet = Progress(console=Console(quiet=True), disable=True)
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "mine.csv")
        with path.open("w", newline="", encoding="utf-8") as file:
            rows = random.Random(0).sample(corpus.part("train"), ROWS)
            csv.writer(file).writerows([("text", "label"), *((r.text, r.is_hate) for r in rows)])
        data = for_training([read_dataset(str(path), folder, Layout())], None)
        print("| Recipe | Accuracy |\n|---|---|")
        for run in options.runs:
            name, *settings = run.split(",")
            train(load_recipe(name, settings), data, Path(scratch, run), quiet)
            found = compare(load_models([Path(scratch, run)]), held_out, False, None, quiet)
            print(f"| {run} | {found.results[0].figures['accuracy']} |", flush=True)


if __name__ == "__main__":
    main()
