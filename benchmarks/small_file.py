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

from upstander_training.data.corpora import load_corpora
from upstander_training.data.datasets import Dataset, join_and_split, read_dataset
from upstander_training.data.folder import DataFolder
from upstander_training.data.labelled_files import Layout
from upstander_training.data.training_data import gather
from upstander_training.evaluation.comparison import compare, load_models
from upstander_training.pipeline import train
from upstander_training.recipes.loading import BUILT_IN, load_recipe

ROWS = 800
RUNS = [
    *(name for name in BUILT_IN if load_recipe(name).family in ("keras", "sklearn", "fasttext")),
    *(f"logistic,features={kind}" for kind in ("word2vec", "doc2vec", "fasttext")),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="*", default=RUNS)
    parser.add_argument("--data-dir", type=Path, default=Path("data/downloads"))
    options = parser.parse_args()
    corpora = load_corpora(DataFolder(options.data_dir))
    corpus = read_dataset("measuring_hate_speech", corpora, Layout())
    held_out = Dataset("held out", corpus.part("dev"))
    quiet = Progress(console=Console(quiet=True), disable=True)
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "mine.csv")
        with path.open("w", newline="", encoding="utf-8") as file:
            rows = random.Random(0).sample(corpus.part("train"), ROWS)
            csv.writer(file).writerows([("text", "label"), *((r.text, r.is_hate) for r in rows)])
        dataset = join_and_split([read_dataset(str(path), corpora, Layout())], None)
        data = gather(dataset, [], {})  # without chat, so the threshold is chosen for macro-F1
        print("| Recipe | Accuracy |\n|---|---|")
        for run in options.runs:
            name, *settings = run.split(",")
            train(load_recipe(name, settings), data, Path(scratch, run), quiet)
            found = compare(load_models([Path(scratch, run)]), held_out, False, None, {}, quiet)
            print(f"| {run} | {found.results[0].figures['accuracy']} |", flush=True)


if __name__ == "__main__":
    main()
