"""Train the models of docs/results.md, and print its tables.

Usage: python benchmarks/toolkit.py [DATASET[/RUN] ...] [--out FOLDER] [--data-dir FOLDER] [--dev]
Finished models and their test answers are kept, so a second call repeats neither.
With --dev, no test row is scored. All runs together take about half an hour on one core.
"""

import argparse
import subprocess
import sys
from pathlib import Path

import numpy as np
from rich.progress import Progress

from upstander_classifier.manifest import MANIFEST_FILE, Manifest
from upstander_training import metrics
from upstander_training.data.corpora import load_corpora
from upstander_training.data.datasets import FOLDS, read_dataset
from upstander_training.data.folder import DataFolder
from upstander_training.data.labelled_files import Layout
from upstander_training.evaluation import comparison

MEASURES = {
    "measuring_hate_speech": "f1",
    "ethos": "accuracy",
    "olid": "macro_f1",
    "davidson": "f1",
    "thar": "accuracy",
}
SHORT = "--set epochs=1 --set max_tokens=96 --set dropout=0"  # to fit one core
# Each run's arguments to `upstander train`. {} is the folder of all models.
RUNS = {
    "measuring_hate_speech": {
        "fasttext": "fasttext",
        "distilroberta": f"distilroberta {SHORT} --set max_rows=10000",
        "logistic": "logistic",
        "vote": "mean-vote --member {}/measuring_hate_speech/distilroberta "
        "--member {}/measuring_hate_speech/logistic",
    },
    "ethos": {
        "simple-rnn": "simple-rnn",
        "lstm": "lstm",
        "small-bert": "small-bert",
    },
    "olid": {
        "distilroberta": f"distilroberta {SHORT}",
        "logistic": "logistic",
        "small-bert": f"small-bert {SHORT}",
        "vote": "mean-vote --member {}/olid/distilroberta --member {}/olid/logistic "
        "--member {}/olid/small-bert",
    },
    "davidson": {
        "logistic": "logistic",
    },
    "thar": {
        "svm": "svm",
        "logistic": "logistic",
        "fasttext": "fasttext",
        "gru": "gru --set stem=false",
        "bilstm": "bilstm --set stem=false",
        "bahdanau": "bahdanau --set stem=false",
        "vote": "mean-vote --member {}/thar/svm --member {}/thar/fasttext "
        "--member {}/thar/bahdanau",
    },
}
UNTUNED = {("olid", "vote")}  # built without --data, so it flags at 0.5


def trained(dataset: str, run: str, options: argparse.Namespace) -> dict[int | None, Path]:
    """Return each fold's model folder."""
    folders = {}
    for fold in range(1, FOLDS + 1) if dataset == "ethos" else [None]:
        folder = folders[fold] = options.out / dataset / (f"{run}-{fold}" if fold else run)
        if not (folder / MANIFEST_FILE).exists():
            recipe = [each.format(options.out) for each in RUNS[dataset][run].split()]
            command = [sys.executable, "-m", "upstander", "train", *recipe, "--out", folder]
            if (dataset, run) not in UNTUNED:
                command += ["--data", dataset, "--set", f"choose_by={MEASURES[dataset]}"]
                command += ["--data-dir", options.data_dir, *([f"--fold={fold}"] if fold else [])]
            subprocess.run(command, check=True, stdout=sys.stderr)
    return folders


def answers(data, corpora, folder: Path, fold: int | None) -> np.ndarray:
    """Return the test rows' labels, and the model's flags."""
    path = folder.with_name(f"{folder.name}-{Manifest.read(folder).id}.npy")
    if not path.exists():
        models = comparison.load_models([folder])
        found = comparison.compare(models, data, False, fold, corpora, Progress(disable=True))
        np.save(path, [found.truth, found.results[0].flags])
    return np.load(path)


def table(dataset: str, runs: list[str], options: argparse.Namespace) -> None:
    measure, flags = MEASURES[dataset], {}
    corpora = load_corpora(DataFolder(options.data_dir))
    data = read_dataset(dataset, corpora, Layout())
    print(f"\n| {dataset}, {measure} | Development | Test | Test rows |\n|---|---|---|---|")
    for run in runs:
        folders = trained(dataset, run, options)
        chosen_on = [Manifest.read(each).provenance.get("development") for each in folders.values()]
        dev = f"{np.mean([each[measure] for each in chosen_on]):.1f}" if all(chosen_on) else "-"
        test = "- | -"
        if not options.dev:
            truth, flags[run] = np.hstack(
                [answers(data, corpora, f, fold) for fold, f in folders.items()]
            )
            found = metrics.estimates(truth, flags[run], data.harmless_weight)[measure]
            test = f"{found} | {len(truth):,}"
        print(f"| {run} | {dev} | {test} |", flush=True)
    for run in flags if "vote" in flags else ():
        if run != "vote":
            gain = metrics.gain(truth, flags["vote"], flags[run], measure, data.harmless_weight)
            print(f"The vote over {run}: {gain}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(RUNS), metavar="DATASET[/RUN]")
    parser.add_argument("--out", type=Path, default=Path("models/results"))
    parser.add_argument("--data-dir", type=Path, default=Path("data/downloads"))
    parser.add_argument("--dev", action="store_true")
    options = parser.parse_args()
    for name in options.names:
        dataset, _, run = name.partition("/")
        if dataset not in RUNS or run not in ("", *RUNS[dataset]):
            parser.error(f"there is no run {name}")
        table(dataset, [run] if run else list(RUNS[dataset]), options)


if __name__ == "__main__":
    main()
