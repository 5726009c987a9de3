"""Tell moderators which files were not read, in one notice for many."""

import logging
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from upstander.rules.budget import PERIOD
from upstander.rules.posts import Post
from upstander.workflow.delivery.outbox import Outbox
from upstander.workflow.intake.extraction import LARGEST_FILE
from upstander.workflow.platform import Platform

log = logging.getLogger(__name__)

_AUTHORS_NAMED = 5


class Cause(StrEnum):
    OVER_BUDGET = "too many in a short time"
    TOO_LARGE = f"over {LARGEST_FILE // 1024} KB"
    FAILED = "not fetched or scored"
    UNREADABLE_PICTURE = "pictures that are too large, damaged or in another format"
    PARTLY_READ = "pictures with too many frames or lines, read in part"


class Skip(Exception):
    """A file will not be read, and another try would not help."""

    def __init__(self, cause: Cause) -> None:
        self.cause = cause


@dataclass
class _Tally:
    by_cause: Counter[Cause] = field(default_factory=Counter)
    by_author: Counter[int] = field(default_factory=Counter)
    first_posts: dict[int, Post] = field(default_factory=dict)

    def add(self, post: Post, cause: Cause) -> None:
        self.by_cause[cause] += 1
        self.by_author[post.author_id] += 1
        self.first_posts.setdefault(post.author_id, post)

    def describe(self) -> str:
        why = "; ".join(f"{cause}: {count:,}" for cause, count in self.by_cause.items())
        lines = [f"⚠️ I skipped some files or pictures ({why}). Their messages' words were checked."]
        for author_id, count in self.by_author.most_common(_AUTHORS_NAMED):
            post = self.first_posts[author_id]
            who = "A webhook" if post.is_webhook else f"<@{author_id}>"
            lines.append(f"- {who}: {count:,}, from [this message](<{post.link}>) on")
        if (others := len(self.by_author) - _AUTHORS_NAMED) > 0:
            lines.append(f"- and {others:,} more accounts")
        return "\n".join(lines)


@dataclass
class Skipped:
    _platform: Platform
    _outbox: Outbox

    def __post_init__(self) -> None:
        self._untold: defaultdict[int, _Tally] = defaultdict(_Tally)
        self._last_told: dict[int, datetime] = {}

    def note(self, post: Post, cause: Cause) -> None:
        if post.guild_id not in self._untold:
            log.info("A file in server %d was skipped (%s)", post.guild_id, cause)
        self._untold[post.guild_id].add(post, cause)

    async def announce(self) -> None:
        now = self._platform.now()
        self._last_told = {key: at for key, at in self._last_told.items() if now - at < PERIOD}
        for guild_id in self._untold.keys() - self._last_told.keys():
            if not (tally := self._untold.pop(guild_id, None)):  # another upkeep has it
                continue
            if await self._outbox.announce(guild_id, tally.describe()):
                self._last_told[guild_id] = now
            else:
                self._put_back(guild_id, tally)

    def _put_back(self, guild_id: int, older: _Tally) -> None:
        tally = self._untold[guild_id]
        tally.by_cause += older.by_cause
        tally.by_author += older.by_author
        tally.first_posts |= older.first_posts
