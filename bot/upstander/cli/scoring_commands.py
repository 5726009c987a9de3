"""`check` and `scan`."""

import sys
from itertools import tee
from pathlib import Path
from typing import Annotated, BinaryIO

import typer

from upstander.cli.common import ColumnOption, InputFormatOption, ModelOption, progress_bar
from upstander.cli.scan_output import OutputFormat, format_for, open_output, start_writer
from upstander.terminal import one_safe_line
from upstander_classifier import Classifier, UpstanderError
from upstander_classifier.message_files import read_messages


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
    if model and classifier.manifest.backend == "vote":
        from upstander_classifier import Vote

        for name, [vote] in Vote(model).votes([whole]).items():
            answer = "flags" if vote.flagged else "does not flag"
            print(f"  member     {one_safe_line(name)} {answer}, at {vote.hate:.3f}")
    if score.flagged:
        explanation = classifier.explain(whole)
        print(f"  words      {one_safe_line(', '.join(explanation.words))}")
        if explanation.text != whole:
            print(f"  worst part {one_safe_line(explanation.text)}")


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
    input_format: InputFormatOption = None,
    model: ModelOption = None,
) -> None:
    """Score every message in a file."""
    if output and output.exists() and file.exists() and output.samefile(file):
        raise UpstanderError("--output names the file being scanned. Choose another name.")
    output_format = output_format or format_for(output)
    classifier = Classifier.load(model)
    rows = flags = 0
    # Rows that scroll by in the terminal show the progress themselves.
    with open_output(output) as out, progress_bar(show=not out.isatty()) as progress:

        def watch(raw: BinaryIO) -> BinaryIO:
            size = file.stat().st_size
            return progress.wrap_file(raw, size, description="Scanning") if size else raw

        write = start_writer(output_format, out)
        messages, to_score = tee(read_messages(file, column, input_format, watch))
        scores = classifier.stream(message.text for message in to_score)
        for rows, (score, message) in enumerate(zip(scores, messages, strict=True), start=1):
            flags += score.flagged
            if score.flagged or not flagged_only:
                write(rows, message, score)
    print(f"Flagged {flags:,} of {rows:,} messages.", file=sys.stderr)
