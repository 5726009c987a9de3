"""`check` and `scan`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import tee
from pathlib import Path
from typing import Annotated, BinaryIO, TextIO

import typer

from upstander.cli.common import ColumnOption, ModelOption, progress_bar
from upstander.cli.scan_output import OutputFormat, format_for, start_writer
from upstander.terminal import one_safe_line
from upstander_classifier import Classifier, UpstanderError
from upstander_classifier.cleaning import clean
from upstander_classifier.message_files import FileKind, read_messages


def check(
    text: Annotated[list[str], typer.Argument(help="The text to score.")], model: ModelOption = None
) -> None:
    """Score one text."""
    classifier, whole = Classifier.load(model), " ".join(text)
    [score] = classifier.score([whole])
    if score.flagged:
        typer.secho("Flagged: this would get a review card.", fg="red", bold=True)
    else:
        typer.secho("Not flagged.", fg="green", bold=True)
    print(f"  hate       {score.hate:.3f}  (flags at {classifier.manifest.thresholds.hate:g})")
    if score.offensive is not None:
        print(f"  offensive  {score.offensive:.3f}  (never flags)")
    if score.flagged and score.passage != clean(whole):
        print(f"  worst part {one_safe_line(score.passage)}")


def scan(
    file: Annotated[
        Path, typer.Argument(help="Text lines, CSV, TSV, JSON Lines or a DiscordChatExporter file.")
    ],
    output_format: Annotated[
        OutputFormat | None,
        typer.Option("--format", case_sensitive=False, show_default="table, or by --output's name"),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Write to this file.")
    ] = None,
    flagged_only: Annotated[
        bool, typer.Option("--flagged-only", help="Leave out the other rows.")
    ] = False,
    column: ColumnOption = None,
    input_format: Annotated[
        FileKind | None, typer.Option(case_sensitive=False, show_default="by the file's name")
    ] = None,
    model: ModelOption = None,
) -> None:
    """Score every message in a file."""
    if output and output.exists() and file.exists() and output.samefile(file):
        raise UpstanderError("--output names the file being scanned. Choose another name.")
    classifier = Classifier.load(model)
    rows = flags = 0
    # Rows that scroll by in the terminal show the progress themselves.
    with _opened(output) as out, progress_bar(show=not out.isatty()) as progress:

        def watch(raw: BinaryIO) -> BinaryIO:
            size = file.stat().st_size
            return progress.wrap_file(raw, size, description="Scanning") if size else raw

        write = start_writer(output_format or format_for(output), out)
        messages, to_score = tee(read_messages(file, column, input_format, watch))
        scores = classifier.stream(message.text for message in to_score)
        for rows, (score, message) in enumerate(zip(scores, messages, strict=True), start=1):
            flags += score.flagged
            if score.flagged or not flagged_only:
                write(rows, message, score)
    print(f"Flagged {flags:,} of {rows:,} messages.", file=sys.stderr)


@contextmanager
def _opened(output: Path | None) -> Iterator[TextIO]:
    """A file is replaced only by a whole result."""
    sys.stdout.flush()
    direct = output is None or (output.exists() and not output.is_file())  # such as /dev/null
    partial = None if direct or output is None else output.with_name(f"{output.name}.partial")
    target = partial or output or sys.stdout.fileno()
    try:
        with open(
            target, "w", encoding="utf-8", errors="replace", newline="", closefd=bool(output)
        ) as out:
            yield out
        if partial and output:
            partial.replace(output)
    finally:
        if partial:
            partial.unlink(missing_ok=True)
