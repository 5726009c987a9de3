"""Read from channel history what a restart, an outage or an overload left unscored."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from upstander.rules.gaps import Gap
from upstander.rules.snowflakes import first_id_at, time_of
from upstander.store import Store
from upstander.store.outages import Outage
from upstander.workflow.delivery.outbox import Outbox
from upstander.workflow.faults import TEMPORARY_FAULTS
from upstander.workflow.intake.admission import Admission
from upstander.workflow.intake.coverage import SHORTEST_OUTAGE, Coverage
from upstander.workflow.intake.history import History
from upstander.workflow.intake.scoring import Scoring
from upstander.workflow.platform import Gone, Platform, Refused, Unavailable
from upstander.workflow.workers import Workers

log = logging.getLogger(__name__)

MOST_MESSAGES_A_GAP = 20_000

_CHANNELS_NAMED = 10
_CHANNELS_AT_ONCE = 4  # in one server. Discord's rate limit is for each channel
_FIRST_PAUSE = timedelta(seconds=10)
_LONGEST_PAUSE = timedelta(minutes=5)
_FAILURES_UNTOLD = 2


@dataclass
class _Failing:
    """A channel whose history Discord does not give just now."""

    retry_at: datetime
    failures: int = 0
    is_told: bool = False


@dataclass
class CatchUp:
    _store: Store
    _scoring: Scoring
    _platform: Platform
    _admission: Admission
    _coverage: Coverage
    _history: History
    _outbox: Outbox
    _reach: timedelta

    def __post_init__(self) -> None:
        self._failing: defaultdict[int, dict[int, _Failing]] = defaultdict(dict)  # by server
        self.workers = Workers("Missed messages", self._drain)

    async def _drain(self, guild_id: int) -> None:
        try:
            while gaps := await self._due_gaps(guild_id):
                if self._admission.is_busy(guild_id):
                    return
                if self._scoring.fault:  # history is not worth fetching without a scorer
                    await self._scoring.probe()
                line = iter(gaps)
                readers = [self._read_each(line) for _ in gaps[:_CHANNELS_AT_ONCE]]
                for fault in await asyncio.gather(*readers, return_exceptions=True):
                    if fault:
                        raise fault
        except TEMPORARY_FAULTS as error:
            log.debug("Missed messages in server %d must wait. %s", guild_id, error)
            return
        if self._coverage.is_live(guild_id):
            await self._tell(guild_id)

    async def _due_gaps(self, guild_id: int) -> list[Gap]:
        now, failing = self._platform.now(), self._failing[guild_id]
        paused = {channel_id for channel_id, each in failing.items() if each.retry_at > now}
        gaps = await self._store.progress.next_gaps(guild_id)
        due = (gap for gap in gaps if gap.channel_id not in paused)
        return sorted(due, key=lambda gap: gap.channel_id in failing)

    async def _read_each(self, line: Iterator[Gap]) -> None:
        for gap in line:
            if self._admission.is_busy(gap.guild_id):
                return
            try:
                await self._read(gap)
                self._failing[gap.guild_id].pop(gap.channel_id, None)
            except Unavailable as error:
                log.debug("The history of channel %d must wait. %s", gap.channel_id, error)
                now = self._platform.now()
                failing = self._failing[gap.guild_id].setdefault(gap.channel_id, _Failing(now))
                failing.retry_at = now + min(
                    _FIRST_PAUSE * 2 ** min(failing.failures, 9), _LONGEST_PAUSE
                )
                failing.failures += 1

    async def _read(self, gap: Gap) -> None:
        """Newest first, since members are still reading those."""
        now, since_id = self._coverage.now(), max(gap.after_id, gap.counted_to_id)
        is_late = gap.has_new_messages and now - time_of(since_id) > SHORTEST_OUTAGE
        oldest_id = first_id_at(now - self._reach) if gap.has_new_messages else 0
        read, is_whole = 0, oldest_id <= gap.after_id
        try:
            while gap.before_id > oldest_id:
                page = await self._history.screen_page(gap, max(gap.after_id, oldest_id))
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
        elif is_late:
            await self._store.outages.note(gap.guild_id, since_id)
        await self._store.progress.narrow(gap, None)

    async def _tell(self, guild_id: int) -> None:
        outage, failing = await self._store.outages.untold(guild_id), self._failing[guild_id]
        lines = self._describe(outage) if outage else []
        if any(
            outage or (f.failures > _FAILURES_UNTOLD and not f.is_told) for f in failing.values()
        ):
            lines.append(
                f"⚠️ Discord is not giving me the history of {_name(list(failing))}, so what I "
                "missed there is not checked yet. I keep trying."
            )
        if lines and await self._outbox.announce(guild_id, "\n".join(lines)):
            await self._store.outages.mark_told(guild_id)
            for each in failing.values():
                each.is_told = True

    def _describe(self, outage: Outage) -> list[str]:
        lines = [
            f"I was offline or behind from about <t:{int(time_of(outage.since_id).timestamp())}:f>."
            " I have now checked any messages that I missed, but maybe not edits to older ones."
        ]
        if outage.unread_channels:
            lines.append(
                f"⚠️ Some in {_name(outage.unread_channels)} may be unchecked. I go back "
                f"{self._reach / timedelta(hours=1):g} hours and {MOST_MESSAGES_A_GAP:,} messages "
                "a channel, and need Read Message History. `/scan` can look there."
            )
        return lines


def _name(channel_ids: list[int]) -> str:
    named = " ".join(f"<#{each}>" for each in channel_ids[:_CHANNELS_NAMED])
    rest = len(channel_ids) - _CHANNELS_NAMED
    return f"{named} and {rest} more" if rest > 0 else named
