"""Try for the published results of docs/results.md: on a GPU, or with --small on a CPU.

Usage: python benchmarks/targets.py [DATASET ...] [--small] [--seconds N] [--data-dir FOLDER]
Each attempt's development figure is added to the log as it ends. Only the best attempt is tested.
Several processes may share a folder and a log, each with its own datasets.
"""

import argparse
import gc
import json
import shlex
import signal
import sys
import time
import traceback
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from filelock import FileLock
from rich.console import Console
from rich.progress import Progress
from toolkit import MEASURES, answers

from upstander_classifier.manifest import MANIFEST_FILE, MULTILINGUAL_FOLDER, Manifest
from upstander_training import metrics, pipeline
from upstander_training.data.corpora import load_corpora
from upstander_training.data.datasets import FOLDS, join_and_split, read_dataset
from upstander_training.data.folder import DataFolder
from upstander_training.data.labelled_files import Layout
from upstander_training.data.training_data import gather
from upstander_training.model_folders import model_path
from upstander_training.recipes.loading import load_recipe

# A recipe and its settings. {out} is the folder of all models, and {own} that of the dataset's.
# Rows from `corpora` copy no held-out text of any English corpus, and all of ETHOS is held out.
HATE_CORPORA = (
    "roberta-large epochs=1 batch_size=48 max_tokens=80 learning_rate=2.5e-5 "
    "corpora.dynahate=14000 corpora.measuring_hate_speech=14000 corpora.hatexplain=4000"
)
FROM_HATE = "roberta-large encoder={out}/hate-corpora"
VOTE = "mean-vote members=[{own}/first,{own}/second]"
LARGE_ATTEMPTS = {
    "ethos": {
        "first": f"{FROM_HATE} soft_labels=true epochs=3 batch_size=24 train_layers=12",
        "second": f"{FROM_HATE} epochs=2 batch_size=16 learning_rate=1.0e-5",
        "alone": "roberta-large soft_labels=true epochs=5 batch_size=16",
    },
    "measuring_hate_speech": {
        "first": "roberta-large",
        "second": f"{FROM_HATE} epochs=1 learning_rate=1.5e-5 seed=1",
        "vote": VOTE,
    },
    "olid": {
        "first": "roberta-large epochs=3 learning_rate=1.5e-5",
        "second": f"{FROM_HATE} learning_rate=1.5e-5 seed=1",
        "vote": VOTE,
    },
    "davidson": {
        "first": "roberta-large soft_labels=true batch_size=64 max_tokens=64",
        "second": f"{FROM_HATE} soft_labels=true batch_size=64 max_tokens=64 seed=1",
        "vote": VOTE,
    },
    "thar": {
        "first": "xlm-roberta-large",
        "logistic": "logistic",
        "vote": "mean-vote members=[{own}/first,{own}/logistic]",
        "second": "xlm-roberta-large epochs=3 batch_size=32 learning_rate=1.0e-5 seed=1",
    },
}

# The bundled models' training left out every dataset's development and test rows.
TUNED = "quick corpora={{}} hate_share=0 noise_share=0 context_share=0 batch_tokens=768"
ENGLISH = f"{TUNED} encoder=bundled cleaning=discord-2 frozen_layers=4"
FROZEN = "logistic features=sentence max_tokens=80 encoder=bundled"
FUSED = f"{FROZEN} encoder=[bundled,sentence-transformers/all-mpnet-base-v2]"
SMALL_VOTE = "mean-vote members=[{own}/tuned,{own}/frozen,{own}/words]"
SMALL_ATTEMPTS = {
    "ethos": {
        "tuned": f"{ENGLISH} epochs=3 learning_rate=6.0e-5",
        "frozen": FROZEN,
        "fused": FUSED,
    },
    "measuring_hate_speech": {
        "tuned": f"{ENGLISH} epochs=1 max_rows=12000",
        "frozen": f"{FROZEN} max_rows=6000",
        "words": "logistic",
        "vote": SMALL_VOTE,
    },
    "olid": {
        "tuned": f"{ENGLISH} epochs=1",
        "frozen": f"{FUSED} max_rows=6000",
        "words": "logistic",
        "vote": SMALL_VOTE,
    },
    "davidson": {
        "tuned": f"{ENGLISH} epochs=1 hate_share=0.15 max_tokens=48",
        "frozen": f"{FROZEN} max_rows=10000",
        "words": "logistic",
        "vote": SMALL_VOTE,
    },
    "thar": {
        "tuned": f"{TUNED} encoder={{second}} cleaning=multilingual-1 epochs=1 frozen_layers=2",
        "frozen": f"{FROZEN} encoder={{second}} max_rows=5000",
        "words": "logistic",
        "vote": SMALL_VOTE,
    },
}


class OutOfTime(BaseException):
    """Not an Exception, which a library might catch."""


