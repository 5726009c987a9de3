"""What has been scored, and the ranges of messages that have not."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from operator import add
from typing import NamedTuple

from sqlalchemy import bindparam, case, func, select, union

from upstander.rules.actions import ActionKind
from upstander.rules.gaps import Gap, merge_gaps
from upstander.store.columns import Id
from upstander.store.database import Database
from upstander.store.guilds import upsert_for_guild
from upstander.store.portable import greatest, least
from upstander.store.rows import ACTION_IS_PENDING, CARD_IS_PENDING
from upstander.store.tables import (
    actions,
    guilds,
    histogram,
    language_samples,
    outages,
    unscored_ranges,
)

_ADD_GAP = upsert_for_guild(unscored_ranges, "before_id", greatest)
_GAPS = select(unscored_ranges).filter_by(guild_id=bindparam("guild"))
_ADD_COUNT = upsert_for_guild(histogram, "messages", add)
_ADD_SAMPLE = upsert_for_guild(language_samples, "messages", add)
_MARK = bindparam("mark", type_=Id)
_NOW = bindparam("now", type_=Id)
_ADVANCE_MARK = (
    guilds.update()
    .where(guilds.c.id == bindparam("guild"))
    .where(guilds.c.review_channel_id.is_not(None), guilds.c.removed_at.is_(None))
    .values(
        # A mark moves back only if it lies in the future, as after a jump of the clock.
        scored_to_id=case(
            (guilds.c.scored_to_id.between(_MARK, _NOW), guilds.c.scored_to_id), else_=_MARK
        ),
        watched_from_id=least(func.coalesce(guilds.c.watched_from_id, _MARK), _NOW),
    )
)
_MARKS = select(guilds.c.watched_from_id, guilds.c.scored_to_id).where(
    guilds.c.id == bindparam("guild"), guilds.c.scored_to_id > 0
)
_COUNT = select(func.count())
_IS_DUE = ACTION_IS_PENDING & (actions.c.kind != ActionKind.RELEASE_ON_RETURN)
_BACKLOG = select(
    _COUNT.where(CARD_IS_PENDING).label("cards"),
    _COUNT.where(_IS_DUE).label("actions"),
    _COUNT.select_from(unscored_ranges).label("gaps"),
)


class Bin(NamedTuple):
    guild_id: int
    day: int
    model_id: str
    place_id: int
    bin: int


class LanguageSample(NamedTuple):
    guild_id: int
    day: int
    is_understood: bool


class ProgressStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(
        self,
        scored_to: Mapping[int, int],
        gaps: Iterable[Gap],
        counts: Mapping[Bin, int],
        now_id: int,
        samples: Mapping[LanguageSample, int] = {},
    ) -> None:
        """All at once: a server's mark must never pass a gap that is not saved."""
        bins = [key._asdict() | {"messages": count} for key, count in counts.items()]
        sampled = [key._asdict() | {"messages": count} for key, count in samples.items()]
        marks = [{"guild": each, "mark": mark, "now": now_id} for each, mark in scored_to.items()]
        async with self._database.transaction():
            await self._database.run_many(_ADD_GAP, [asdict(gap) for gap in gaps])
            await self._database.run_many(_ADD_COUNT, bins)
            await self._database.run_many(_ADD_SAMPLE, sampled)
            await self._database.run_many(_ADVANCE_MARK, marks)

    async def save_missed(self, guild_id: int, gaps: list[Gap], from_id: int, to_id: int) -> None:
        """Save all the gaps up to `to_id`, so that no later start looks behind `from_id` again."""
        marks = {
            "watched_from_id": greatest(guilds.c.watched_from_id, from_id),
            "scored_to_id": greatest(guilds.c.scored_to_id, to_id),
        }
        async with self._database.transaction():
            await self._database.run_many(_ADD_GAP, [asdict(gap) for gap in gaps])
            await self._database.run(
                guilds.update()
                .where(guilds.c.id == guild_id, guilds.c.scored_to_id > 0)
                .values(marks)
            )

    async def marks(self, guild_id: int) -> tuple[int, int] | None:
        """From which id a server is watched, and up to which it is scored."""
        rows = await self._database.run(_MARKS, guild=guild_id)
        return (rows[0].watched_from_id, rows[0].scored_to_id) if rows else None

    async def guilds_behind(self) -> list[int]:
        query = union(select(unscored_ranges.c.guild_id), select(outages.c.guild_id))
        return list(filter(self._database.shards.has, await self._database.scalars(query)))

    async def backlog(self) -> tuple[int, int, int]:
        """How many cards, actions and gaps are pending, in all processes together."""
        [[cards, due_actions, gaps]] = await self._database.reports.run(_BACKLOG)
        return cards, due_actions, gaps

    async def next_gaps(self, guild_id: int) -> list[Gap]:
        """Each channel's oldest gap, oldest first. Those that overlap are joined."""
        gaps = await self._gaps(guild_id)
        if len(merge_gaps(gaps)) < len(gaps):
            async with self._database.transaction():
                gaps = merge_gaps(await self._gaps(guild_id))
                await self._database.run(unscored_ranges.delete().filter_by(guild_id=guild_id))
                await self._database.run_many(_ADD_GAP, [asdict(gap) for gap in gaps])
        oldest: dict[int, Gap] = {}
        for gap in sorted(gaps, key=lambda each: (each.after_id, each.channel_id)):
            oldest.setdefault(gap.channel_id, gap)
        return list(oldest.values())

    async def _gaps(self, guild_id: int) -> list[Gap]:
        rows = await self._database.run(_GAPS, guild=guild_id)
        return [Gap(**row._asdict()) for row in rows]

    async def narrow(self, gap: Gap, before_id: int | None) -> None:
        """Note a gap as read back to an id, or to its start. One that has grown is read again."""
        same = {"channel_id": gap.channel_id, "after_id": gap.after_id, "before_id": gap.before_id}
        if before_id is None:
            await self._database.run(unscored_ranges.delete().filter_by(**same))
        else:
            shrink = unscored_ranges.update().values(before_id=before_id)
            await self._database.run(shrink.filter_by(**same))
