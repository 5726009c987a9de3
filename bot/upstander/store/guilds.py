"""Each server's settings. They are read for every message, so they are kept in memory too."""

from collections.abc import Callable, Collection
from datetime import datetime
from typing import Any

from sqlalchemy import Insert, Table, bindparam, func, select

from upstander.rules.policy import Policy
from upstander.store.cipher import Cipher
from upstander.store.database import Database
from upstander.store.portable import among, upsert
from upstander.store.rows import SealedStore
from upstander.store.tables import guilds

ADD_GUILD = upsert(guilds).on_conflict_do_nothing()

_DEFAULT_POLICY = Policy()


class GuildStore(SealedStore):
    def __init__(self, database: Database, cipher: Cipher) -> None:
        super().__init__(database, cipher)
        self._review_channels: dict[int, int | None] = {}
        self._policies: dict[int, Policy] = {}
        self._is_own = database.is_own(guilds.c.id)

    async def load(self) -> None:
        for row in await self._database.run(select(guilds).where(self._is_own)):
            self._review_channels[row.id] = row.review_channel_id
            if row.policy:
                self._policies[row.id] = Policy(**self._cipher.unseal(row.policy))

    def review_channel(self, guild_id: int) -> int | None:
        return self._review_channels.get(guild_id)

    async def read_review_channel(self, guild_id: int) -> int | None:
        """For another process's server, whose settings are not kept in memory."""
        query = select(guilds.c.review_channel_id).filter_by(id=guild_id, removed_at=None)
        channel_id: int | None = await self._database.scalar(query)
        return channel_id

    def policy(self, guild_id: int) -> Policy:
        return self._policies.get(guild_id, _DEFAULT_POLICY)

    async def ids(self) -> list[int]:
        """This process's servers."""
        return await self._database.scalars(select(guilds.c.id).where(self._is_own))

    async def is_empty(self) -> bool:
        """Whether no process has any server."""
        return not await self._database.run(select(guilds.c.id).limit(1))

    async def set_up(self, guild_id: int, channel_id: int, model_id: str, now_id: int) -> None:
        async with self._database.transaction():
            await self._save(
                guild_id,
                review_channel_id=channel_id,
                model_id=func.coalesce(guilds.c.model_id, model_id),
                watched_from_id=func.coalesce(guilds.c.watched_from_id, now_id),
                scored_to_id=func.coalesce(guilds.c.scored_to_id, now_id),
            )
            self._database.on_commit(lambda: self._review_channels.update({guild_id: channel_id}))

    async def change_policy(
        self, guild_id: int, changes: Callable[[Policy], dict[str, object]]
    ) -> Policy:
        """`changes` is given the latest policy, so that two admins at once lose nothing."""
        async with self._database.transaction():
            sealed = await self._database.scalar(select(guilds.c.policy).filter_by(id=guild_id))
            before = Policy(**self._cipher.unseal(sealed)) if sealed else _DEFAULT_POLICY
            policy = Policy.model_validate(dict(before) | changes(before))
            await self._save(guild_id, policy=self._cipher.seal(policy.model_dump(mode="json")))
            self._database.on_commit(lambda: self._policies.update({guild_id: policy}))
        return policy

    async def claim_greeting(self, guild_id: int, now: datetime) -> bool:
        """Return True the first time that it is called for a server."""
        add = upsert(guilds).values(id=guild_id, greeted_at=now)
        claim = add.on_conflict_do_update(
            index_elements=["id"], set_={"greeted_at": now}, where=guilds.c.greeted_at.is_(None)
        )
        return bool(await self._database.run(claim.returning(guilds.c.id)))

    async def unaware_of(self, model_id: str) -> list[int]:
        """The servers that have used another model, and have not been told of this one."""
        new = guilds.update().where(self._is_own).filter_by(model_id=None)
        await self._database.run(new.values(model_id=model_id))
        present = select(guilds.c.id).where(self._is_own, guilds.c.removed_at.is_(None))
        return await self._database.scalars(present.where(guilds.c.model_id != model_id))

    async def mark_aware(self, guild_id: int, model_id: str) -> None:
        await self._database.run(guilds.update().filter_by(id=guild_id).values(model_id=model_id))

    async def note_membership(self, present: Collection[int], now: datetime) -> None:
        """Record when a server removed the bot, and clear that for the servers that have it."""
        is_present, was_present = among(guilds.c.id, present), guilds.c.removed_at.is_(None)
        async with self._database.transaction():
            await self._database.run(
                guilds.update().where(is_present, ~was_present).values(removed_at=None)
            )
            # What is said while the bot is not invited is never caught up on.
            await self._database.run(
                guilds.update()
                .where(self._is_own, was_present, ~is_present)
                .values(removed_at=now, scored_to_id=None, watched_from_id=None)
            )

    def forget(self, guild_id: int) -> None:
        self._review_channels.pop(guild_id, None)
        self._policies.pop(guild_id, None)

    async def _save(self, guild_id: int, **values: object) -> None:
        await self._database.run(ADD_GUILD, id=guild_id)
        await self._database.run(guilds.update().filter_by(id=guild_id).values(values))


def upsert_for_guild(table: Table, column: str, merge: Callable[[Any, Any], Any]) -> Insert:
    """Add a row unless its server was deleted. If the row exists, merge the two in one column."""
    values = {each.name: bindparam(each.name, type_=each.type) for each in table.c}
    row = select(*values.values()).where(guilds.c.id == values["guild_id"])
    add = upsert(table).from_select(list(values), row)
    merged = merge(table.c[column], add.excluded[column])
    return add.on_conflict_do_update(index_elements=table.primary_key, set_={column: merged})
