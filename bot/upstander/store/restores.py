"""After a backup is restored: drop its unfinished steps, and allow for what came after it."""

from sqlalchemy import func, select

from upstander.rules.actions import NOTICES, ActionKind, ActionState
from upstander.store.database import Database
from upstander.store.portable import among
from upstander.store.rows import ACTION_IS_PENDING, CASE_IS_OPEN, outdate_cards
from upstander.store.tables import actions, cards, cases, guilds, meta, restores

RESTORED = "restored"  # a name in `meta`

_NOT_TAKEN = "It was still waiting in a backup that has been restored, so it needs a new click."


class RestoreStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        # By server, the backup's time as a message id, until the review channel is searched.
        self.unsearched: dict[int, int] = {}

    async def load(self) -> None:
        is_marked = meta.c.name == RESTORED
        if await self._database.run(select(meta.c.name).where(is_marked)):
            async with self._database.transaction():
                await self._drop_pending_steps()
                await self._note_servers()
                await self._database.run(meta.delete().where(is_marked))
        due = select(restores).where(restores.c.backed_up_at_id.is_not(None))
        due = due.where(self._database.is_own(restores.c.guild_id))
        self.unsearched = {r.guild_id: r.backed_up_at_id for r in await self._database.run(due)}

    async def was_restored(self, guild_id: int) -> bool:
        query = select(restores.c.guild_id).filter_by(guild_id=guild_id)
        return bool(await self._database.run(query))

    async def skip_numbers(self, guild_id: int, last_used: int) -> None:
        """Renumber the cases opened since the restore, none of which a card has shown yet."""
        run, in_guild = self._database.run, restores.c.guild_id == guild_id
        async with self._database.transaction():
            known = await self._database.scalar(select(restores.c.last_number).where(in_guild))
            if known is None or last_used <= known:
                return
            theirs = cases.update().where(cases.c.guild_id == guild_id)
            # By way of negative numbers, since no two cases may ever share one.
            await run(theirs.where(cases.c.number > known).values(number=-cases.c.number))
            shifted = last_used - known - cases.c.number
            await run(theirs.where(cases.c.number < 0).values(number=shifted))
            await run(restores.update().where(in_guild).values(last_number=last_used))

    async def adopt(self, guild_id: int, token: str, channel_id: int, message_id: int) -> bool:
        """Have a card in the channel show what the database holds. False if it holds nothing."""
        return bool(
            await self._database.run(
                cards.update()
                .filter_by(guild_id=guild_id, token=token)
                .values(channel_id=channel_id, message_id=message_id)
                .values(revision=cards.c.revision + 1, can_wait=False)
                .returning(cards.c.id)
            )
        )

    async def mark_searched(self, guild_id: int) -> None:
        done = restores.update().filter_by(guild_id=guild_id).values(backed_up_at_id=None)
        await self._database.run(done)
        self.unsearched.pop(guild_id, None)

    async def _drop_pending_steps(self) -> None:
        """Each may have been carried out and undone since. Only lifting a hold can do no harm."""
        run = self._database.run
        is_dropped = actions.c.kind.not_in([ActionKind.RELEASE, ActionKind.RELEASE_ON_RETURN])
        await run(actions.delete().where(ACTION_IS_PENDING, actions.c.kind.in_(NOTICES)))
        fail = actions.update().where(ACTION_IS_PENDING, is_dropped)
        await run(fail.values(state=ActionState.FAILED, note=_NOT_TAKEN))
        answered = select(cases.c.id).where(CASE_IS_OPEN, cases.c.answer_id.is_not(None))
        failed = select(actions.c.case_id).where(actions.c.note == _NOT_TAKEN)
        ids = await self._database.scalars(answered.union(failed))
        await run(cases.update().where(among(cases.c.id, ids), CASE_IS_OPEN).values(answer_id=None))
        # Or the part of an answer that was done would confirm its case later.
        still_open = select(cases.c.id).where(among(cases.c.id, ids), CASE_IS_OPEN)
        deletes = actions.update().filter_by(kind=ActionKind.DELETE, state=ActionState.DONE)
        await run(deletes.where(actions.c.case_id.in_(still_open)).values(is_undone=True))
        await outdate_cards(self._database, ids)

    async def _note_servers(self) -> None:
        last_case = select(func.max(cases.c.number)).where(cases.c.guild_id == guilds.c.id)
        before = select(restores.c.last_number).where(restores.c.guild_id == guilds.c.id)
        servers = await self._database.run(
            select(
                guilds.c.id,
                last_case.scalar_subquery(),
                before.scalar_subquery(),
                guilds.c.scored_to_id,
            ).where(guilds.c.review_channel_id.is_not(None))
        )
        await self._database.run(restores.delete())
        await self._database.run_many(
            restores.insert(),
            [
                {
                    "guild_id": guild_id,
                    "last_number": max(last or 0, skipped or 0),
                    "backed_up_at_id": scored_to_id or 0,
                }
                for guild_id, last, skipped, scored_to_id in servers
            ],
        )
