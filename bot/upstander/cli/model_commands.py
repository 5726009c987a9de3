"""`data`, `train` and `evaluate`."""

from pathlib import Path
from typing import Annotated

import typer

from upstander.cli.common import ModelOption, needs_extra, progress_bar
from upstander_classifier import Classifier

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
    """Fine-tune a transformer and export it to ONNX. Run it again to resume."""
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
) -> None:
    """Print a model's quality figures, measured through the serving code."""
    from upstander_training.corpora import load_corpora
    from upstander_training.folder import DataFolder
    from upstander_training.measures import measure

    classifier = Classifier.load(model)
    corpora, manifest = load_corpora(DataFolder(data_dir)), classifier.manifest
    print(f"Model {manifest.id}, flagging at {manifest.thresholds.hate:g}\n")
    typer.secho(f"{'Development' if dev else 'Test'} data".ljust(52) + " Value    Rows", bold=True)
    for figure in measure(classifier, corpora, "dev" if dev else "test"):
        print(f"{figure.measure:<52}{figure.value:>6.1f}{figure.rows:>8,}", flush=True)