class Benchmark:
    def __init__(self, options: argparse.Namespace) -> None:
        self._options, self._started = options, time.monotonic()
        self._attempts = SMALL_ATTEMPTS if options.small else LARGE_ATTEMPTS
        self._corpora = load_corpora(DataFolder(options.data_dir))
        self._progress = Progress(console=Console(stderr=True), disable=True)

    def run(self, name: str) -> None:
        """The first attempt that works always ends. Later ones stop when the time is up."""
        found: dict[str, float] = {}
        for attempt in self._attempts[name]:
            left = self._options.seconds - (time.monotonic() - self._started)
            if found and left < 1:
                break
            try:
                signal.alarm(int(left) if found else 0)
                figures = self._attempt(name, attempt)
                signal.alarm(0)
                found[attempt] = float(np.mean(figures))
                self._log(name, attempt, development=round(found[attempt], 2), by_fold=figures)
            except (OutOfTime, Exception) as error:
                signal.alarm(0)
                traceback.print_exc()
                self._log(name, attempt, error=repr(error)[:300])
        if found:
            self._test(name, max(found, key=found.__getitem__))

    def _folders(self, name: str, attempt: str) -> dict[int | None, Path]:
        folds = range(1, FOLDS + 1) if name == "ethos" else [None]
        return {
            fold: self._options.out / name / (f"{attempt}-{fold}" if fold else attempt)
            for fold in folds
        }

    def _attempt(self, name: str, attempt: str) -> list[float]:
        """Return each fold's development figure."""
        out, arguments = self._options.out, self._attempts[name][attempt]
        if FROM_HATE in arguments:
            with FileLock(out / "hate-corpora.lock"):
                self._train(HATE_CORPORA, None, None, out / "hate-corpora")
        second = model_path("bundled") / MULTILINGUAL_FOLDER
        folders = {"out": out, "own": out / name, "second": second}
        arguments = f"{arguments} choose_by={MEASURES[name]}".format(**folders)
        return [
            self._train(arguments, name, fold, folder).provenance["development"][MEASURES[name]]
            for fold, folder in self._folders(name, attempt).items()
        ]

    def _train(self, arguments: str, name: str | None, fold: int | None, folder: Path) -> Manifest:
        if (folder / MANIFEST_FILE).exists():
            return Manifest.read(folder)
        _free_memory()
        recipe_name, *settings = shlex.split(arguments)
        recipe = load_recipe(recipe_name, [*settings, *self._options.set])
        rows = name and join_and_split([read_dataset(name, self._corpora, Layout())], fold)
        # The threshold is chosen on development rows, so scoring chat would only cost time.
        data = replace(gather(rows or None, recipe.public_corpora(), self._corpora), chat=[])
        self._progress.print(f"{time.monotonic() - self._started:.0f} s: training {folder}")
        return pipeline.train(recipe, data, folder, self._progress)

    def _test(self, name: str, attempt: str) -> None:
        data, parts = read_dataset(name, self._corpora, Layout()), []
        for fold, folder in self._folders(name, attempt).items():
            _free_memory()
            parts.append(answers(data, self._corpora, folder, fold))
        truth, flags = np.hstack(parts)
        found = metrics.estimates(truth, flags, data.harmless_weight)[MEASURES[name]]
        self._log(name, attempt, test=str(found), counts=metrics.confusion(truth, flags).tolist())

    def _log(self, name: str, attempt: str, **found: Any) -> None:
        about = {"data": name, "measure": MEASURES[name], "attempt": attempt}
        seconds = round(time.monotonic() - self._started)
        line = json.dumps(
            about | found | {"recipe": self._attempts[name][attempt], "seconds": seconds}
        )
        print(line, flush=True)
        with (self._options.log or self._options.out / "log.jsonl").open("a") as file:
            file.write(line + "\n")


def _free_memory() -> None:
    gc.collect()
    torch.cuda.empty_cache()


def _out_of_time(*_: object) -> None:
    raise OutOfTime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(MEASURES), metavar="DATASET")
    parser.add_argument("--small", action="store_true", help="start from the bundled models")
    parser.add_argument("--out", type=Path, default=Path("models/targets"))
    parser.add_argument("--data-dir", type=Path, default=Path("data/downloads"))
    parser.add_argument("--log", type=Path, help="by default, log.jsonl in the folder")
    parser.add_argument("--seconds", type=int, default=10**7, help="when further attempts stop")
    parser.add_argument("--gpu-gigabytes", type=float, help="the most that this process takes")
    parser.add_argument("--set", action="append", default=[], help="NAME=VALUE, for every recipe")
    options = parser.parse_args()
    for name in set(options.names) - set(MEASURES):
        sys.exit(f"There is no target for {name}. Choose from: {', '.join(MEASURES)}.")
    options.out.mkdir(parents=True, exist_ok=True)
    if options.gpu_gigabytes and torch.cuda.is_available():
        total = torch.cuda.get_device_properties(0).total_memory
        torch.cuda.set_per_process_memory_fraction(min(1.0, options.gpu_gigabytes * 2**30 / total))
    signal.signal(signal.SIGALRM, _out_of_time)
    benchmark = Benchmark(options)
    for name in options.names:
        benchmark.run(name)


if __name__ == "__main__":
    main()
