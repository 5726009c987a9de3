"""Give each reply the text of the message whose id it names."""

import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing

from upstander_classifier.message_files.records import BadFile, Message
from upstander_classifier.request import CONTEXT_CHARACTERS

_ROUNDED_ID = re.compile(r"\d[.,]\d+[Ee]\+\d+")
_WITH_ID = "SELECT text FROM texts WHERE chat = ? AND id = ?"


def with_contexts(
    messages: Iterable[Message], read_again: Callable[[], Iterable[Message]] | None
) -> Iterator[Message]:
    """A file is indexed whole at its first reply. A pipe is indexed as it goes by."""
    is_indexed = False
    try:
        with closing(_Index()) as index:
            for row, message in enumerate(messages):
                if message.reply_to and not message.context:
                    if read_again and not is_indexed:
                        index.add(enumerate(read_again()))
                        is_indexed = True
                    message = message._replace(context=index.find(row, message))
                if not read_again:
                    index.add([(row, message)])
                yield message
    except sqlite3.OperationalError as error:
        raise BadFile(
            f"finding its replies needs room in the temporary folder ({error})."
        ) from error


class _Index:
    """Texts by id, in a temporary database that SQLite moves to disk once it is large."""

    def __init__(self) -> None:
        self._database = sqlite3.connect("", check_same_thread=False)
        self._database.execute("CREATE TABLE texts (chat, id, row, text, UNIQUE (chat, id, row))")

    def add(self, messages: Iterable[tuple[int, Message]]) -> None:
        rows = (
            (each.chat, _key(each.id), row, _encoded(each.text[:CONTEXT_CHARACTERS]))
            for row, each in messages
            if each.id and each.text
        )
        self._database.executemany("INSERT INTO texts VALUES (?, ?, ?, ?)", rows)

    def find(self, row: int, reply: Message) -> str | None:
        """Ids repeat in files that were joined, so the nearest earlier row is tried first."""
        if _ROUNDED_ID.fullmatch(wanted := reply.reply_to or ""):
            raise BadFile(
                f"message {row + 1} replies to {wanted}, an id that a spreadsheet has rounded. "
                "Use the original export, or delete that column."
            )
        for nearest in ("row < ? ORDER BY row DESC", "row > ? ORDER BY row"):
            query = f"{_WITH_ID} AND {nearest} LIMIT 1"
            if found := self._database.execute(query, (reply.chat, _key(wanted), row)).fetchone():
                return str(found[0], "utf-8", "surrogatepass")
        return None

    def close(self) -> None:
        self._database.close()


def _key(message_id: str) -> bytes:
    return _encoded(message_id.removesuffix(".0"))  # pandas writes 12.0 in a column with gaps


def _encoded(text: str) -> bytes:
    return text.encode(errors="surrogatepass")  # JSON allows lone surrogates; SQLite text does not
