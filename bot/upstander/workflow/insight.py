"""The figures behind /threshold preview, /threshold suggest, /stats and /scan."""

import asyncio
from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta

from upstander.rules.assessment import is_flagged
from upstander.rules.cases import Status
from upstander.rules.findings import Finding, Origin
from upstander.rules.posts import Post
from upstander.rules.similarity import are_alike
from upstander.rules.snowflakes import time_of
from upstander.rules.thresholds import ThresholdKind, setting_for
from upstander.rules.tuning import Advice, Preview, Share, advise
from upstander.store import Store
from upstander.store.database import day_of
from upstander.store.figures import Scope
from upstander.store.intake import FLOOD_PAUSE, FLOODS_COMPARED
from upstander.workflow.platform import Platform
from upstander.workflow.progress import Progress
from upstander.workflow.scoring import Scoring

PREVIEW_DAYS = 30

Cards = Counter[tuple[Origin, Status]]


@dataclass(frozen=True, slots=True)
class Stats:
    messages: int
    by_day: dict[date, Cards]
    review_seconds: list[float]
    waiting: int

    def count(self, *, origin: Origin | None = None, status: Status | None = None) -> int:
        return sum(
            count
            for cards in self.by_day.values()
            for kind, count in cards.items()
            if origin in (None, kind[0]) and status in (None, kind[1])
        )

    @property
    def precision(self) -> Share:
        confirmed = self.count(origin=Origin.FLAG, status=Status.CONFIRMED)
        return Share(confirmed, confirmed + self.count(origin=Origin.FLAG, status=Status.DISMISSED))


@dataclass(frozen=True, slots=True)
class Scan:
    messages: int
    span: timedelta  # from the oldest message read until now
    flagged: int
    cards: list[tuple[Post, Finding]]  # a flood counts once


class Insight:
    def __init__(
        self, store: Store, scoring: Scoring, platform: Platform, progress: Progress
    ) -> None:
        self._store = store
        self._scoring = scoring
        self._platform = platform
        self._progress = progress

    async def preview(self, guild_id: int, channel_id: int | None, value: float) -> Preview:
        scope, first_day = self._scope(guild_id, channel_id), await self._first_day(PREVIEW_DAYS)
        scores, first_seen = await self._store.figures.scores(scope, first_day)
        judged = await self._store.figures.judged(scope, first_day)
        return Preview(
            current=self._scoring.limits(guild_id, channel_id).flag,
            value=value,
            days=max(1, first_day + PREVIEW_DAYS - first_seen) if first_seen else 1,
            scores=scores,
            confirmed=judged[True, True],
            dismissed=judged[True, False],
            missed=judged[False, True],
        )

    async def suggest(self, guild_id: int, channel_id: int | None, precision: float) -> Advice:
        scope, limits = (
            self._scope(guild_id, channel_id),
            self._scoring.limits(guild_id, channel_id),
        )
        scores, _ = await self._store.figures.scores(scope, await self._first_day(PREVIEW_DAYS))
        samples = await self._store.figures.samples(scope)
        return await asyncio.to_thread(advise, samples, scores, limits, precision)

    async def stats(self, guild_id: int, days: int) -> Stats:
        figures, first_day = self._store.figures, await self._first_day(days)
        return Stats(
            messages=await figures.messages(guild_id, first_day),
            by_day={
                date(1970, 1, 1) + timedelta(days=day): await figures.cards_on(guild_id, day)
                for day in range(first_day, first_day + days)
            },
            review_seconds=await figures.review_seconds(guild_id, first_day),
            waiting=await self._store.cards.count_open(guild_id),
        )

    async def scan(self, guild_id: int, channel_id: int, before_id: int, limit: int) -> Scan:
        """Score a channel's latest messages. Nothing is saved."""
        policy, now = self._store.guilds.policy(guild_id), self._platform.now()
        read, oldest, flagged = 0, now, 0
        cards: list[tuple[Post, Finding]] = []
        more_before_id: int | None = before_id
        while more_before_id and read < limit:
            page = await self._platform.history(guild_id, channel_id, 0, more_before_id)
            more_before_id, posts = page.more_before_id, page.posts[::-1][: limit - read]
            read += len(posts)
            oldest = min([oldest, *(time_of(post.message_id) for post in posts)])
            posts = [post for post in posts if post.parts]
            findings = await asyncio.gather(
                *(self._scoring.worst_of(guild_id, p.visibility.channel_id, p.parts) for p in posts)
            )
            for post, finding in zip(posts, findings, strict=True):
                if not is_flagged(finding):
                    continue
                if policy.exempt_roles:
                    roles = (await self._platform.with_member(post)).role_ids
                    if not policy.exempt_roles.isdisjoint(roles or ()):
                        continue
                flagged += 1
                if not _joins_flood(post, finding, cards):
                    cards.append((post, finding))
        return Scan(read, now - oldest, flagged, cards)

    async def _first_day(self, days: int) -> int:
        await self._progress.save()  # so that the latest scores are counted
        return day_of(self._platform.now()) - days + 1

    def _scope(self, guild_id: int, channel_id: int | None) -> Scope:
        chosen, manifest = self._store.thresholds.chosen(guild_id), self._scoring.manifest
        in_force = (
            setting_for(chosen, channel, ThresholdKind.FLAG, manifest) for channel, _ in chosen
        )
        own = {setting.channel_id for setting in in_force if setting and setting.channel_id}
        return Scope(guild_id, manifest.id, channel_id, tuple(own))


def _joins_flood(post: Post, finding: Finding, later: list[tuple[Post, Finding]]) -> bool:
    return any(
        time_of(other.message_id) - time_of(post.message_id) < FLOOD_PAUSE
        and are_alike(finding, theirs)
        for other, theirs in later[-FLOODS_COMPARED:]
    )
