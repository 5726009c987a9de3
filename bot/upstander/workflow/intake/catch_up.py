"""Read from channel history what a restart, an outage or an overload left unscored."""

import asyncio
import logging
from dataclasses import dataclass, replace
from datetime import timedelta

from upstander.rules.fragments import Fragments
from upstander.rules.snowflakes import first_id_at, time_of
from upstander.store import Store
from upstander.store.outages import Outage
from upstander.store.progress import Gap
from upstander.workflow.delivery.outbox import Outbox
from upstander.workflow.faults import TEMPORARY_FAULTS
from upstander.workflow.intake.admission import Admission
from upstander.workflow.intake.coverage import SHORTEST_OUTAGE, Coverage
from upstander.workflow.intake.extraction import Extraction
from upstander.workflow.intake.scoring import Scoring
from upstander.workflow.intake.screening import Screening
from upstander.workflow.platform import Gone, HistoryPage, Platform, Refused
from upstander.workflow.workers import Workers

log = logging.getLogger(__name__)

MOST_MESSAGES_A_GAP = 20_000

_CHANNELS_NAMED = 10
_PAGES_AT_ONCE = 4  # more would take Discord's rate limit and the model from live messages


@dataclass
class CatchUp:
    _store: Store
    _scoring: Scoring
    _platform: Platform
    _admission: Admission
    _coverage: Coverage
    _extraction: Extraction
    _screening: Screening
    _outbox: Outbox
    _reach: timedelta

    def __post_init__(self) -> None:
        self._slots = asyncio.Semaphore(_PAGES_AT_ONCE)
        self.workers = Workers("Missed messages", self._drain)

    async def _drain(self, guild_id: int) -> None:
        try:
            while gaps := await self._store.progress.next_gaps(guild_id, _PAGES_AT_ONCE):
                if self._admission.is_busy(guild_id):
                    return
                if self._scoring.fault:  # history is not worth fetching without a scorer
                    await self._scoring.probe()
                # In parallel, since Discord's rate limit is for each channel.
                for fault in await asyncio.gather(*map(self._read, gaps), return_exceptions=True):
                    if fault:
                        raise fault
        except TEMPORARY_FAULTS as error:
            log.debug("Missed messages in server %d must wait. %s", guild_id, error)
            return
        is_over = self._coverage.is_live(guild_id)
        outage = await self._store.outages.untold(guild_id) if is_over else None
        if outage and await self._outbox.announce(guild_id, self._describe(outage)):
            await self._store.outages.mark_told(guild_id)

    async def _read(self, gap: Gap) -> None:
        """Newest first, since members are still reading those."""
        now, since_id = self._platform.now(), max(gap.after_id, gap.counted_to_id)
        if gap.has_new_messages and now - time_of(since_id) > SHORTEST_OUTAGE:
            await self._store.outages.note(gap.guild_id, since_id)
        oldest_id = first_id_at(now - self._reach) if gap.has_new_messages else 0
        read, is_whole = 0, oldest_id <= gap.after_id
        try:
            while gap.before_id > oldest_id:
                async with self._slots:
                    page = await self._extraction.history(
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
        # A gap with no new messages was scored once already, so is no loss.
        if not is_whole and gap.has_new_messages:
            await self._store.outages.note(gap.guild_id, since_id, gap.channel_id)
        await self._store.progress.narrow(gap, None)

    async def _screen(self, page: HistoryPage, gap: Gap) -> None:
        fragments = Fragments()
        results = await asyncio.gather(
            *(
                self._screening.screen(post, post.message_id > gap.counted_to_id, fragments)
                for post in page.posts
            ),
            return_exceptions=True,
        )
        for result in results:
            if isinstance(result, TEMPORARY_FAULTS):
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
