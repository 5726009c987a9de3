"""Forget: text that is old or that its author has erased, and servers that removed the bot."""

from datetime import datetime, timedelta
from functools import partial
from typing import Any

from sqlalchemy import ColumnElement, Table, bindparam, exists, func, or_, select

from upstander.rules.actions import SANCTIONS, ActionKind
from upstander.store.database import BATCH_ROWS, Database, batches, day_of
from upstander.store.portable import among, constant, random_fingerprint
from upstander.store.rows import (
    ACTION_IS_PENDING,
    APPEAL_IS_OPEN,
    CASE_IS_OPEN,
    holds_words_of,
    outdate_cards,
)
from upstander.store.tables import (
    actions,
    appeals,
    cards,
    cases,
    guilds,
    histogram,
    language_samples,
    pictures,
)

ERASURE_WAITS = timedelta(days=7)
HISTOGRAM_DAYS = 90

_OWN_CASE = cases.c.id == appeals.c.case_id
_HAS_OPEN_APPEAL = exists().where(_OWN_CASE, APPEAL_IS_OPEN)
# A sanction or its notice that is still to come needs the moderator's reason.
_HAS_STEPS_LEFT = exists().where(
    actions.c.case_id == cases.c.id,
    ACTION_IS_PENDING,
    actions.c.kind.in_([constant(kind) for kind in (*SANCTIONS, ActionKind.TELL_SANCTION)]),
)
_IS_SETTLED = ~CASE_IS_OPEN & ~_HAS_OPEN_APPEAL & ~_HAS_STEPS_LEFT


def _erasure_is_due(now: datetime | ColumnElement[datetime]) -> ColumnElement[bool]:
    return cases.c.erase_by.is_not(None) & ((cases.c.erase_by <= now) | _IS_SETTLED)


def _expired(guild_id: Any, cutoff: Any, last_day: Any) -> list[ColumnElement[bool]]:
    """What is too old among a server's cases, appeals and histogram."""
    in_guild = cases.c.guild_id == guild_id
    appeal_in_guild = exists().where(_OWN_CASE, in_guild).correlate(appeals)
    return [
        in_guild & (cases.c.kept_since <= cutoff),
        appeals.c.sealed.is_not(None) & (appeals.c.created_at <= cutoff) & appeal_in_guild,
        (histogram.c.guild_id == guild_id) & (histogram.c.day <= last_day),
    ]


_EXPIRED = _expired(bindparam("guild_id"), bindparam("cutoff"), bindparam("last_day"))
_HAS_EXPIRED = select(or_(*(exists().where(condition) for condition in _EXPIRED)))


