"""Read from channel history what a restart, an outage or an overload left unscored."""

import asyncio
import logging
from dataclasses import replace
from datetime import timedelta

from upstander.rules.fragments import Fragments
from upstander.rules.snowflakes import first_id_at, time_of
from upstander.store import Store
from upstander.store.faults import StoreUnavailable
from upstander.store.outages import Outage
from upstander.store.progress import Gap
from upstander.workflow.outbox import Outbox
from upstander.workflow.platform import Gone, Page, Platform, Refused, Unavailable
from upstander.workflow.progress import WORTH_TELLING, Progress
from upstander.workflow.scoring import Scoring
from upstander.workflow.screening import Screening
from upstander.workflow.workers import Workers
from upstander_classifier.scoring.scorer import ScorerUnavailable

log = logging.getLogger(__name__)

MOST_MESSAGES_A_GAP = 20_000
PASSING_FAULTS = (ScorerUnavailable, Unavailable, StoreUnavailable)

_CHANNELS_NAMED = 10
_PAGES_AT_ONCE = 4  # more would take Discord's rate limit and the model from live messages


class CatchUp:
    def __init__(
        self,
        store: Store,
        scoring: Scoring,
        platform: Platform,
        progress: Progress,
        screening: Screening,
        outbox: Outbox,
        reach: timedelta,
    ) -> None:
        self._store = store
        self._scoring = scoring
        self._platform = platform
        self._progress = progress
        self._screening = screening
        self._outbox = outbox
        self._reach = reach
        self._places = asyncio.Semaphore(_PAGES_AT_ONCE)
        self.workers = Workers("Missed messages", self._drain)

    async def _drain(self, guild_id: int) -> None:
        try:
            while gaps := await self._store.progress.next_gaps(guild_id, _PAGES_AT_ONCE):
                if self._progress.is_busy(guild_id):
                    return
                if self._scoring.fault:  # history is not worth fetching without a scorer
                    await self._scoring.try_the_scorer()
                # Side by side, since Discord limits the reading of each channel apart.
                for fault in await asyncio.gather(*map(self._read, gaps), return_exceptions=True):
                    if fault:
                        raise fault
        except PASSING_FAULTS as error:
            log.debug("Missed messages in server %d must wait. %s", guild_id, error)
            return
        is_over = self._progress.is_live(guild_id)
        outage = await self._store.outages.untold(guild_id) if is_over else None
        if outage and await self._outbox.announce(guild_id, self._describe(outage)):
            await self._store.outages.mark_told(guild_id)

    async def _read(self, gap: Gap) -> None:
        """Newest first, since those messages are still being seen."""
        now, since_id = self._platform.now(), max(gap.after_id, gap.counted_to_id)
        if gap.has_new_messages and now - time_of(since_id) > WORTH_TELLING:
            await self._store.outages.note(gap.guild_id, since_id)
        oldest_id = first_id_at(now - self._reach) if gap.has_new_messages else 0
        read, is_whole = 0, oldest_id <= gap.after_id
        try:
            while gap.before_id > oldest_id:
                async with self._places:
                    page = await self._platform.history(
                        gap.guild_id, gap.channel_id, max(gap.after_id, oldest_id), gap.before_id
                    )
                    await self._screen(page, gap)
                read += len(page.posts)
                if page.more_before_id is None or read >= MOST_MESSAGES_A_GAP:
                    is_whole &= page.more_before_id is None
                    break
                await self._store.progress.narrow(gap, page.more_before_id)
                gap = replace(gap, before_id=page.more_before_id)
        except Refused as refusal:
            is_whole = isinstance(refusal, Gone)
        # What is left of an overlap was scored before.
        if not is_whole and gap.has_new_messages:
            await self._store.outages.note(gap.guild_id, since_id, gap.channel_id)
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

    def _describe(self, outage: Outage) -> str:
        text = (
            f"I was offline or behind from about <t:{int(time_of(outage.since_id).timestamp())}:f>."
            " I have now checked any messages that I missed, but not edits to older ones."
        )
        if unread := outage.unread_channels:
            named = " ".join(f"<#{each}>" for each in unread[:_CHANNELS_NAMED])
            rest = f" and {len(unread) - _CHANNELS_NAMED} more" if unread[_CHANNELS_NAMED:] else ""
            text += (
                f"\n⚠️ Some in {named}{rest} may be unchecked. I go back "
                f"{self._reach / timedelta(hours=1):g} hours and {MOST_MESSAGES_A_GAP:,} messages "
                "a channel, and need Read Message History. `/scan` can look there."
            )
        return text
