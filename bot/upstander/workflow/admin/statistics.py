"""The figures behind /threshold preview, /threshold suggest and /stats."""

import asyncio
from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta

from upstander.rules.cases import Status
from upstander.rules.findings import Origin
from upstander.rules.thresholds import ThresholdKind, setting_for
from upstander.rules.tuning import Advice, Preview, Share, advise, precision_of
from upstander.store import Store
from upstander.store.database import day_of
from upstander.store.figures import Scope
from upstander.store.retention import HISTOGRAM_DAYS
from upstander.workflow.intake.coverage import Coverage
from upstander.workflow.intake.scoring import Scoring
from upstander.workflow.platform import Platform

PREVIEW_DAYS = 30
MOST_STATS_DAYS = HISTOGRAM_DAYS

Cards = Counter[tuple[Origin, Status]]


@dataclass(frozen=True, slots=True)
class ServerStats:
    messages: int
    by_day: dict[date, Cards]
    review_seconds: list[float]
    waiting: int
    precision: Share
    not_understood: tuple[int, int]  # messages, and the size of their sample

    def count(self, *, origin: Origin | None = None, status: Status | None = None) -> int:
        return sum(
            count
            for cards in self.by_day.values()
            for kind, count in cards.items()
            if origin in (None, kind[0]) and status in (None, kind[1])
        )


@dataclass
class Statistics:
    _store: Store
    _scoring: Scoring
    _platform: Platform
    _coverage: Coverage

    async def preview(self, guild_id: int, channel_id: int | None, value: float) -> Preview:
        scope, first_day = self._scope(guild_id, channel_id), await self._first_day(PREVIEW_DAYS)
        scores, first_seen = await self._store.figures.scores(scope, first_day)
        return Preview(
            current=self._scoring.thresholds(guild_id, channel_id).flag,
            value=value,
            days=max(1, first_day + PREVIEW_DAYS - first_seen) if first_seen else 1,
            scores=scores,
            judged=await self._store.figures.samples(scope),
        )

    async def suggest(self, guild_id: int, channel_id: int | None, precision: float) -> Advice:
        scope = self._scope(guild_id, channel_id)
        thresholds = self._scoring.thresholds(guild_id, channel_id)
        scores, _ = await self._store.figures.scores(scope, await self._first_day(PREVIEW_DAYS))
        samples = await self._store.figures.samples(scope)
        return await asyncio.to_thread(advise, samples, scores, thresholds, precision)

    async def stats(self, guild_id: int, days: int) -> ServerStats:
        figures, first_day = self._store.figures, await self._first_day(days)
        return ServerStats(
            messages=await figures.messages(guild_id, first_day),
            by_day={
                date(1970, 1, 1) + timedelta(days=day): await figures.cards_on(guild_id, day)
                for day in range(first_day, first_day + days)
            },
            review_seconds=await figures.review_seconds(guild_id, first_day),
            waiting=await self._store.cards.count_open(guild_id),
            precision=precision_of(await figures.samples(Scope(guild_id), first_day)),
            not_understood=await figures.not_understood(guild_id, first_day),
        )

    async def _first_day(self, days: int) -> int:
        await self._coverage.save()  # so that the latest scores are counted
        return day_of(self._platform.now()) - days + 1

    def _scope(self, guild_id: int, channel_id: int | None) -> Scope:
        chosen, manifest = self._store.thresholds.chosen(guild_id), self._scoring.manifest
        in_force = (
            setting_for(chosen, channel, ThresholdKind.FLAG, manifest) for channel, _ in chosen
        )
        own = {setting.channel_id for setting in in_force if setting and setting.channel_id}
        own.discard(channel_id or 0)
        if channel_id:
            inside = [channel_id, *self._platform.channels_in(guild_id, channel_id)]
            return Scope(guild_id, manifest.id, inside, own)
        inheriting = {each for scope in own for each in self._platform.channels_in(guild_id, scope)}
        return Scope(guild_id, manifest.id, None, own | inheriting)
