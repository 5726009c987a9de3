"""`data`, `train` and `evaluate`."""

import sys
from itertools import chain
from pathlib import Path
from typing import Annotated, Literal

import typer

from upstander.cli.common import ModelOption, needs_extra, progress_bar
from upstander_classifier import Classifier, UpstanderError

DataDirOption = Annotated[Path, typer.Option(help="The folder that holds the datasets.")]
_DOWNLOADS = Path("data/downloads")

data = typer.Typer(help="List and fetch the public datasets.", no_args_is_help=True)


@data.command("list")
def list_datasets() -> None:
    """Show each dataset with its licence and credit."""
    from upstander_training.registry import load_registry

    for name, dataset in load_registry().items():
        typer.secho(f"{name}: {dataset.title}", bold=True)
        print(f"  {dataset.credit}\n  Licence: {dataset.licence}\n  {dataset.original}")


@data.command()
def fetch(
    names: Annotated[list[str] | None, typer.Argument(show_default="all")] = None,
    source: Annotated[
        Path | None,
        typer.Option(
            "--from", exists=True, file_okay=False, help="Copy from this folder; download nothing."
        ),
    ] = None,
    data_dir: DataDirOption = _DOWNLOADS,
) -> None:
    """Download datasets and verify their checksums. They hold slurs and real hate."""
    from upstander_training.fetch import fetch as fetch_files
    from upstander_training.folder import DataFolder
    from upstander_training.registry import load_registry

    names = names or list(load_registry())
    with progress_bar() as progress:
        local = DataFolder(source) if source else None
        added = fetch_files(names, DataFolder(data_dir), local, progress)
    print(f"Verified in {data_dir}: {', '.join(names)}. Files added: {added}.")


def train(
    recipe: Annotated[str, typer.Argument(help="A built-in recipe or a YAML file.")] = "default",
    out: Annotated[Path, typer.Option(help="The model folder to write.")] = Path("models/default"),
    data_dir: DataDirOption = _DOWNLOADS,
) -> None:
    """Train a model from a recipe and export it to ONNX. Run it again to resume."""
    with needs_extra("train"):
        from upstander_training.train import train as train_model
    from upstander_training.corpora import load_corpora
    from upstander_training.folder import DataFolder
    from upstander_training.recipe import load_recipe

    with progress_bar() as progress:
        manifest = train_model(
            load_recipe(recipe), load_corpora(DataFolder(data_dir)), out, progress
        )
    print(f"Model {manifest.id} is in {out}, and flags at {manifest.thresholds.hate:g}.")
    print(f"See its figures with: upstander evaluate --model {out}")


def evaluate(
    model: ModelOption = None,
    data_dir: DataDirOption = _DOWNLOADS,
    dev: Annotated[
        bool, typer.Option("--dev", help="Use development data, for choosing between models.")
    ] = False,
    peers: Annotated[
        bool, typer.Option("--peers", help="Add Detoxify, alt-profanity-check and Perspective.")
    ] = False,
    details: Annotated[
        bool, typer.Option("--details", help="Add disguises, calibration, groups and more.")
    ] = False,
    plot: Annotated[
        Path | None, typer.Option(help="Draw recall against false alarms into this PNG file.")
    ] = None,
) -> None:
    """Print a model's quality figures, measured through the serving code."""
    from upstander_training import report
    from upstander_training.corpora import load_corpora
    from upstander_training.detectors import Detector
    from upstander_training.folder import DataFolder
    from upstander_training.measures import measure

    if plot and (plot.suffix.lower() != ".png" or not plot.parent.is_dir()):
        raise UpstanderError(f"--plot needs a .png file in a folder that exists, not {plot}.")
    classifier, folder = Classifier.load(model), DataFolder(data_dir)
    corpora, detectors = load_corpora(folder), [Detector.of(classifier)]
    split: Literal["dev", "test"] = "dev" if dev else "test"
    print(f"Model {classifier.manifest.id}, flagging at {classifier.manifest.thresholds.hate:g}")
    if peers:
        with needs_extra("peers"):
            from upstander_training.peers import load_peers
        print("Choosing the peers' thresholds. On a CPU this takes some minutes.", file=sys.stderr)
        detectors += load_peers(corpora, folder)
    title = "Development data" if dev else "Test data"
    lines = report.table(title, detectors, lambda detector: measure(detector, corpora, split))
    if details:
        full = Classifier.load(model, first_stage=False)
        lines = chain(lines, report.details(classifier, full, detectors, corpora, folder, split))
    for line in lines:
        print(line, flush=True)
    if plot:
        report.plot(detectors, corpora, split, plot)
