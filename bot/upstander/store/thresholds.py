"""The log of threshold changes. What is in force is kept in memory too."""

from collections.abc import Mapping
from datetime import datetime
from sqlite3 import Row

from upstander.rules.thresholds import ChosenThresholds, Level, ThresholdKind, ThresholdSetting
from upstander.store.database import Database, to_time


class ThresholdStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._chosen: dict[int, ChosenThresholds] = {}

    async def load(self) -> None:
        for row in await self._database.run("SELECT DISTINCT guild_id FROM thresholds"):
            await self.reload(row["guild_id"])

    async def reload(self, guild_id: int) -> None:
        rows = await self._database.run(
            "SELECT * FROM thresholds WHERE guild_id = ? AND undone_by IS NULL ORDER BY id",
            guild_id,
        )
        self._chosen[guild_id] = {(s.channel_id, s.kind): s for s in map(_setting, rows)}

    def chosen(self, guild_id: int) -> ChosenThresholds:
        return self._chosen.get(guild_id, {})

    async def change(
        self,
        guild_id: int,
        channel_id: int | None,
        levels: Mapping[ThresholdKind, Level],
        model_id: str,
        set_by: int,
        now: datetime,
    ) -> None:
        async with self._database.transaction() as transaction:
            await transaction.run("INSERT OR IGNORE INTO guilds (id) VALUES (?)", guild_id)
            [[change]] = await transaction.run("SELECT coalesce(max(id), 0) + 1 FROM thresholds")
            for kind, level in levels.items():
                await transaction.insert(
                    "thresholds",
                    guild_id=guild_id,
                    change=change,
                    channel_id=channel_id,
                    kind=kind,
                    value=None if isinstance(level, str) else level,
                    preset=level if isinstance(level, str) else None,
                    model_id=model_id,
                    set_by=set_by,
                    set_at=now.timestamp(),
                )
        await self.reload(guild_id)

    async def undo(self, guild_id: int, undone_by: int) -> list[ThresholdSetting]:
        """Take back the latest change that still stands, and return it."""
        rows = await self._database.run(
            """UPDATE thresholds SET undone_by = ?2 WHERE guild_id = ?1 AND change = (
                SELECT max(change) FROM thresholds WHERE guild_id = ?1 AND undone_by IS NULL
            ) RETURNING *""",
            *(guild_id, undone_by),
        )
        await self.reload(guild_id)
        return [_setting(row) for row in rows]

    async def log(self, guild_id: int, limit: int) -> list[ThresholdSetting]:
        rows = await self._database.run(
            "SELECT * FROM thresholds WHERE guild_id = ? ORDER BY id DESC LIMIT ?", guild_id, limit
        )
        return [_setting(row) for row in rows]


def _setting(row: Row) -> ThresholdSetting:
    return ThresholdSetting(
        kind=ThresholdKind(row["kind"]),
        channel_id=row["channel_id"],
        level=row["preset"] or float(row["value"]),
        model_id=row["model_id"],
        set_by=row["set_by"],
        set_at=to_time(row["set_at"]),
        undone_by=row["undone_by"],
    )
