"""A message, and how to find one among a record's named fields."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, TextIO

from upstander_classifier.request import MAX_CHARACTERS

# In order of preference: beside "content", a "message" column is likely to be an id.
TEXT_NAMES = (
    "text",
    "content",
    "contents",
    "message_text",
    "message_content",
    "comment_text",
    "message",
    "messages",
    "comment",
    "body",
    "tweet",
    "utterance",
)
_AUTHOR_NAMES = ("author", "author_name", "username", "user", "from")
_ID_NAMES = ("message_id", "id")
_CONTEXT_NAMES = ("context", "reply_to_text", "parent_text")
_REPLY_TO_NAMES = ("reply_to_message_id", "reply_to_id", "reply_to", "in_reply_to", "parent_id")


class BadFile(Exception):
    """What is wrong with a file. Whoever knows the file's name adds it."""


class NoSuchField(BadFile):
    """The column or field that was asked for is not there."""


class Message(NamedTuple):
    text: str
    author: str | None = None
    id: str | None = None
    context: str | None = None  # the text that it replies to
    reply_to: str | None = None  # the id of the message that it replies to
    other_parts: tuple[str, ...] = ()  # embeds, polls, and the names of files and stickers
    chat: int = 0  # which of the file's chats it is in, since each has its own ids


class Fields(NamedTuple):
    """Positions among a record's names."""

    text: int
    author: int | None
    id: int | None
    context: int | None
    reply_to: int | None

    def message(self, text: str, cell: Callable[[int | None], str | None]) -> Message:
        """`cell` gives the record's value at a position."""
        context, reply_to = cell(self.context) or None, cell(self.reply_to) or None
        if reply_to and " " in reply_to:  # a column called reply_to may hold the text itself
            context, reply_to = context or reply_to, None
        return Message(text, cell(self.author), cell(self.id), context, reply_to)


@lru_cache(maxsize=64)
def find_fields(names: tuple[str, ...], column: str | None) -> Fields | None:
    plain = [_plain(name) for name in names]

    def first(wanted: Iterable[str]) -> int | None:
        return next((plain.index(name) for name in map(_plain, wanted) if name in plain), None)

    text = first([column] if column else TEXT_NAMES)
    if text is None:
        return None
    if plain.count(plain[text]) > 1:
        raise BadFile(f"two columns are called '{names[text].strip()}'. Rename one of them.")
    plain[text] = ""  # with --column, it may have the name of another field
    return Fields(
        text, first(_AUTHOR_NAMES), first(_ID_NAMES), first(_CONTEXT_NAMES), first(_REPLY_TO_NAMES)
    )


def no_text_field(names: Iterable[str], column: str | None) -> str:
    found = ", ".join(repr(name[:30]) for name in list(names)[:12])
    wanted = repr(column) if column else "text, content, message or similar"
    return f"nothing is called {wanted}; found {found}. Name the text's column with --column."


def numbered_lines(file: TextIO) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(iter(lambda: file.readline(MAX_CHARACTERS + 1), ""), start=1):
        if len(line) > MAX_CHARACTERS:
            raise BadFile(f"line {number} is over the limit of {MAX_CHARACTERS:,} characters.")
        if "\0" in line[:2] and line.count("\0") > len(line) // 3:
            raise BadFile(f"line {number} is not UTF-8 text. Save the file as UTF-8.")
        yield number, line


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).casefold()
