"""`data list`, `fetch` and `explore`, and the options that name and read a dataset."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from upstander.cli.common import needs_extra, progress_bar

if TYPE_CHECKING:
    from upstander_training.data.datasets import Dataset
    from upstander_training.data.rows import Corpora

DOWNLOADS = Path("data/downloads")
DataDirOption = Annotated[Path, typer.Option(help="The folder that holds the datasets.")]
DataOption = Annotated[
    list[str] | None,
    typer.Option("--data", help="A dataset's name, or a CSV with text and label. Repeat for more."),
]
FoldOption = Annotated[
    int | None, typer.Option(min=1, max=5, help="Test on this fifth, in place of the usual split.")
]
ColumnOption = Annotated[
    list[str] | None,
    typer.Option(
        help="The text's column. Repeat it if files differ.", show_default="found by name"
    ),
]
LabelColumnOption = Annotated[
    list[str] | None,
    typer.Option(help="The label's column. Repeat it likewise.", show_default="found by name"),
]
HateLabelOption = Annotated[
    list[str] | None,
    typer.Option("--hate-label", help="The label for hate, or FILE:LABEL. Others then are not."),
]

data = typer.Typer(help="List, fetch and explore datasets.", no_args_is_help=True)


@dataclass(frozen=True)
class DataSource:
    """The options that say how to read a dataset."""

    data_dir: Path
    fold: int | None
    columns: list[str] | None
    label_columns: list[str] | None
    hate_labels: list[str] | None

    def as_options(self) -> list[str]:
        given = [
            ("data-dir", self.data_dir != DOWNLOADS and self.data_dir),
            ("fold", self.fold),
            *(("column", name) for name in self.columns or ()),
            *(("label-column", name) for name in self.label_columns or ()),
            *(("hate-label", label) for label in self.hate_labels or ()),
        ]
        return [f"--{name}={value}" for name, value in given if value]

    @cached_property
    def corpora(self) -> "Corpora":
        from upstander_training.data.corpora import load_corpora
        from upstander_training.data.folder import DataFolder

        return load_corpora(DataFolder(self.data_dir))

    def read(self, names: Sequence[str]) -> list["Dataset"]:
        from upstander_training.data.datasets import read_datasets

        return read_datasets(
            names,
            self.corpora,
            self.columns or (),
            self.label_columns or (),
            self.hate_labels or (),
        )


@data.command("list")
def list_datasets() -> None:
    """Show each dataset with its licence and credit."""
    from upstander_training.data.registry import load_registry

    for name, dataset in load_registry().items():
        typer.secho(f"{name}: {dataset.title}", bold=True)
        print(f"  {dataset.credit}\n  Licence: {dataset.licence}\n  {dataset.original}")


@data.command()
def fetch(
    names: Annotated[list[str] | None, typer.Argument(show_default="all with English")] = None,
    languages: Annotated[
        bool, typer.Option("--languages", help="Fetch those in other languages too.")
    ] = False,
    source: Annotated[
        Path | None,
        typer.Option(
            "--from", exists=True, file_okay=False, help="Copy from this folder; download nothing."
        ),
    ] = None,
    data_dir: DataDirOption = DOWNLOADS,
) -> None:
    """Download datasets and verify their checksums. They hold slurs and real hate."""
    from upstander_training.data.fetch import fetch as fetch_files
    from upstander_training.data.folder import DataFolder
    from upstander_training.data.registry import has_english, load_registry

    names = list(names or filter(has_english, load_registry()))
    if languages:
        names += [name for name in load_registry() if not (has_english(name) or name in names)]
    with progress_bar() as progress:
        local = DataFolder(source) if source else None
        added = fetch_files(names, DataFolder(data_dir), local, progress)
    print(f"Verified in {data_dir}: {', '.join(names)}. Files added: {added}.")


@data.command()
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
        from upstander_training.evaluation.exploring import explore as explore_dataset
    [dataset] = DataSource(data_dir, None, column, label_column, hate_labels).read([name])
    facts, page = explore_dataset(
        dataset, out or Path("reports", Path(name.removesuffix(".gz")).stem)
    )
    print(*facts, sep="\n")
    print(f"The report is {page}", file=sys.stderr)
