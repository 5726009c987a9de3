"""`data explore`, and what `train` and `evaluate` do with a dataset of the user's choice."""

import shlex
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from upstander.cli.common import ColumnOption, needs_extra, progress_bar
from upstander_classifier import UpstanderError

if TYPE_CHECKING:
    from upstander_training.toolkit.datasets import Dataset

DOWNLOADS = Path("data/downloads")
DataDirOption = Annotated[Path, typer.Option(help="The folder that holds the datasets.")]
DataOption = Annotated[
    list[str] | None,
    typer.Option("--data", help="A dataset's name, or a CSV with text and label. Repeat for more."),
]
FoldOption = Annotated[
    int | None, typer.Option(min=1, max=5, help="Test on this fifth, in place of the usual split.")
]
LabelColumnOption = Annotated[
    str | None, typer.Option(help="The column with the label.", show_default="found by name")
]
HateLabelOption = Annotated[
    list[str] | None,
    typer.Option("--hate-label", help="A label that means hate. All others then do not."),
]

_EXTRAS = {"keras": "keras", "sklearn": "classical", "fasttext": "fasttext", "encoder": "train"}


@dataclass(frozen=True)
class DataSource:
    """The options that say how to read a dataset."""

    data_dir: Path
    fold: int | None
    column: str | None
    label_column: str | None
    hate_labels: list[str] | None

    def as_options(self) -> list[str]:
        given = [
            ("data-dir", self.data_dir != DOWNLOADS and self.data_dir),
            ("fold", self.fold),
            ("column", self.column),
            ("label-column", self.label_column),
            *(("hate-label", label) for label in self.hate_labels or ()),
        ]
        return [f"--{name}={value}" for name, value in given if value]

    def read(self, name: str) -> "Dataset":
        from upstander_training.folder import DataFolder
        from upstander_training.toolkit.datasets import read_dataset
        from upstander_training.toolkit.labelled_files import Layout

        layout = Layout(self.column, self.label_column, tuple(self.hate_labels or ()))
        return read_dataset(name, DataFolder(self.data_dir), layout)


def train(
    recipe_name: str,
    settings: Sequence[str] | None,
    members: Sequence[str] | None,
    names: Sequence[str] | None,
    source: DataSource,
    strategy: Literal["grid", "random"] | None,
    trials: int | None,
    out: Path,
) -> None:
    from upstander_training.toolkit.datasets import for_training
    from upstander_training.toolkit.recipes import changed, load_recipe

    recipe = load_recipe(recipe_name, settings or ())
    recipe = changed(recipe, {"members": members}) if members else recipe
    names = names or recipe.data
    if not names and (recipe.family != "vote" or strategy):
        raise UpstanderError(f"The recipe {recipe_name} needs --data: a dataset's name, or a CSV.")
    if trials and not strategy:
        raise UpstanderError("--trials goes with --search grid or --search random.")
    data = for_training([source.read(name) for name in names], source.fold) if names else None
    if data:
        splits: tuple[Literal["train", "dev", "test"], ...] = ("train", "dev", "test")
        parts = {split: [row.is_hate for row in data.part(split)] for split in splits}
        sizes = (f"{split} {len(hate):,} ({sum(hate):,} hate)" for split, hate in parts.items())
        print(*data.notes, f"Rows: {', '.join(sizes)}.", sep="\n", file=sys.stderr)
    with (
        needs_extra(_extra(recipe.family, getattr(recipe, "features", None))),
        progress_bar() as bar,
    ):
        if data and strategy:
            from upstander_training.toolkit.search import search

            manifest = search(recipe, data, strategy, trials, out, bar)
        else:
            from upstander_training.toolkit.training import train as train_model

            manifest = train_model(recipe, data, out, bar)
    print(f"Model {manifest.id} is in {out}, and flags at {manifest.thresholds.hate:g}.")
    if found := manifest.provenance.get("development"):
        print(
            f"On development data: accuracy {found['accuracy']:.1f}, "
            f"macro-F1 {found['macro_f1']:.1f}, hate F1 {found['f1']:.1f}."
        )
        options = [f"--model={out}", *(f"--data={name}" for name in names)]
        print(f"Test it with: upstander evaluate {shlex.join(options + source.as_options())}")


def _extra(family: str, features: str | None) -> str:
    return "classical,torch" if features == "sentence" else _EXTRAS.get(family, "classical")


def evaluate(
    folders: Sequence[Path], names: Sequence[str], source: DataSource, dev: bool, out: Path | None
) -> None:
    with needs_extra("classical"):
        from upstander_training.toolkit import comparison, comparison_page
    datasets = [source.read(name) for name in names]
    with progress_bar() as progress:
        models = comparison.load_models(folders)
        results = [
            comparison.compare(models, each, dev, source.fold, progress) for each in datasets
        ]
    print(*comparison_page.summary(results), sep="\n")
    page = comparison_page.write_report(results, out or Path("reports/evaluation"))
    print(f"The report is {page}", file=sys.stderr)


def explore(
    name: Annotated[str, typer.Argument(help="A dataset's name, or a CSV with text and label.")],
    out: Annotated[
        Path | None, typer.Option(help="The folder for the report.", show_default="in reports/")
    ] = None,
    data_dir: DataDirOption = DOWNLOADS,
    column: ColumnOption = None,
    label_column: LabelColumnOption = None,
    hate_labels: HateLabelOption = None,
) -> None:
    """Draw a dataset's label balance, lengths, duplicates, word clouds and topics."""
    with needs_extra("classical"):
        from upstander_training.toolkit.exploring import explore as explore_dataset
    dataset = DataSource(data_dir, None, column, label_column, hate_labels).read(name)
    facts, page = explore_dataset(dataset, out or Path("reports", Path(name).stem))
    print(*facts, sep="\n")
    print(f"The report is {page}", file=sys.stderr)
