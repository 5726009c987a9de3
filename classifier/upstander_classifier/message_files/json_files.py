"""JSON Lines, JSON lists, and the JSON of DiscordChatExporter and Telegram."""

import json
from collections.abc import Iterator
from typing import Any, TextIO

import ijson

from upstander_classifier.message_files.chat_exports import (
    other_parts,
    replied_to_id,
    telegram_text,
)
from upstander_classifier.message_files.records import (
    BadFile,
    Message,
    NoSuchField,
    find_fields,
    no_text_field,
    numbered_lines,
)
from upstander_classifier.request import MAX_CHARACTERS

_DEEPEST = 100
_LARGEST_RECORD = 50_000_000  # characters; a small .gz file could otherwise fill the memory
# The keys above a list of messages, with None for a list. The last two are a Telegram account's.
_MESSAGE_LISTS: tuple[list[str | None], ...] = (
    [],
    ["messages"],
    ["chats", "list", None, "messages"],
    ["left_chats", "list", None, "messages"],
)


def read_json_lines(file: TextIO, column: str | None, sparse: bool = False) -> Iterator[Message]:
    for number, line in numbered_lines(file):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
        except (ValueError, RecursionError) as error:
            reason = getattr(error, "msg", error)
            raise BadFile(f"line {number} is not valid JSON ({reason}).") from error
        yield _message(record, column, f"line {number}", sparse)


def read_json(file: TextIO, column: str | None, sparse: bool = False) -> Iterator[Message]:
    try:
        for number, (chat, record) in enumerate(_listed_records(file), start=1):
            yield _message(record, column, f"message {number}", sparse)._replace(chat=chat)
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
        self.record_size = 0

    def read(self, size: int) -> bytes:
        text = self._file.read(size)
        self.record_size += len(text)
        if self.record_size > _LARGEST_RECORD:
            raise BadFile(
                f"this JSON runs for over {_LARGEST_RECORD:,} characters with no message."
            )
        return text.encode()


def _listed_records(file: TextIO) -> Iterator[tuple[int, object]]:
    """Stream the items of each list of messages, with that list's number."""
    source, builder = _Utf8(file), ijson.ObjectBuilder()
    keys: list[str | None] = []
    chat, list_depth = -1, None
    for event, value in ijson.basic_parse(source, use_float=True):
        if event in ("start_array", "start_map"):
            keys.append(None)
            if len(keys) > _DEEPEST:
                raise BadFile(f"this JSON is nested more than {_DEEPEST} deep.")
        elif event in ("end_array", "end_map"):
            keys.pop()
        if list_depth is None:
            if event == "map_key":
                keys[-1] = value.casefold()
            elif event == "start_array" and keys[:-1] in _MESSAGE_LISTS:
                chat, list_depth = chat + 1, len(keys)
        elif len(keys) < list_depth:
            list_depth = None
        else:
            builder.event(event, value)
            if len(keys) == list_depth:
                yield chat, builder.value
                builder, source.record_size = ijson.ObjectBuilder(), 0
    if chat < 0:
        raise BadFile('expected a list, or an object with a "messages" list.')


def _message(record: object, column: str | None, where: str, sparse: bool) -> Message:
    if isinstance(record, str):
        record, column = {"text": record}, None
    if not isinstance(record, dict):
        raise BadFile(f"{where} must be a string, or an object with a text field.")
    if record.get("type") == "service":  # Telegram: the id of a pinned message, not its own
        record.pop("message_id", None)
    fields = find_fields(tuple(record), column)
    if fields is None:
        if sparse:
            return Message("")
        raise NoSuchField(f"in {where}, {no_text_field(record, column)}")
    values = list(record.values())
    text = _text(values[fields.text], where)
    if isinstance(forward := record.get("forwardedMessage"), dict):
        text = f"{text}\n{_text(forward.get('content'), where)}".strip()
    parts = tuple(dict.fromkeys(part for part in other_parts(record) if part and part != text))
    if len(text) + sum(map(len, parts)) > MAX_CHARACTERS:
        raise BadFile(f"{where} is over the limit of {MAX_CHARACTERS:,} characters.")
    message = fields.message(text, lambda at: None if at is None else _label(values[at]))
    return message._replace(reply_to=replied_to_id(record, message.reply_to), other_parts=parts)


def _text(value: object, where: str) -> str:
    if isinstance(value, list) and (joined := telegram_text(value)) is not None:
        return joined
    if isinstance(value, list | dict):
        raise BadFile(f"the text in {where} is not a string. Name its field with --column.")
    return "" if value is None else str(value)


def _label(value: Any) -> str | None:
    if isinstance(value, dict):
        value = value.get("name") or value.get("username")
    return None if value is None or isinstance(value, list) else str(value)
