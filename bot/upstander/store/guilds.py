"""Each server's settings. They are read for every message, so they are kept in memory too."""

from datetime import datetime

from upstander.rules.records import Threshold
from upstander.store.database import Database, to_time


class GuildStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._review_channels: dict[int, int | None] = {}
        self._thresholds: dict[int, Threshold] = {}

    async def load(self) -> None:
        for row in await self._database.run("SELECT id, review_channel_id FROM guilds"):
            self._review_channels[row["id"]] = row["review_channel_id"]
        for row in await self._database.run(
            "SELECT * FROM thresholds WHERE kind = 'flag' AND channel_id IS NULL ORDER BY id"
        ):
            self._thresholds[row["guild_id"]] = Threshold(
                row["value"], row["model_id"], row["set_by"], to_time(row["set_at"])
            )

    def review_channel(self, guild_id: int) -> int | None:
        return self._review_channels.get(guild_id)

    def last_threshold(self, guild_id: int) -> Threshold | None:
        """The latest saved threshold, whichever model it was for."""
        return self._thresholds.get(guild_id)

    async def set_review_channel(self, guild_id: int, channel_id: int) -> None:
        await self._database.run(
            "INSERT INTO guilds (id, review_channel_id) VALUES (?, ?)"
            " ON CONFLICT (id) DO UPDATE SET review_channel_id = excluded.review_channel_id",
            guild_id,
            channel_id,
        )
        self._review_channels[guild_id] = channel_id

    async def set_threshold(
        self, guild_id: int, value: float, model_id: str, set_by: int | None, now: datetime
    ) -> None:
        async with self._database.transaction() as transaction:
            await transaction.run("INSERT OR IGNORE INTO guilds (id) VALUES (?)", guild_id)
            await transaction.run(
                "INSERT INTO thresholds (guild_id, kind, value, model_id, set_by, set_at)"
                " VALUES (?, 'flag', ?, ?, ?, ?)",
                *(guild_id, value, model_id, set_by, now.timestamp()),
            )
        self._thresholds[guild_id] = Threshold(value, model_id, set_by, now)

    async def claim_greeting(self, guild_id: int, now: datetime) -> bool:
        """Return True the first time that it is called for a server."""
        return bool(
            await self._database.run(
                "INSERT INTO guilds (id, greeted_at) VALUES (?, ?) ON CONFLICT (id) DO UPDATE"
                " SET greeted_at = excluded.greeted_at WHERE greeted_at IS NULL RETURNING id",
                guild_id,
                now.timestamp(),
            )
        )
