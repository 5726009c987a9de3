"""Tell moderators which files were not read, in one notice for many."""

import logging
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import datetime

from upstander.rules.budget import PERIOD
from upstander.rules.posts import Post
from upstander.workflow.delivery.outbox import Outbox
from upstander.workflow.platform import Platform

log = logging.getLogger(__name__)

_AUTHORS_NAMED = 5


@dataclass
class _Tally:
    over_budget: int = 0
    failed: int = 0
    by_author: Counter[int] = field(default_factory=Counter)
    first_posts: dict[int, Post] = field(default_factory=dict)

    def add(self, post: Post) -> None:
        self.by_author[post.author_id] += 1
        self.first_posts.setdefault(post.author_id, post)

    def describe(self) -> str:
        causes = {
            "came faster than I may read them": self.over_budget,
            "could not be fetched or scored": self.failed,
        }
        why = ", and ".join(f"{count:,} {cause}" for cause, count in causes.items() if count)
        lines = [f"⚠️ I skipped some attached files: {why}. Their messages' words were checked."]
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

    def note_over_budget(self, post: Post) -> None:
        self._tally(post).over_budget += 1

    def note_failure(self, post: Post) -> None:
        self._tally(post).failed += 1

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

    def _tally(self, post: Post) -> _Tally:
        if post.guild_id not in self._untold:
            log.info("Attached files in server %d are being skipped", post.guild_id)
        self._untold[post.guild_id].add(post)
        return self._untold[post.guild_id]

    def _put_back(self, guild_id: int, older: _Tally) -> None:
        tally = self._untold[guild_id]
        tally.over_budget += older.over_budget
        tally.failed += older.failed
        tally.by_author += older.by_author
        tally.first_posts |= older.first_posts
