"""Counts for tuning and statistics. A card counts once, however many cases it holds."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import ColumnElement, Table, bindparam, func, select, type_coerce

from upstander.rules.cases import Status
from upstander.rules.findings import Concern, Origin
from upstander.rules.tuning import Histogram, JudgedCard
from upstander.store.columns import Real
from upstander.store.database import DAY_SECONDS, Database
from upstander.store.portable import among
from upstander.store.tables import cases, histogram, language_samples

MOST_SAMPLES = 5000

_IS_JUDGED_FOR_HATE = (
    cases.c.is_lead
    & (cases.c.concern == Concern.HATE)
    & cases.c.status.in_([Status.CONFIRMED, Status.DISMISSED])
)
_LEADS_SINCE = (
    cases.c.is_lead
    & (cases.c.guild_id == bindparam("guild"))
    & (cases.c.created_at >= bindparam("start"))
)
_CARDS_BETWEEN = (
    select(cases.c.origin, cases.c.status, func.count())
    .where(_LEADS_SINCE, cases.c.created_at < bindparam("end"))
    .group_by(cases.c.origin, cases.c.status)
)


@dataclass(frozen=True, slots=True)
class Scope:
    """The scores that one threshold applies to."""

    guild_id: int
    model_id: str | None = None  # None: every model
    channel_ids: Collection[int] | None = None  # None: the whole server
    own_threshold: Collection[int] = ()  # channels that the threshold does not reach

    def covers(self, table: Table) -> ColumnElement[bool]:
        place = table.c.place_id
        covered = (table.c.guild_id == self.guild_id) & ~among(place, self.own_threshold)
        if self.channel_ids is not None:
            covered &= among(place, self.channel_ids)
        return covered & (table.c.model_id == self.model_id) if self.model_id else covered


class FigureStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def scores(self, scope: Scope, first_day: int) -> tuple[Histogram, int | None]:
        """The histogram, and the first day that it has anything for."""
        rows = await self._database.reports.run(
            select(histogram.c.bin, func.sum(histogram.c.messages), func.min(histogram.c.day))
            .where(scope.covers(histogram), histogram.c.day >= first_day)
            .group_by(histogram.c.bin)
        )
        return {row[0]: row[1] for row in rows}, min((row[2] for row in rows), default=None)

    async def samples(self, scope: Scope, first_day: int = 0) -> list[JudgedCard]:
        """The latest verdicts. A text that came back on several cards counts once."""
        rows = await self._database.reports.run(
            select(*cases.c["fingerprint", "hate", "status", "threshold", "origin"])
            .where(scope.covers(cases), _IS_JUDGED_FOR_HATE)
            .where(cases.c.created_at >= _start_of(first_day))
            .order_by(cases.c.created_at.desc())
            .limit(MOST_SAMPLES)
        )
        distinct = {
            fingerprint: JudgedCard(hate, status is Status.CONFIRMED, threshold, origin)
            for fingerprint, hate, status, threshold, origin in reversed(rows)
        }
        return list(distinct.values())

    async def messages(self, guild_id: int, first_day: int) -> int:
        query = select(func.sum(histogram.c.messages)).where(
            histogram.c.guild_id == guild_id, histogram.c.day >= first_day
        )
        return await self._database.reports.scalar(query) or 0

    async def not_understood(self, guild_id: int, first_day: int) -> tuple[int, int]:
        """How many sampled messages were in a language that the model lacks, and of how many."""
        query = select(language_samples).where(language_samples.c.day >= first_day)
        rows = await self._database.reports.run(query.filter_by(guild_id=guild_id))
        foreign = sum(row.messages for row in rows if not row.is_understood)
        return foreign, sum(row.messages for row in rows)

    async def cards_on(self, guild_id: int, day: int) -> Counter[tuple[Origin, Status]]:
        rows = await self._database.reports.run(
            _CARDS_BETWEEN, guild=guild_id, start=_start_of(day), end=_start_of(day + 1)
        )
        zeros = {(origin, status): 0 for origin in Origin for status in Status}
        return Counter(zeros | {(origin, status): count for origin, status, count in rows})

    async def review_seconds(self, guild_id: int, first_day: int) -> list[float]:
        """How long the latest judged cards waited."""
        return await self._database.reports.scalars(
            select(type_coerce(cases.c.decided_at - cases.c.created_at, Real))
            .where(_LEADS_SINCE, cases.c.decided_at.is_not(None))
            .order_by(cases.c.created_at.desc())
            .limit(MOST_SAMPLES),
            guild=guild_id,
            start=_start_of(first_day),
        )


def _start_of(day: int) -> datetime:
    return datetime.fromtimestamp(day * DAY_SECONDS, UTC)
