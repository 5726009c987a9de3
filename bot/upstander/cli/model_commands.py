"""`data`, `train` and `evaluate`."""

import sys
from itertools import chain
from pathlib import Path
from typing import Annotated, Literal

import typer

from upstander.cli import toolkit_commands
from upstander.cli.common import ColumnOption, needs_extra, progress_bar
from upstander.cli.toolkit_commands import (
    DOWNLOADS,
    DataDirOption,
    DataOption,
    DataSource,
    FoldOption,
    HateLabelOption,
    LabelColumnOption,
)
from upstander_classifier import Classifier, UpstanderError

data = typer.Typer(help="List, fetch and explore datasets.", no_args_is_help=True)
data.command()(toolkit_commands.explore)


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
    data_dir: DataDirOption = DOWNLOADS,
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
    recipe: Annotated[
        str | None,
        typer.Argument(
            help="A built-in recipe or a YAML file.",
            show_default="default; with --data, distilroberta",
        ),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(help="The model folder to write.", show_default="in models/")
    ] = None,
    data_dir: DataDirOption = DOWNLOADS,
    sources: DataOption = None,
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="NAME=VALUE", help="Change one of the recipe's settings."),
    ] = None,
    members: Annotated[
        list[str] | None,
        typer.Option("--member", help="A model folder for a vote, or 'bundled'. Repeat it."),
    ] = None,
    search: Annotated[
        Literal["grid", "random"] | None,
        typer.Option(help="Try the values under the recipe's `search`, and keep the best model."),
    ] = None,
    trials: Annotated[
        int | None, typer.Option(min=1, help="Of a search.", show_default="10, or the whole grid")
    ] = None,
    fold: FoldOption = None,
    column: ColumnOption = None,
    label_column: LabelColumnOption = None,
    hate_labels: HateLabelOption = None,
) -> None:
    """Train a model from a recipe. Run it again to resume."""
    from upstander_training.toolkit.recipes import BUILT_IN, is_toolkit_recipe

    recipe = recipe or ("distilroberta" if sources else "default")
    if is_toolkit_recipe(recipe):
        source = DataSource(data_dir, fold, column, label_column, hate_labels)
        out = out or Path("models", Path(recipe).stem)
        toolkit_commands.train(recipe, settings, members, sources, source, search, trials, out)
    elif recipe not in ("default", "quick") and not Path(recipe).is_file():
        raise UpstanderError(
            f"There is no recipe '{recipe}'. Name a YAML file or: default, quick, "
            f"{', '.join(BUILT_IN)}."
        )
    elif any((sources, settings, members, search, trials, fold, column, label_column, hate_labels)):
        raise UpstanderError(
            f"The recipe {recipe} has no `family`, so it names its own corpora and takes only "
            "--out and --data-dir. For other data, try: upstander train distilroberta --data FILE"
        )
    else:
        _train_on_corpora(recipe, out or Path("models/default"), data_dir)


def _train_on_corpora(recipe: str, out: Path, data_dir: Path) -> None:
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
    models: Annotated[
        list[Path] | None,
        typer.Option(
            "--model",
            help="A model folder. With --data, repeat it to compare models.",
            show_default="the bundled model",
        ),
    ] = None,
    data_dir: DataDirOption = DOWNLOADS,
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
    sources: DataOption = None,
    out: Annotated[
        Path | None,
        typer.Option(help="With --data, the folder for the report.", show_default="in reports/"),
    ] = None,
    fold: FoldOption = None,
    column: ColumnOption = None,
    label_column: LabelColumnOption = None,
    hate_labels: HateLabelOption = None,
) -> None:
    """Print a model's quality figures, measured through the serving code.

    With --data, write a report on those datasets instead.
    """
    if sources:
        if peers or details or plot:
            raise UpstanderError("--peers, --details and --plot do not go with --data.")
        source = DataSource(data_dir, fold, column, label_column, hate_labels)
        toolkit_commands.evaluate(models or [Path("bundled")], sources, source, dev, out)
    elif any((len(models or ()) > 1, out, fold, column, label_column, hate_labels)):
        raise UpstanderError("To compare models or write a report, name a dataset with --data.")
    else:
        _print_figures(models[0] if models else None, data_dir, dev, peers, details, plot)


def _print_figures(
    model: Path | None, data_dir: Path, dev: bool, peers: bool, details: bool, plot: Path | None
) -> None:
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
