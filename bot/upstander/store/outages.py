"""Outages that a server's moderators have not been told of yet."""

from typing import NamedTuple

from sqlalchemy import bindparam, select

from upstander.store.database import Database
from upstander.store.guilds import upsert_for_guild
from upstander.store.portable import least
from upstander.store.tables import outages

_NOTE = upsert_for_guild(outages, "since_id", least)
_UNTOLD = select(outages).filter_by(guild_id=bindparam("guild")).order_by(outages.c.channel_id)


class Outage(NamedTuple):
    since_id: int
    unread_channels: list[int]


class OutageStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def note(self, guild_id: int, since_id: int, unread_channel: int = 0) -> None:
        await self._database.run(
            _NOTE, guild_id=guild_id, channel_id=unread_channel, since_id=since_id
        )

    async def untold(self, guild_id: int) -> Outage | None:
        rows = await self._database.run(_UNTOLD, guild=guild_id)
        if not rows:
            return None
        unread = [row.channel_id for row in rows if row.channel_id]
        return Outage(min(row.since_id for row in rows), unread)

    async def mark_told(self, guild_id: int) -> None:
        await self._database.run(outages.delete().filter_by(guild_id=guild_id))
