"""Options and helpers that several commands use."""

import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from upstander_classifier.errors import UpstanderError
from upstander_classifier.message_files import FileKind

if TYPE_CHECKING:
    from rich.progress import Progress

ConfigOption = Annotated[
    Path | None, typer.Option(help="The settings file.", show_default="config.yaml")
]
ModelOption = Annotated[
    Path | None, typer.Option(help="A model folder.", show_default="the bundled model")
]
InputFormatOption = Annotated[
    FileKind | None, typer.Option(case_sensitive=False, show_default="by the file's name")
]
ColumnOption = Annotated[
    str | None,
    typer.Option(help="The column or field with the text.", show_default="found by name"),
]


def progress_bar(show: bool = True) -> "Progress":
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True, highlight=False)
    return Progress(
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not (show and console.is_terminal),
    )


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Wrap the imports of an optional part."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise UpstanderError(
            f"This command needs the '{extra}' extra ({error}). In Upstander's source folder, run:"
            f'\n  {shlex.quote(sys.executable)} -m pip install ".[{extra}]"'
        ) from error
