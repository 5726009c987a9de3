"""Write scan results a row at a time."""

import csv
import json
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple, TextIO

from upstander.terminal import one_safe_line
from upstander_classifier import Language, Score, UpstanderError
from upstander_classifier.message_files import Message

_COLUMNS = (
    "row", "id", "author", "text", "hate", "offensive", "flagged", "part", "language", "understood",
)  # fmt: skip
_TABLE_TEXT_WIDTH = 100
_UNKNOWN = Language(None, is_understood=True)


class Row(NamedTuple):
    number: int
    message: Message
    score: Score | None  # None for a picture that could not be read
    worst_part: str | None  # an embed, name or poll that scored worse than the message's text
    language: Language = _UNKNOWN

    @property
    def flagged(self) -> bool:
        return self.score is not None and self.score.flagged


class OutputFormat(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSONL = "jsonl"


def format_for(output: Path | None) -> OutputFormat:
    suffix = output.suffix.lower() if output else ""
    if suffix in (".json", ".tsv", ".xlsx"):
        raise UpstanderError(f"scan cannot write {suffix}. End the name in .csv, .jsonl or .txt.")
    by_suffix = {
        ".csv": OutputFormat.CSV,
        ".jsonl": OutputFormat.JSONL,
        ".ndjson": OutputFormat.JSONL,
    }
    return by_suffix.get(suffix, OutputFormat.TABLE)


@contextmanager
def open_output(output: Path | None) -> Iterator[TextIO]:
    """Standard output, or a file that is replaced only by a whole result."""
    if output is None or (output.exists() and not output.is_file()):  # such as /dev/null
        with _open(output or sys.stdout.fileno()) as out:
            yield out
        return
    output = output.resolve()
    if not output.parent.is_dir():
        raise UpstanderError(f"There is no folder {output.parent} to write into.")
    partial = output.with_name(f"{output.name}.partial")
    try:
        with _open(partial) as out:
            if output.exists():
                shutil.copymode(output, partial)
            yield out
        partial.replace(output)
    finally:
        partial.unlink(missing_ok=True)


def _open(target: Path | int) -> TextIO:
    is_ours = isinstance(target, Path)
    return open(target, "w", encoding="utf-8", errors="replace", newline="", closefd=is_ours)


def start_writer(
    output_format: OutputFormat, out: TextIO, label_by_id: bool = False
) -> Callable[[Row], object]:
    """Write the header, and return the function that writes a row.

    A table labels each text with its author, or with its id, which for a picture is its name.
    """
    if output_format is OutputFormat.JSONL:
        return lambda row: out.write(
            json.dumps(dict(zip(_COLUMNS, _values(row), strict=True))) + "\n"
        )
    if output_format is OutputFormat.CSV:
        writer = csv.writer(out)
        writer.writerow(_COLUMNS)
        return lambda row: writer.writerow(map(_spreadsheet_cell, _values(row)))
    out.write("    Row   Hate  Offensive  Flag  Text\n")
    return lambda row: out.write(_table_line(row, label_by_id))


def _values(row: Row) -> tuple[object, ...]:
    number, message, score, part, language = row
    given = (number, message.id, message.author, message.text)
    if score is None:
        return given + (None,) * (len(_COLUMNS) - len(given))
    offensive = None if score.offensive is None else round(score.offensive, 6)
    hate = round(score.hate, 6)
    return (*given, hate, offensive, score.flagged, part, language.code, language.is_understood)


def _spreadsheet_cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{value}"  # or a spreadsheet would run it as a formula
    return value


def _table_line(row: Row, label_by_id: bool) -> str:
    number, message, score, part, language = row
    text = f"[{part}] {message.text}" if part else message.text
    label = message.id if label_by_id else message.author
    text = one_safe_line(f"{label}: {text}" if label else text)
    if not language.is_understood:
        text = f"({language.name}, not understood) {text}"
    if len(text) > _TABLE_TEXT_WIDTH:
        text = text[: _TABLE_TEXT_WIDTH - 1] + "…"
    if score is None:
        return f"{number:>7}  {'not read':<22}  {text}\n"
    offensive = "-" if score.offensive is None else f"{score.offensive:.3f}"
    flag = "FLAG" if score.flagged else ""
    return f"{number:>7}  {score.hate:.3f}  {offensive:>9}  {flag:<4}  {text}\n"
