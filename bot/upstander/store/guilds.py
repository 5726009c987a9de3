"""Each server's settings. They are read for every message, so they are kept in memory too."""

from collections.abc import Callable, Collection
from datetime import datetime

from upstander.rules.policy import Policy
from upstander.store.cipher import Cipher
from upstander.store.database import AMONG, Database, id_list
from upstander.store.rows import SealedStore

_DEFAULT_POLICY = Policy()


class GuildStore(SealedStore):
    def __init__(self, database: Database, cipher: Cipher) -> None:
        super().__init__(database, cipher)
        self._review_channels: dict[int, int | None] = {}
        self._policies: dict[int, Policy] = {}

    async def load(self) -> None:
        for row in await self._database.run("SELECT * FROM guilds"):
            self._review_channels[row["id"]] = row["review_channel_id"]
            if row["policy"]:
                self._policies[row["id"]] = Policy(**self._cipher.unseal(row["policy"]))

    def review_channel(self, guild_id: int) -> int | None:
        return self._review_channels.get(guild_id)

    def policy(self, guild_id: int) -> Policy:
        return self._policies.get(guild_id, _DEFAULT_POLICY)

    async def ids(self) -> list[int]:
        return [row["id"] for row in await self._database.run("SELECT id FROM guilds")]

    async def set_up(self, guild_id: int, channel_id: int, model_id: str, now_id: int) -> None:
        await self._database.run(
            """INSERT INTO guilds (id, review_channel_id, model_id, watched_from_id, scored_to_id)
            VALUES (?1, ?2, ?3, ?4, ?4) ON CONFLICT (id) DO UPDATE SET review_channel_id = ?2,
                model_id = coalesce(model_id, ?3),
                watched_from_id = coalesce(watched_from_id, ?4),
                scored_to_id = coalesce(scored_to_id, ?4)""",
            *(guild_id, channel_id, model_id, now_id),
        )
        self._review_channels[guild_id] = channel_id

    async def change_policy(
        self, guild_id: int, changes: Callable[[Policy], dict[str, object]]
    ) -> Policy:
        """`changes` is given the latest policy, so that two admins at once lose nothing."""
        async with self._database.transaction() as transaction:
            before = self.policy(guild_id)
            policy = Policy.model_validate(dict(before) | changes(before))
            await transaction.run(
                "INSERT INTO guilds (id, policy) VALUES (?, ?)"
                " ON CONFLICT (id) DO UPDATE SET policy = excluded.policy",
                *(guild_id, self._cipher.seal(policy.model_dump(mode="json"))),
            )
        self._policies[guild_id] = policy
        return policy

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

    async def unaware_of(self, model_id: str) -> list[int]:
        """The servers that have used another model, and have not been told of this one."""
        await self._database.run("UPDATE guilds SET model_id = ? WHERE model_id IS NULL", model_id)
        rows = await self._database.run(
            "SELECT id FROM guilds WHERE model_id != ? AND removed_at IS NULL", model_id
        )
        return [row["id"] for row in rows]

    async def mark_aware(self, guild_id: int, model_id: str) -> None:
        await self._database.run("UPDATE guilds SET model_id = ? WHERE id = ?", model_id, guild_id)

    async def note_membership(self, present: Collection[int], now: datetime) -> None:
        """Start the clock for servers that have removed the bot, and stop it for the others."""
        async with self._database.transaction() as transaction:
            await transaction.run(
                f"UPDATE guilds SET removed_at = NULL WHERE removed_at AND id {AMONG}",
                id_list(present),
            )
            # What is said while the bot is not invited is never caught up on.
            await transaction.run(
                "UPDATE guilds SET removed_at = ?, scored_to_id = NULL, watched_from_id = NULL"
                f" WHERE removed_at IS NULL AND id NOT {AMONG}",
                *(now.timestamp(), id_list(present)),
            )

    def forget(self, guild_id: int) -> None:
        self._review_channels.pop(guild_id, None)
        self._policies.pop(guild_id, None)
