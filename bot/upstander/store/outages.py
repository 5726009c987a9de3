"""Outages that a server's moderators have not been told of yet."""

from typing import NamedTuple

from upstander.store.database import Database


class Outage(NamedTuple):
    since_id: int
    unread_channels: list[int]


class OutageStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def note(self, guild_id: int, since_id: int, unread_channel: int = 0) -> None:
        await self._database.run(
            "INSERT INTO outages SELECT id, ?2, ?3 FROM guilds WHERE id = ?1"
            " ON CONFLICT DO UPDATE SET since_id = ?3 WHERE ?3 < since_id",
            *(guild_id, unread_channel, since_id),
        )

    async def untold(self, guild_id: int) -> Outage | None:
        rows = await self._database.run(
            "SELECT * FROM outages WHERE guild_id = ? ORDER BY channel_id", guild_id
        )
        if not rows:
            return None
        unread = [row["channel_id"] for row in rows if row["channel_id"]]
        return Outage(min(row["since_id"] for row in rows), unread)

    async def mark_told(self, guild_id: int) -> None:
        await self._database.run("DELETE FROM outages WHERE guild_id = ?", guild_id)
