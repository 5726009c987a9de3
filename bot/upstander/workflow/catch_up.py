"""Read from channel history what a restart, an outage or an overload left unscored."""

import asyncio
import logging
import sqlite3
from dataclasses import dataclass, field, replace
from datetime import timedelta

from upstander.rules.fragments import Fragments
from upstander.rules.snowflakes import first_id_at, time_of
from upstander.store import Store
from upstander.store.progress import Gap
from upstander.workflow.outbox import Outbox
from upstander.workflow.platform import Gone, Page, Platform, Refused, Unavailable
from upstander.workflow.progress import Progress
from upstander.workflow.screening import Screening
from upstander.workflow.workers import Workers
from upstander_classifier.scorer import Scorer, ScorerUnavailable

log = logging.getLogger(__name__)

MOST_MESSAGES_A_GAP = 20_000
PASSING_FAULTS = (ScorerUnavailable, Unavailable, sqlite3.OperationalError)

_WORTH_TELLING = timedelta(minutes=10)
_CHANNELS_NAMED = 10


@dataclass
class _Outage:
    since_id: int | None = None
    read: int = 0
    unread_channels: set[int] = field(default_factory=set)


class CatchUp:
    def __init__(
        self,
        store: Store,
        scorer: Scorer,
        platform: Platform,
        progress: Progress,
        screening: Screening,
        outbox: Outbox,
        reach: timedelta,
    ) -> None:
        self._store = store
        self._scorer = scorer
        self._platform = platform
        self._progress = progress
        self._screening = screening
        self._outbox = outbox
        self._reach = reach
        self._outages: dict[int, _Outage] = {}
        self.workers = Workers("Missed messages", self._drain)

    async def _drain(self, guild_id: int) -> None:
        try:
            while gap := await self._store.progress.next_gap(guild_id):
                if self._progress.is_busy(guild_id):
                    return
                outage = self._outages.setdefault(guild_id, _Outage())
                if gap.has_new_messages and outage.since_id is None:
                    outage.since_id = max(gap.after_id, gap.counted_to_id)
                await self._scorer.score("hello")  # history is not worth fetching without it
                await self._read(gap, outage)
        except PASSING_FAULTS as error:
            log.debug("Missed messages in server %d must wait. %s", guild_id, error)
            return
        if finished := self._outages.pop(guild_id, None):
            await self._tell(guild_id, finished)

    async def _read(self, gap: Gap, outage: _Outage) -> None:
        """Newest first, since those messages are still being seen."""
        oldest_id = first_id_at(self._platform.now() - self._reach) if gap.has_new_messages else 0
        read, is_whole = 0, oldest_id <= gap.after_id
        try:
            while gap.before_id > oldest_id:
                page = await self._platform.history(
                    gap.guild_id, gap.channel_id, max(gap.after_id, oldest_id), gap.before_id
                )
                await self._screen(page, gap)
                read += len(page.posts)
                outage.read += sum(post.message_id > gap.counted_to_id for post in page.posts)
                if page.more_before_id is None or read >= MOST_MESSAGES_A_GAP:
                    is_whole &= page.more_before_id is None
                    break
                await self._store.progress.narrow(gap, page.more_before_id)
                gap = replace(gap, before_id=page.more_before_id)
        except Refused as refusal:
            is_whole = isinstance(refusal, Gone)
        if not is_whole:
            outage.unread_channels.add(gap.channel_id)
        await self._store.progress.narrow(gap, None)

    async def _screen(self, page: Page, gap: Gap) -> None:
        fragments = Fragments()
        results = await asyncio.gather(
            *(
                self._screening.screen(post, post.message_id > gap.counted_to_id, fragments)
                for post in page.posts
            ),
            return_exceptions=True,
        )
        for result in results:
            if isinstance(result, PASSING_FAULTS):
                raise result
            if result:  # trying again would hold up the rest for ever
                log.error("A missed message could not be scored", exc_info=result)

    async def _tell(self, guild_id: int, outage: _Outage) -> None:
        if outage.since_id is None:
            return
        since = time_of(outage.since_id)
        was_long = outage.read and self._platform.now() - since > _WORTH_TELLING
        if not was_long and not outage.unread_channels:
            return
        text = (
            f"I was offline or behind from about <t:{int(since.timestamp())}:f>. I have now "
            f"checked the messages that I missed ({outage.read:,}), but not edits to older ones."
        )
        if unread := sorted(outage.unread_channels):
            named = " ".join(f"<#{each}>" for each in unread[:_CHANNELS_NAMED])
            rest = f" and {len(unread) - _CHANNELS_NAMED} more" if unread[_CHANNELS_NAMED:] else ""
            text += (
                f"\n⚠️ Some in {named}{rest} may be unchecked. I go back "
                f"{self._reach / timedelta(hours=1):g} hours and {MOST_MESSAGES_A_GAP:,} messages "
                "a channel, and need Read Message History. `/scan` can look there."
            )
        await self._outbox.announce(guild_id, text)