class Retention:
    """Each job changes its rows in short transactions, so that clicks are saved in between."""

    def __init__(self, database: Database) -> None:
        self._database = database
        is_due = _erasure_is_due(bindparam("now")) & database.is_own(cases.c.guild_id)
        self._any_due = select(exists().where(is_due))

    async def request_erasure(self, author_id: int, now: datetime) -> tuple[int, int]:
        """Erase a member's text in every server. Return how many cases are done, and waiting."""
        database, asked = self._database, 0
        own = select(cases.c.id).where(holds_words_of(author_id))
        # Other members' cards quote the message that they answered.
        replies = select(cases.c.id).where(cases.c.reply_author_id == author_id)
        with database.across_servers():
            for batch in batches(await database.reports.scalars(own)):
                async with database.background_transaction():
                    which = among(cases.c.id, batch)
                    asked += await self._mark_for_erasure(which, now + ERASURE_WAITS)
            await database.in_batches(replies, self._forget_replied_to)
            await self.erase_due(now)
        waiting = len(await database.reports.run(own.where(cases.c.erase_by.is_not(None))))
        return max(0, asked - waiting), waiting

    async def erase_due(self, now: datetime) -> None:
        """Carry out the requests that have no verdict left to wait for, or no time."""
        is_own = self._database.is_own(cases.c.guild_id)
        is_asked = appeals.c.erase_by.is_not(None) & exists().where(_OWN_CASE, is_own)
        await self._drop_appeals(is_asked & ((appeals.c.erase_by <= now) | ~APPEAL_IS_OPEN))
        due = select(cases.c.id).where(_erasure_is_due(now), is_own)
        await self._database.in_batches(due, partial(self._drop_text, erased_at=now))
        await self._database.clear_log()

    async def erase_judged(self, now: datetime) -> None:
        """Like `erase_due`, but only one quick read unless a case is due."""
        if await self._database.scalar(self._any_due, now=now):
            await self.erase_due(now)

    async def expire(self, guild_id: int, older_than: datetime, now: datetime) -> None:
        last_day = day_of(now) - HISTOGRAM_DAYS
        if not await self._database.scalar(
            _HAS_EXPIRED, guild_id=guild_id, cutoff=older_than, last_day=last_day
        ):
            return
        old_case, old_appeal, old_count = _expired(guild_id, older_than, last_day)
        old = select(cases.c.id).where(old_case)
        await self._database.in_batches(old, partial(self._drop_text, erased_at=None))
        await self._drop_appeals(old_appeal)
        # A day that has a sample has a histogram too, so the test above covers both.
        old_samples = language_samples.delete().where(language_samples.c.day <= last_day)
        await self._database.run(old_samples.filter_by(guild_id=guild_id))
        await self._delete(histogram, old_count)
        await self._database.clear_log()

    async def purge_removed(self, before: datetime) -> list[int]:
        """Delete all that is known of the servers that removed the bot before this time."""
        is_gone = (guilds.c.removed_at <= before) & self._database.is_own(guilds.c.id)
        gone = select(guilds.c.id).where(is_gone)
        # A card is deleted with its cases, and an incident's card may have hundreds.
        await self._delete(cards, cards.c.guild_id.in_(gone) & (cards.c.size == 1))
        await self._delete(cards, cards.c.guild_id.in_(gone), at_once=5)
        await self._delete(histogram, histogram.c.guild_id.in_(gone))
        purged = await self._database.scalars(guilds.delete().where(is_gone).returning(guilds.c.id))
        if purged:
            self._database.note_erasure()
            await self._database.clear_log()
        return purged

    async def _mark_for_erasure(self, which: ColumnElement[bool], deadline: datetime) -> int:
        """Return how many of these cases still have text."""
        run, has_text = self._database.run, cases.c.kept_since.is_not(None)
        mark = cases.update().where(which, has_text)
        await run(mark.where(cases.c.erase_by.is_(None)).values(erase_by=deadline))
        await run(cases.update().where(which, ~has_text).values(fingerprint=random_fingerprint()))
        expired = select(cases.c.id).where(which, ~has_text)
        drop_hashes = pictures.delete().where(pictures.c.case_id.in_(expired))
        if await run(drop_hashes.returning(pictures.c.case_id)):
            self._database.note_erasure()
        await run(
            appeals.update()
            .where(appeals.c.case_id.in_(select(cases.c.id).where(which)))
            .where(appeals.c.sealed.is_not(None), appeals.c.erase_by.is_(None))
            .values(erase_by=deadline)
        )
        return int(await self._database.scalar(select(func.count()).where(which, has_text)))

    async def _forget_replied_to(self, case_ids: list[int]) -> None:
        forget = cases.update().values(reply_to_id=None, reply_author_id=None)
        await self._database.run(forget.where(among(cases.c.id, case_ids)))
        await outdate_cards(self._database, case_ids)

    async def _drop_text(self, case_ids: list[int], erased_at: datetime | None) -> None:
        drop = cases.update().values(
            sealed=None, kept_since=None, erase_by=None, reply_to_id=None, reply_author_id=None
        )
        if erased_at:  # expired text keeps its fingerprint, so that a dismissal still counts
            drop = drop.values(fingerprint=random_fingerprint(), erased_at=erased_at)
        await self._database.run(drop.where(among(cases.c.id, case_ids)))
        drop_pictures = (
            pictures.delete() if erased_at else pictures.update().values(sealed_preview=None)
        )
        await self._database.run(drop_pictures.where(among(pictures.c.case_id, case_ids)))
        # A moderator's reason may quote the text.
        drop_reasons = actions.update().where(among(actions.c.case_id, case_ids))
        await self._database.run(drop_reasons.values(sealed=None))
        await outdate_cards(self._database, case_ids, can_wait=not erased_at)
        self._database.note_erasure()

    async def _drop_appeals(self, condition: ColumnElement[bool]) -> None:
        async def drop_text(ids: list[int]) -> None:
            drop = appeals.update().where(among(appeals.c.id, ids)).values(sealed=None)
            case_ids = await self._database.scalars(drop.returning(appeals.c.case_id))
            await outdate_cards(self._database, case_ids)
            self._database.note_erasure()

        due = select(appeals.c.id).where(appeals.c.sealed.is_not(None), condition)
        await self._database.in_batches(due.order_by(appeals.c.created_at), drop_text)

    async def _delete(
        self, table: Table, condition: ColumnElement[bool], at_once: int = BATCH_ROWS
    ) -> None:
        batch = select(*table.primary_key).where(condition).limit(at_once)
        delete = table.delete().filter_by(**{c.name: bindparam(c.name) for c in table.primary_key})
        while keys := await self._database.reports.run(batch):
            async with self._database.background_transaction():
                await self._database.run_many(delete, [key._asdict() for key in keys])
