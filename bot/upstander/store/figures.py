"""Counts for tuning and statistics. A card counts once, however many cases it holds."""

from collections import Counter
from dataclasses import dataclass

from upstander.rules.cases import Status
from upstander.rules.findings import Origin
from upstander.rules.tuning import BINS, Histogram, JudgedCard
from upstander.store.database import AMONG, DAY_SECONDS, Database, id_list

MOST_SAMPLES = 5000

_LEADS = "cases INDEXED BY cases_for_reports WHERE is_lead = 1"


@dataclass(frozen=True, slots=True)
class Scope:
    """The scores that one threshold applies to."""

    guild_id: int
    model_id: str
    channel_id: int | None
    own_threshold: tuple[int, ...]  # channels that the server's threshold does not reach

    @property
    def condition(self) -> str:
        return (
            f"guild_id = ? AND model_id = ? AND place_id {'' if self.channel_id else 'NOT'} {AMONG}"
        )

    @property
    def values(self) -> tuple[object, ...]:
        places = [self.channel_id] if self.channel_id else self.own_threshold
        return self.guild_id, self.model_id, id_list(places)


class FigureStore:
    def __init__(self, database: Database) -> None:
        self._reports = database.reports

    async def scores(self, scope: Scope, first_day: int) -> tuple[Histogram, int | None]:
        """The histogram, and the first day that it has anything for."""
        rows = await self._reports.run(
            "SELECT bin, sum(messages), min(day) FROM histogram"
            f" WHERE {scope.condition} AND day >= ? GROUP BY bin",
            *scope.values,
            first_day,
        )
        return {row[0]: row[1] for row in rows}, min((row[2] for row in rows), default=None)

    async def judged(self, scope: Scope, first_day: int) -> dict[tuple[bool, bool], Counter[int]]:
        """Histograms of judged cards, by whether they were flagged and whether confirmed."""
        rows = await self._reports.run(
            f"""SELECT CAST(hate * {BINS} + 1e-6 AS INTEGER) * 4 + (origin = 'flag') * 2
                + (status = 'confirmed'), count(*)
            FROM {_LEADS} AND {scope.condition} AND created_at >= ? AND concern = 'hate'
            AND status IN ('confirmed', 'dismissed') GROUP BY 1""",
            *scope.values,
            first_day * DAY_SECONDS,
        )
        both = (False, True)
        judged = {(flag, hate): Counter[int]() for flag in both for hate in both}
        for key, count in rows:
            judged[bool(key & 2), bool(key & 1)][key // 4] = count
        return judged

    async def samples(self, scope: Scope) -> list[JudgedCard]:
        """The latest verdicts. A text that came back on several cards counts once."""
        rows = await self._reports.run(
            f"""SELECT fingerprint, hate, status, threshold, origin
            FROM {_LEADS} AND {scope.condition} AND concern = 'hate'
            AND status IN ('confirmed', 'dismissed') ORDER BY created_at DESC LIMIT ?""",
            *scope.values,
            MOST_SAMPLES,
        )
        distinct = {
            fingerprint: JudgedCard(hate, status == Status.CONFIRMED, threshold, Origin(origin))
            for fingerprint, hate, status, threshold, origin in reversed(rows)
        }
        return list(distinct.values())

    async def messages(self, guild_id: int, first_day: int) -> int:
        [[count]] = await self._reports.run(
            "SELECT total(messages) FROM histogram WHERE guild_id = ? AND day >= ?",
            *(guild_id, first_day),
        )
        return int(count)

    async def cards_on(self, guild_id: int, day: int) -> Counter[tuple[Origin, Status]]:
        kinds = [(origin, status) for origin in Origin for status in Status]
        rows = await self._reports.run(
            f"SELECT origin, status, count(*) FROM {_LEADS}"
            " AND guild_id = ? AND created_at >= ? AND created_at < ? GROUP BY 1, 2",
            *(guild_id, day * DAY_SECONDS, (day + 1) * DAY_SECONDS),
        )
        counts = {(origin, status): count for origin, status, count in rows}
        return Counter({kind: counts.get(kind, 0) for kind in kinds})

    async def review_seconds(self, guild_id: int, first_day: int) -> list[float]:
        """How long the latest judged cards waited."""
        rows = await self._reports.run(
            f"SELECT decided_at - created_at FROM {_LEADS} AND guild_id = ? AND created_at >= ?"
            " AND decided_at IS NOT NULL ORDER BY created_at DESC LIMIT ?",
            *(guild_id, first_day * DAY_SECONDS, MOST_SAMPLES),
        )
        return [row[0] for row in rows]
