"""A message as the rules see it: its author, its channel and its texts."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from upstander.rules.snowflakes import time_of
from upstander.rules.sources import Source
from upstander_classifier.images import Picture


@dataclass(frozen=True, slots=True)
class VisibilityScope:
    """What decides who can read a message. Saved, because an archived thread leaves the cache."""

    channel_id: int  # a thread's parent
    in_private_thread: bool = False


@dataclass(frozen=True, slots=True)
class Part:
    """One of a message's texts. Each is scored alone."""

    source: Source
    text: str
    context: str | None = None  # the text that it replies to, which is never saved
    picture: Picture | None = None  # what it was read from
    caption: str = ""  # the words that were posted with that picture


@dataclass(frozen=True, slots=True)
class File:
    """An attachment or a picture that has not been downloaded."""

    source: Source
    name: str
    content_type: str
    size: int  # 0 if Discord does not say
    url: str
    caption: str = ""  # its message's own words


@dataclass(frozen=True, slots=True)
class Post:
    """A message or a thread's title: who wrote it, and where."""

    guild_id: int
    channel_id: int
    visibility: VisibilityScope
    message_id: int
    author_id: int
    author_name: str
    is_webhook: bool = False
    is_edit: bool = False
    reply_to_id: int | None = None
    reply_author_id: int | None = None
    invoker_id: int | None = None  # the member whose command made an app post this
    earlier_ids: tuple[int, ...] = ()  # the other messages that the text was spread over
    joined_at: datetime | None = None  # None: Discord did not say, or the author has left
    # The rest is not saved.
    parts: tuple[Part, ...] = ()
    files: tuple[File, ...] = ()
    edited_at: datetime | None = None
    has_unknown_parent: bool = False  # an uncached thread, so `visibility` is not yet right
    display_name: str = ""
    category_id: int | None = None
    role_ids: frozenset[int] | None = None  # None: Discord did not say, as in channel history
    is_read_again: bool = False  # from history, with words that were scored when they came

    @property
    def written_at(self) -> datetime:
        return self.edited_at or time_of(self.message_id)

    @property
    def message_ids(self) -> tuple[int, ...]:
        return *self.earlier_ids, self.message_id

    @property
    def link(self) -> str:
        return message_link(self.guild_id, self.channel_id, self.message_id)


def distinct_parts(parts: Iterable[Part]) -> tuple[Part, ...]:
    return tuple(dict.fromkeys(part for part in parts if part.text.strip()))


def message_link(guild_id: int, channel_id: int, message_id: int) -> str:
    return f"https://discord.com/channels/{guild_id}/{channel_id}/{message_id}"
