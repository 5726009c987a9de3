"""Read messages from the files that people have, one at a time."""

import gzip
import io
import zlib
from collections.abc import Callable, Iterator
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import BinaryIO

from upstander_classifier.errors import UpstanderError
from upstander_classifier.message_files.json_files import read_json, read_json_lines
from upstander_classifier.message_files.lines import read_lines, read_unless_structured
from upstander_classifier.message_files.records import BadFile, Message
from upstander_classifier.message_files.replies import with_contexts
from upstander_classifier.message_files.tables import read_table

__all__ = ["FileKind", "Message", "kind_by_name", "read_messages"]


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
_READERS: dict[FileKind | None, Callable[..., Iterator[Message]]] = {
    FileKind.LINES: read_lines,
    FileKind.TABLE: read_table,
    FileKind.JSONL: read_json_lines,
    FileKind.JSON: read_json,
    None: read_unless_structured,
}


def kind_by_name(path: Path) -> FileKind | None:
    return _BY_SUFFIX.get(Path(path.name.lower().removesuffix(".gz")).suffix)


def read_messages(
    path: Path,
    column: str | None = None,
    kind: FileKind | None = None,
    wrap: Callable[[BinaryIO], BinaryIO] = lambda file: file,
    find_replied_to: bool = True,
    sparse: bool = False,
) -> Iterator[Message]:
    """Yield a file's messages in order. `wrap` lets a caller watch the bytes go by.

    With `sparse`, a JSON record that lacks the field gives an empty text.
    """
    reader = _READERS[kind or kind_by_name(path) or (FileKind.TABLE if column else None)]
    if sparse and reader in (read_json, read_json_lines):
        reader = partial(reader, sparse=True)

    def read(wrap: Callable[[BinaryIO], BinaryIO] = lambda file: file) -> Iterator[Message]:
        with path.open("rb") as file:
            is_packed = path.suffix.lower() == ".gz"
            content = gzip.GzipFile(fileobj=wrap(file), mode="rb") if is_packed else wrap(file)
            yield from reader(io.TextIOWrapper(content, "utf-8-sig", newline=""), column)

    try:
        if find_replied_to:
            yield from with_contexts(read(wrap), read if path.is_file() else None)
        else:
            yield from read(wrap)
    except BadFile as error:
        raise UpstanderError(f"{path}: {error}") from error
    except UnicodeDecodeError as error:
        raise UpstanderError(
            f"{path} is not UTF-8 text. Unpack it if it is compressed, or save it as UTF-8 "
            '(in a spreadsheet, "CSV UTF-8").'
        ) from error
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise UpstanderError(f"{path} is not a whole gzip file: {error}.") from error
    except OSError as error:
        raise UpstanderError(f"Cannot read {path}: {error.strerror or error}.") from error
