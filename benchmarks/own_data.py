"""Tune the bundled model on 1,000 rows of a corpus, with nothing fetched, and show what changes.

Usage: python benchmarks/own_data.py DATA_DIR [CORPUS ...]    (about three minutes for each)
Half of the rows are hate. The figures are from the corpus's development rows and development chat.
Stormfront has only development rows, and gives half of them to train on.
"""

import csv
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from upstander_classifier import Classifier
from upstander_training.data.corpora import load_corpora
from upstander_training.data.discord_lines import discord_lines
from upstander_training.data.folder import DataFolder
from upstander_training.data.references import stormfront_rows
from upstander_training.data.rows import Row
from upstander_training.data.standard_sets import ordinary_chat, with_hate_labels

CORPORA = ("silent_signals", "analytics_vidhya", "stormfront")
TRAINING_ROWS, JUDGED_ROWS = 500, 300  # of each class


def by_class(rows: list[Row], most: int) -> tuple[list[Row], list[Row]]:
    mixed = random.Random(0).sample(rows, len(rows))
    return [r for r in mixed if r.is_hate][:most], [r for r in mixed if not r.is_hate][:most]


def flagged(model: Path | None, rows: list[Row]) -> tuple[float, float]:
    """The share of the rows that is flagged, and the rows scored in a second of CPU time."""
    classifier, start = Classifier.load(model, threads=1), time.process_time()
    scores = classifier.score([row.text for row in rows], [row.context for row in rows])
    return np.mean([s.flagged for s in scores]), len(rows) / (time.process_time() - start)


def tuned(rows: list[Row], folder: Path) -> Path:
    with (folder / "mine.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("text", "label"), *((r.text, int(r.is_hate)) for r in rows)])
    command = [sys.executable, "-m", "upstander", "train", "bundled", "--data", "mine.csv"]
    subprocess.run([*command, "--out", "mine"], cwd=folder, check=True, stdout=sys.stderr)
    return folder / "mine"


def main(data_dir: str, *names: str) -> None:
    folder = DataFolder(Path(data_dir))
    corpora = load_corpora(folder)
    chat = ordinary_chat(corpora, "dev")
    lines = by_class([row for _, row in discord_lines("dev")], JUDGED_ROWS)
    chat_before = flagged(None, chat)
    for name in names or CORPORA:
        if name == "stormfront":
            both = stormfront_rows(folder)
            train, dev = both[::2], both[1::2]
        else:
            train, dev = (with_hate_labels(corpora, name, split) for split in ("train", "dev"))
        (hate, others), judged = by_class(train, TRAINING_ROWS), by_class(dev, JUDGED_ROWS)
        titles = ("Its hate", "Its other rows", "Model-written hate", "Model-written near misses")
        with tempfile.TemporaryDirectory() as scratch:
            start = time.perf_counter()
            model = tuned(hate + others, Path(scratch))
            print(f"{name}: trained in {time.perf_counter() - start:.0f} s")
            for title, rows in zip(titles, (*judged, *lines), strict=True):
                before, after = (flagged(each, rows)[0] for each in (None, model))
                print(f"  {title}, flagged of {len(rows)}: {before:.1%} to {after:.1%}")
            (before, rate_before), (after, rate) = chat_before, flagged(model, chat)
            print(
                f"  Flags per 1,000 of {len(chat):,} chat: {1e3 * before:.1f} to {1e3 * after:.1f}"
            )
            print(f"  Chat scored in a CPU second: {rate_before:,.0f} to {rate:,.0f}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
