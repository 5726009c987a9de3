"""Plain text, with a message on each line."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import TextIO

from upstander_classifier.message_files.records import BadFile, Message, numbered_lines

# How files start whose lines are not messages, and the advice for each.
_STRUCTURED = {
    r"<!doctype html|<html[\s>]|<\?xml ": "this is HTML or XML. Export the chat as JSON.",
    r"={20,}\nGuild: ": "this is DiscordChatExporter's TXT. Export the chat as JSON.",
    r"\{\\rtf": "this is rich text. Save it as plain text.",
    r'[\[{\s]*\{\s*"[^"\n]*"\s*:|\[\n[{"]': "this is JSON. Add --input-format json or jsonl.",
    r"AuthorID,Author,Date,": "this is DiscordChatExporter's CSV. Add --input-format table.",
}


def read_lines(file: TextIO, column: str | None) -> Iterator[Message]:
    return (Message(line.strip()) for _, line in numbered_lines(file) if line.strip())


def read_unless_structured(file: TextIO, column: str | None) -> Iterator[Message]:
    """For a file whose name does not say what it is."""
    messages = read_lines(file, column)
    first = list(islice(messages, 2))
    start = "\n".join(message.text[:200] for message in first)
    for pattern, advice in _STRUCTURED.items():
        if re.match(pattern, start, re.IGNORECASE):
            raise BadFile(f"{advice} If each line is a message, add --input-format lines.")
    return chain(first, messages)
