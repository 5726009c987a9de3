"""Read messages from the files that people have, one at a time."""

import io
from collections.abc import Callable, Iterator
from enum import StrEnum
from pathlib import Path
from typing import BinaryIO

from upstander_classifier.errors import UpstanderError
from upstander_classifier.message_files.json_files import read_json, read_json_lines
from upstander_classifier.message_files.records import BadFile, Message, numbered_lines
from upstander_classifier.message_files.tables import read_table

__all__ = ["FileKind", "Message", "read_messages"]


class FileKind(StrEnum):
    LINES = "lines"
    TABLE = "table"
    JSONL = "jsonl"
    JSON = "json"


_BY_SUFFIX = {
    ".csv": FileKind.TABLE,
    ".tsv": FileKind.TABLE,
    ".tab": FileKind.TABLE,
    ".jsonl": FileKind.JSONL,
    ".ndjson": FileKind.JSONL,
    ".json": FileKind.JSON,
}


def read_messages(
    path: Path,
    column: str | None = None,
    kind: FileKind | None = None,
    wrap: Callable[[BinaryIO], BinaryIO] = lambda file: file,
) -> Iterator[Message]:
    """Yield a file's messages in order. `wrap` lets a caller watch the bytes go by."""
    kind = kind or _BY_SUFFIX.get(path.suffix.lower(), FileKind.TABLE if column else FileKind.LINES)
    try:
        with path.open("rb") as file:
            yield from _READERS[kind](io.TextIOWrapper(wrap(file), "utf-8-sig", newline=""), column)
    except BadFile as error:
        raise UpstanderError(f"{path}: {error}") from error
    except UnicodeDecodeError as error:
        raise UpstanderError(
            f"{path} is not UTF-8 text. Unpack it if it is compressed, or save it as UTF-8 "
            '(in a spreadsheet, "CSV UTF-8").'
        ) from error
    except OSError as error:
        raise UpstanderError(f"Cannot read {path}: {error.strerror or error}.") from error


def _read_lines(file: io.TextIOWrapper, column: str | None) -> Iterator[Message]:
    return (Message(line.strip()) for _, line in numbered_lines(file) if line.strip())


_READERS = {
    FileKind.LINES: _read_lines,
    FileKind.TABLE: read_table,
    FileKind.JSONL: read_json_lines,
    FileKind.JSON: read_json,
}
