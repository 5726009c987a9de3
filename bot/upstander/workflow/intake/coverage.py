"""Which messages are scored: all up to each server's mark, apart from the recorded gaps.

This is kept in memory and saved by the upkeep, so that a message costs no write.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from upstander.rules.gaps import Gap
from upstander.rules.posts import Post
from upstander.rules.snowflakes import first_id_at, span_of, time_of
from upstander.rules.sources import Source
from upstander.rules.tuning import bin_of
from upstander.store import Store
from upstander.store.database import day_of
from upstander.store.progress import Bin, LanguageSample
from upstander.workflow.intake.admission import Admission
from upstander.workflow.platform import Platform
from upstander_classifier.text.language import languages_of

# A dead connection takes a while to be noticed, and the host's clock may be off.
OVERLAP = timedelta(minutes=2)
SHORTEST_OUTAGE = timedelta(minutes=5)  # moderators are not told of less, such as a restart

_HARMLESS_LEAD = OVERLAP / 4
_SAMPLE_ONE_IN = 10
_GAP_SPAN = span_of(timedelta(minutes=5))
_DISORDER = span_of(timedelta(seconds=2))  # messages of two channels can arrive out of order


@dataclass
class Coverage:
    _store: Store
    _platform: Platform
    _admission: Admission

    def __post_init__(self) -> None:
        self._live: set[int] = set()  # the servers whose messages all reach the bot
        self._connecting: set[int] = set()
        self._gaps: dict[tuple[int, int, bool], Gap] = {}
        self._counts: Counter[Bin] = Counter()  # saved with the marks, so none is counted twice
        self._clock_lead = timedelta()  # how far the host's clock is ahead of Discord's
        self._samples: Counter[LanguageSample] = Counter()
        self._texts_seen: Counter[int] = Counter()  # by server
        self.deferred = 0

    def now(self) -> datetime:
        """The time to compare messages' ids with. A mark in Discord's future would skip some."""
        return self._platform.now() - self._clock_lead

    def note_discords_time(self, time: datetime) -> None:
        lead = self._platform.now() - time
        self._clock_lead = lead if lead > _HARMLESS_LEAD else timedelta()

    def is_live(self, guild_id: int) -> bool:
        return guild_id in self._live

    def defer(self, guild_id: int, channel_id: int, at: int, is_new: bool) -> None:
        """Leave a message to be read from history."""
        self.deferred += 1
        self._add_gap(Gap(guild_id, channel_id, at - 1, at + 1, 0 if is_new else at))

    def defer_range(self, guild_id: int, channel_id: int, after_id: int, last_id: int) -> None:
        """For a thread that `connect` did not know of."""
        self._add_gap(Gap(guild_id, channel_id, after_id, last_id + 1, after_id))

    def count(self, post: Post, model_id: str, score: float) -> None:
        day = day_of(time_of(post.message_id))
        self._counts[
            Bin(post.guild_id, day, model_id, post.visibility.channel_id, bin_of(score))
        ] += 1

    async def sample_language(self, post: Post, covered: Collection[str]) -> None:
        """Guess the language of some messages only, since it can cost as much as scoring."""
        if post.parts[0].source is not Source.CONTENT:
            return
        self._texts_seen[post.guild_id] += 1
        if self._texts_seen[post.guild_id] % _SAMPLE_ONE_IN == 0:
            [language] = await languages_of([post.parts[0].text], covered)
            day = day_of(time_of(post.message_id))
            self._samples[LanguageSample(post.guild_id, day, language.is_understood)] += 1

    async def connect(self, guild_id: int, last_ids: Mapping[int, int]) -> int | None:
        """Note what a fresh session has missed, given each channel's last message.

        Return the id after which things may have been missed.
        """
        self._live.discard(guild_id)
        self._connecting.add(guild_id)
        start = None
        if marks := await self._store.progress.marks(guild_id):
            watched_from, scored_to = marks
            now_id = max([first_id_at(self.now()), *last_ids.values()])
            start = max(watched_from, scored_to - span_of(OVERLAP))
            if start > now_id:  # the clock was ahead, so the mark does not say what was scored
                start, scored_to = min(watched_from, now_id - span_of(OVERLAP)), now_id
            gaps = [
                Gap(guild_id, channel_id, start, last_id + 1, scored_to)
                for channel_id, last_id in last_ids.items()
                if last_id > start
            ]
            if gaps:
                newest = max(last_ids.values())
                await self._store.progress.save_missed(guild_id, gaps, newest - _DISORDER, newest)
            if self.now() - time_of(scored_to) > SHORTEST_OUTAGE:
                await self._store.outages.note(guild_id, scored_to)
        if guild_id in self._connecting:  # or else the link broke again meanwhile
            self._connecting.remove(guild_id)
            self._live.add(guild_id)
        return start

    def disconnect(self, guild_ids: Collection[int]) -> set[int]:
        """Stop advancing these servers' marks, as messages may be missed. Return the live ones."""
        self._connecting.difference_update(guild_ids)
        were_live = self._live.intersection(guild_ids)
        self._live -= were_live
        return were_live

    def resume(self, guild_ids: Iterable[int]) -> None:
        """Discord replays what a resumed session missed."""
        self._live.update(guild_ids)

    async def save(self) -> None:
        now_id, waiting = first_id_at(self.now()), self._admission.waiting_ids
        scored_to = {each: min([now_id, *waiting[each]]) for each in self._live}
        gaps, counts, samples = self._gaps, self._counts, self._samples
        self._gaps, self._counts, self._samples = {}, Counter(), Counter()
        try:
            await self._store.progress.save(scored_to, gaps.values(), counts, now_id, samples)
        except BaseException:  # a full disk, or a shutdown: keep them for the next try
            self._counts += counts
            self._samples += samples
            for gap in gaps.values():
                self._add_gap(gap)
            raise

    def _add_gap(self, gap: Gap) -> None:
        key = (gap.channel_id, gap.after_id // _GAP_SPAN, gap.has_new_messages)
        if known := self._gaps.get(key):
            gap = Gap(
                gap.guild_id,
                gap.channel_id,
                min(gap.after_id, known.after_id),
                max(gap.before_id, known.before_id),
                max(gap.counted_to_id, known.counted_to_id),
            )
        self._gaps[key] = gap
