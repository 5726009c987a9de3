"""The log of threshold changes. What is in force is kept in memory too."""

from collections.abc import Sequence

from sqlalchemy import func, select

from upstander.rules.thresholds import ChosenThresholds, ThresholdSetting
from upstander.store.database import Database, Row
from upstander.store.guilds import ADD_GUILD
from upstander.store.tables import thresholds


class ThresholdStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._chosen: dict[int, ChosenThresholds] = {}

    async def load(self) -> None:
        is_own = self._database.is_own(thresholds.c.guild_id)
        query = select(thresholds.c.guild_id).where(is_own).distinct()
        for guild_id in await self._database.scalars(query):
            self._chosen[guild_id] = await self._read(guild_id)

    async def reload(self, guild_id: int) -> None:
        async with self._database.transaction():
            chosen = await self._read(guild_id)
            self._database.on_commit(lambda: self._chosen.update({guild_id: chosen}))

    def chosen(self, guild_id: int) -> ChosenThresholds:
        return self._chosen.get(guild_id, {})

    async def change(self, guild_id: int, settings: Sequence[ThresholdSetting]) -> None:
        """Save the settings as one change, which is undone as a whole."""
        async with self._database.transaction():
            await self._database.run(ADD_GUILD, id=guild_id)
            change = (await self._database.scalar(select(func.max(thresholds.c.id))) or 0) + 1
            for setting in settings:
                level = setting.level
                await self._database.run(
                    thresholds.insert(),
                    guild_id=guild_id,
                    change=change,
                    channel_id=setting.channel_id,
                    kind=setting.kind,
                    value=None if isinstance(level, str) else level,
                    preset=level if isinstance(level, str) else None,
                    model_id=setting.model_id,
                    set_by=setting.set_by,
                    set_at=setting.set_at,
                )
            await self.reload(guild_id)

    async def undo(self, guild_id: int, undone_by: int) -> list[ThresholdSetting]:
        """Take back the latest change that still stands, and return it."""
        latest = select(func.max(thresholds.c.change)).filter_by(guild_id=guild_id, undone_by=None)
        async with self._database.transaction():
            rows = await self._database.run(
                thresholds.update()
                .filter_by(guild_id=guild_id, change=await self._database.scalar(latest))
                .values(undone_by=undone_by)
                .returning(thresholds)
            )
            await self.reload(guild_id)
        return [_setting(row) for row in rows]

    async def log(self, guild_id: int, limit: int) -> list[ThresholdSetting]:
        query = select(thresholds).filter_by(guild_id=guild_id).order_by(thresholds.c.id.desc())
        return [_setting(row) for row in await self._database.run(query.limit(limit))]

    async def _read(self, guild_id: int) -> ChosenThresholds:
        query = select(thresholds).filter_by(guild_id=guild_id, undone_by=None)
        rows = await self._database.run(query.order_by(thresholds.c.id))
        return {(row.channel_id, row.kind): _setting(row) for row in rows}


def _setting(row: Row) -> ThresholdSetting:
    return ThresholdSetting(
        kind=row.kind,
        channel_id=row.channel_id,
        level=row.preset or row.value,
        model_id=row.model_id,
        set_by=row.set_by,
        set_at=row.set_at,
        undone_by=row.undone_by,
    )
