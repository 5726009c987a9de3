"""`check` and `scan`."""

import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import tee
from pathlib import Path
from typing import Annotated, BinaryIO

import typer

from upstander.cli.common import ColumnOption, InputFormatOption, ModelOption, progress_bar
from upstander.cli.scan_output import OutputFormat, Row, format_for, open_output, start_writer
from upstander.terminal import one_safe_line
from upstander_classifier import Classifier, UpstanderError
from upstander_classifier.message_files import Message, read_messages
from upstander_classifier.request import ScoreRequest


def check(
    text: Annotated[list[str], typer.Argument(help="The text to score.")],
    reply_to: Annotated[str | None, typer.Option(help="The text that it replies to.")] = None,
    model: ModelOption = None,
) -> None:
    """Score one text."""
    classifier, whole = Classifier.load(model), " ".join(text)
    [score] = classifier.score([whole], [reply_to])
    if score.flagged:
        typer.secho("Flagged: this would get a review card.", fg="red", bold=True)
    else:
        typer.secho("Not flagged.", fg="green", bold=True)
    print(f"  hate       {score.hate:.3f}  (flags at {classifier.manifest.thresholds.hate:g})")
    if score.offensive is not None:
        print(f"  offensive  {score.offensive:.3f}  (never flags)")
    if reply_to and not classifier.manifest.reads_context:
        print("  reply to   not read by this model")
    if model and classifier.manifest.backend == "vote":
        from upstander_classifier import Vote

        for name, [vote] in Vote(model).votes([whole], [reply_to]).items():
            answer = "flags" if vote.flagged else "does not flag"
            print(f"  member     {one_safe_line(name)} {answer}, at {vote.hate:.3f}")
    if score.flagged:
        explanation = classifier.explain(whole, "hate", reply_to)
        print(f"  words      {one_safe_line(', '.join(explanation.words))}")
        if explanation.text != whole:
            print(f"  worst part {one_safe_line(explanation.text)}")


def scan(
    file: Annotated[
        Path, typer.Argument(help="Text lines, CSV, TSV, JSON Lines, or a chat's JSON export.")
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
        reads_context = classifier.manifest.reads_context
        messages = read_messages(file, column, input_format, watch, find_replied_to=reads_context)
        for row in score_messages(classifier, messages):
            rows, flags = row.number, flags + row.score.flagged
            if row.score.flagged or not flagged_only:
                write(row)
    print(f"Flagged {flags:,} of {rows:,} messages.", file=sys.stderr)


def score_messages(classifier: Classifier, messages: Iterable[Message]) -> Iterator[Row]:
    """Each part of a message is scored alone, as the bot does, and the worst decides."""
    messages, ahead = tee(messages)
    scores = classifier.stream_requests(request for each in ahead for request in _requests(each))
    for number, message in enumerate(messages, start=1):
        score, worst_part = next(scores), None
        for part, found in zip(message.other_parts, scores, strict=False):
            offensive = (
                None if found.offensive is None else max(found.offensive, score.offensive or 0)
            )
            if found.hate > score.hate:
                score, worst_part = found, part
            score = replace(score, offensive=offensive)
        yield Row(number, message, score, worst_part)


def _requests(message: Message) -> list[ScoreRequest]:
    return [ScoreRequest(message.text, message.context), *map(ScoreRequest, message.other_parts)]
