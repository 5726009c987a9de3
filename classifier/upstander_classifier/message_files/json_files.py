"""JSON Lines, JSON lists and DiscordChatExporter's JSON."""

import json
from collections.abc import Iterator
from typing import Any, TextIO

import ijson

from upstander_classifier.message_files.records import (
    BadFile,
    Message,
    find_fields,
    no_text_field,
    numbered_lines,
)
from upstander_classifier.request import MAX_CHARACTERS

_DEEPEST = 100


def read_json_lines(file: TextIO, column: str | None) -> Iterator[Message]:
    for number, line in numbered_lines(file):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
        except (ValueError, RecursionError) as error:
            reason = getattr(error, "msg", error)
            raise BadFile(f"line {number} is not valid JSON ({reason}).") from error
        yield _message(record, column, f"line {number}")


def read_json(file: TextIO, column: str | None) -> Iterator[Message]:
    try:
        for number, record in enumerate(_listed_records(file), start=1):
            yield _message(record, column, f"message {number}")
    except UnicodeDecodeError as error:
        if not b"\xed\xa0" <= error.object[error.start :][:2] <= b"\xed\xbf":  # a surrogate
            raise
        raise BadFile("a \\u escape in this JSON is only half of a character.") from error
    except ijson.JSONError as error:
        reason = str(error).splitlines()[0].rstrip(".")
        raise BadFile(
            f"this is not valid JSON ({reason}). For one object a line, add --input-format jsonl."
        ) from error


class _Utf8:
    """ijson reads bytes, and has no way to skip a byte order mark."""

    def __init__(self, file: TextIO) -> None:
        self._file = file

    def read(self, size: int) -> bytes:
        return self._file.read(size).encode()


def _listed_records(file: TextIO) -> Iterator[object]:
    """Stream the items of the top-level list, or of the top-level object's "messages" list."""
    depth, list_depth, top_key, found = 0, None, "", False
    builder = ijson.ObjectBuilder()
    for event, value in ijson.basic_parse(_Utf8(file), use_float=True):
        depth += event.startswith("start_") - event.startswith("end_")
        if depth > _DEEPEST:
            raise BadFile(f"this JSON is nested more than {_DEEPEST} deep.")
        if list_depth is None:
            if event == "map_key" and depth == 1:
                top_key = value.casefold()
            elif event == "start_array" and (depth == 1 or (depth == 2 and top_key == "messages")):
                list_depth, found = depth, True
        elif depth < list_depth:
            list_depth = None
        else:
            builder.event(event, value)
            if depth == list_depth:
                yield builder.value
                builder = ijson.ObjectBuilder()
    if not found:
        raise BadFile('expected a list, or an object with a "messages" list.')


def _message(record: object, column: str | None, where: str) -> Message:
    if isinstance(record, str):
        return Message(_text(record, where))
    if not isinstance(record, dict):
        raise BadFile(f"{where} must be a string, or an object with a text field.")
    fields = find_fields(tuple(record), column)
    if fields is None:
        raise BadFile(f"in {where}, {no_text_field(record, column)}")
    values = list(record.values())
    text = _text(values[fields.text], where)
    if isinstance(forward := record.get("forwardedMessage"), dict):
        text = f"{text}\n{_text(forward.get('content'), where)}".strip()
    if len(text) > MAX_CHARACTERS:
        raise BadFile(f"{where} is over the limit of {MAX_CHARACTERS:,} characters.")
    return Message(text, _label(values, fields.author), _label(values, fields.id))


def _text(value: object, where: str) -> str:
    if isinstance(value, list | dict):
        raise BadFile(f"the text in {where} is not a string. Name its field with --column.")
    return "" if value is None else str(value)


def _label(values: list[Any], at: int | None) -> str | None:
    value = None if at is None else values[at]
    if isinstance(value, dict):
        value = value.get("name") or value.get("username")
    return None if value is None else str(value)
