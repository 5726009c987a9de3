"""What has been scored, and the ranges of messages that have not."""

from collections.abc import Iterable, Mapping
from dataclasses import astuple, dataclass
from typing import NamedTuple

from upstander.store.database import Database


@dataclass(frozen=True, slots=True)
class Gap:
    """Messages with ids strictly between the two bounds are not yet scored."""

    guild_id: int
    channel_id: int
    after_id: int
    before_id: int
    counted_to_id: int = 0  # messages up to this one have been seen before

    @property
    def has_new_messages(self) -> bool:
        """False for missed edits, and for the overlap after a restart."""
        return self.before_id - 1 > self.counted_to_id


class Bin(NamedTuple):
    guild_id: int
    day: int
    model_id: str
    place_id: int
    bin: int


class ProgressStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(
        self, scored_to: Mapping[int, int], gaps: Iterable[Gap], counts: Mapping[Bin, int]
    ) -> None:
        """All at once: a server's mark must never pass a gap that is not saved."""
        exists = "WHERE EXISTS (SELECT 1 FROM guilds WHERE id = ?1)"
        async with self._database.transaction() as transaction:
            await transaction.run_many(
                f"INSERT INTO unscored_ranges SELECT ?1, ?2, ?3, ?4, ?5 {exists}"
                " ON CONFLICT DO UPDATE SET before_id = max(before_id, excluded.before_id)",
                [astuple(gap) for gap in gaps],
            )
            await transaction.run_many(
                f"INSERT INTO histogram SELECT ?1, ?2, ?3, ?4, ?5, ?6 {exists}"
                " ON CONFLICT DO UPDATE SET messages = messages + excluded.messages",
                [(*key, count) for key, count in counts.items()],
            )
            await transaction.run_many(
                """UPDATE guilds SET scored_to_id = max(coalesce(scored_to_id, 0), ?2),
                    watched_from_id = coalesce(watched_from_id, ?2)
                WHERE id = ?1 AND review_channel_id IS NOT NULL AND removed_at IS NULL""",
                list(scored_to.items()),
            )

    async def marks(self, guild_id: int) -> tuple[int, int] | None:
        """From which id a server is watched, and up to which it is scored."""
        rows = await self._database.run(
            "SELECT watched_from_id, scored_to_id FROM guilds WHERE id = ? AND scored_to_id",
            guild_id,
        )
        return (rows[0][0], rows[0][1]) if rows else None

    async def guilds_behind(self) -> list[int]:
        rows = await self._database.run(
            "SELECT guild_id FROM unscored_ranges UNION SELECT guild_id FROM outages"
        )
        return [row["guild_id"] for row in rows]

    async def backlog(self) -> tuple[int, int, int]:
        """How many cards, actions and gaps are pending."""
        [[cards, actions, gaps]] = await self._database.reports.run(
            """SELECT (SELECT count(*) FROM cards WHERE shown_revision < revision),
                (SELECT count(*) FROM actions WHERE state = 'pending'),
                (SELECT count(*) FROM unscored_ranges)"""
        )
        return cards, actions, gaps

    async def next_gaps(self, guild_id: int, most: int) -> list[Gap]:
        """The oldest, and no two of one channel."""
        rows = await self._database.run(
            "SELECT guild_id, channel_id, min(after_id) AS oldest, before_id, counted_to_id"
            " FROM unscored_ranges WHERE guild_id = ? GROUP BY channel_id ORDER BY oldest LIMIT ?",
            *(guild_id, most),
        )
        return [Gap(*row) for row in rows]

    async def narrow(self, gap: Gap, before_id: int | None) -> None:
        """Note a gap as read back to an id, or to its start. One that has grown is read again."""
        same = "WHERE channel_id = ? AND after_id = ? AND before_id = ?"
        key = (gap.channel_id, gap.after_id, gap.before_id)
        if before_id is None:
            await self._database.run(f"DELETE FROM unscored_ranges {same}", *key)
        else:
            await self._database.run(
                f"UPDATE unscored_ranges SET before_id = ? {same}", before_id, *key
            )
