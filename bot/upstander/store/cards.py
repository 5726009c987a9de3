"""Where each card is, and whether Discord shows its latest state."""

from collections.abc import Collection
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, bindparam, false, func, select

from upstander.rules.cases import Card, Case
from upstander.rules.posts import VisibilityScope
from upstander.rules.sources import Source
from upstander.store.database import Row, SharedConnection, batches
from upstander.store.portable import among, random_token, upsert
from upstander.store.rows import (
    APPEAL_IS_OPEN,
    CARD_IS_OPEN,
    CARD_IS_PENDING,
    CASE_IS_OPEN,
    CASES,
    SealedStore,
    outdate_cards,
)
from upstander.store.tables import appeals, cards, cases, exposures, guilds


def _next_pending(prefer_new: bool) -> Select[*tuple[Any, ...]]:
    """New cards go worst first, and edits take turns."""
    pending = (
        select(cards.c.id)
        .where(cards.c.guild_id == bindparam("guild"), CARD_IS_PENDING, ~among(cards.c.id, "skip"))
        .limit(1)
        .correlate(None)
    )
    new = pending.where(cards.c.message_id.is_(None))
    new = new.order_by(cards.c.priority.desc().nulls_last(), cards.c.id)
    edits = pending.where(cards.c.message_id.is_(None) == false())
    edits = edits.order_by(cards.c.turn, cards.c.id)
    urgent, can_wait = (edits.where(cards.c.can_wait == each) for each in (False, True))
    lanes = [new, urgent, can_wait] if prefer_new else [urgent, new, can_wait]
    heads = [lane.scalar_subquery() for lane in lanes]
    return select(cards).where(cards.c.id == func.coalesce(*heads))


_NEXT_PENDING = {prefer_new: _next_pending(prefer_new) for prefer_new in (False, True)}
_ON_CARD = CASES.where(cases.c.card_id == bindparam("card"))
_ALL_CASES = _ON_CARD.order_by(cases.c.id)
_WORST_CASE = _ON_CARD.order_by(~CASE_IS_OPEN, cases.c.hate.desc(), cases.c.id).limit(1)
_BY_TOKEN = select(cards).filter_by(guild_id=bindparam("guild"), token=bindparam("token"))
_APPEAL = select(appeals).where(appeals.c.card_id == bindparam("card"))
_MARK_ATTEMPT = cards.update().where(cards.c.id == bindparam("card"))
_MARK_SHOWN = cards.update().where(cards.c.token == bindparam("card")).values(turn=cards.c.turn + 1)
_EXPOSURES = select(exposures).filter_by(guild_id=bindparam("guild"))
_NOTE_EXPOSURE = upsert(exposures).on_conflict_do_nothing()


class Waiting(NamedTuple):
    """An open card, as the queue lists it."""

    card: Card  # with just one of its cases
    open_cases: int


class CardStore(SealedStore):
    async def find(self, guild_id: int, token: str) -> Card | None:
        return await self._first(_BY_TOKEN, guild=guild_id, token=token)

    async def of_case(self, guild_id: int, number: int) -> Card | None:
        query = select(cards).join(cases).where(cases.c.guild_id == guild_id)
        return await self._first(query.where(cases.c.number == number))

    async def of_message(self, guild_id: int, message_id: int) -> Card | None:
        """The card of a message's latest case."""
        query = select(cards).join(cases).where(cases.c.message_id == message_id)
        query = query.where(cards.c.guild_id + 0 == guild_id, cases.c.source != Source.NAME)
        return await self._first(query.order_by(cases.c.id.desc()).limit(1))

    async def of_open_appeal(self, case: Case) -> Card | None:
        """An appeal is against all of its author's cases on a card."""
        same_act = select(cases.c.id).filter_by(author_id=case.post.author_id, card_id=case.card_id)
        appealed = select(appeals.c.card_id).where(appeals.c.case_id.in_(same_act), APPEAL_IS_OPEN)
        return await self._first(select(cards).where(cards.c.id.in_(appealed)))

    async def forget(self, card: Card) -> None:
        """Delete a card that has no cases left."""
        assert not card.cases
        await self._database.run(cards.delete().where(cards.c.id == card.id))

    async def next_pending(
        self, guild_id: int, skip: Collection[int], prefer_new: bool
    ) -> Card | None:
        """The caller takes new cards and edits in turn, so that neither starves the other."""
        return await self._first(_NEXT_PENDING[prefer_new], guild=guild_id, skip=skip)

    async def guilds_with_pending(self) -> list[int]:
        pending = select(cards.c.id).where(cards.c.guild_id == guilds.c.id, CARD_IS_PENDING)
        # Always true, but it makes the index of pending cards the closest match.
        pending = pending.where(cards.c.can_wait.in_([False, True]))
        own = select(guilds.c.id).where(self._database.is_own(guilds.c.id))
        return await self._database.scalars(own.where(pending.exists()))

    async def count_open(self, guild_id: int) -> int:
        query = select(func.count()).where(cards.c.guild_id == guild_id, CARD_IS_OPEN)
        return int(await self._database.reports.scalar(query))

    async def queue(self, guild_id: int, skip: int, limit: int) -> list[Waiting]:
        worst_first = (cards.c.priority.desc(), cards.c.id)
        in_queue = select(cards.c.id).where(cards.c.guild_id == guild_id, CARD_IS_OPEN)
        page = in_queue.order_by(*worst_first).offset(skip).limit(limit)
        open_cases = select(func.count()).where(cases.c.card_id == cards.c.id, CASE_IS_OPEN)
        query = select(cards, open_cases.label("open_cases")).where(cards.c.id.in_(page))
        reports = self._database.reports
        return [
            Waiting(await self._card(reports, row, _WORST_CASE), row.open_cases)
            for row in await reports.run(query.order_by(*worst_first))
        ]

    async def mark_attempt(self, card: Card, channel_id: int, now: datetime) -> None:
        await self._database.run(
            _MARK_ATTEMPT, card=card.id, channel_id=channel_id, attempted_at=now
        )

    async def mark_shown(self, card: Card, message_id: int, revision: int) -> None:
        await self._database.run(
            _MARK_SHOWN, card=card.token, message_id=message_id, shown_revision=revision
        )

    async def mark_announced(self, card: Card) -> None:
        await self._database.run(cards.update().filter_by(id=card.id).values(is_reopened=False))

    async def post_again(self, guild_id: int, message_ids: Collection[int]) -> None:
        """Queue again the open cards among these lost messages."""
        # With "+ 0", the index of messages is used, and not one that lists the whole server.
        in_guild = cards.c.guild_id + 0 == guild_id
        await self._requeue_open(in_guild, among(cards.c.message_id, message_ids))

    async def recall_open(self, guild_id: int, usable_channels: Collection[int]) -> None:
        """Queue again the open cards in channels that are deleted or closed to the bot."""
        in_guild = cards.c.guild_id == guild_id
        await self._requeue_open(in_guild, ~among(cards.c.channel_id, usable_channels))

    async def note_exposure(self, guild_id: int, channel_id: int, place: VisibilityScope) -> None:
        await self._database.run(
            _NOTE_EXPOSURE,
            guild_id=guild_id,
            channel_id=channel_id,
            place_id=place.channel_id,
            in_private_thread=place.in_private_thread,
        )

    async def exposures(self, guild_id: int) -> dict[int, set[VisibilityScope]]:
        """By review channel, the places whose text it has shown."""
        shown: dict[int, set[VisibilityScope]] = {}
        for row in await self._database.run(_EXPOSURES, guild=guild_id):
            place = VisibilityScope(row.place_id, row.in_private_thread)
            shown.setdefault(row.channel_id, set()).add(place)
        return shown

    async def withdraw_text(self, guild_id: int, channel_id: int, place: VisibilityScope) -> None:
        """Queue an edit of each card that may show this place's text."""
        in_place = {
            "guild_id": guild_id,
            "place_id": place.channel_id,
            "in_private_thread": place.in_private_thread,
        }
        here = select(cases.c.id).filter_by(**in_place)
        with_plea = select(appeals.c.case_id).where(appeals.c.sealed.is_not(None))
        with_text = here.where(cases.c.kept_since.is_not(None) | cases.c.id.in_(with_plea))
        await self.outdate(await self._database.reports.scalars(with_text))
        await self._database.run(exposures.delete().filter_by(channel_id=channel_id, **in_place))

    async def outdate(self, case_ids: list[int]) -> None:
        for batch in batches(case_ids):
            async with self._database.background_transaction():
                await outdate_cards(self._database, batch)

    async def _requeue_open(self, in_guild: ColumnElement[bool], lost: ColumnElement[bool]) -> None:
        is_due = CARD_IS_OPEN & cards.c.channel_id.is_not(None) & lost
        # A new token, since Discord would answer the old nonce with the lost message.
        requeue = (
            cards.update()
            .where(among(cards.c.id, "cards"), is_due)
            .values(token=random_token(), channel_id=None, message_id=None, attempted_at=None)
            .values(shown_revision=0, can_wait=False, turn=0, is_reopened=False)
        )
        due = await self._database.reports.scalars(select(cards.c.id).where(in_guild, is_due))
        for batch in batches(due):
            async with self._database.background_transaction():
                await self._database.run(requeue, cards=batch)

    async def _first(self, query: Select[*tuple[Any, ...]], **parameters: object) -> Card | None:
        async with self._database.reading():
            rows = await self._database.run(query, **parameters)
            return await self._card(self._database, rows[0], _ALL_CASES) if rows else None

    async def _card(
        self, connection: SharedConnection, row: Row, which_cases: Select[*tuple[Any, ...]]
    ) -> Card:
        on_card, appeal = await self._cases(connection, which_cases, card=row.id), None
        for appealed in () if on_card else await connection.run(_APPEAL, card=row.id):
            appeal = self._appeal(appealed)
            on_card = await self._cases(connection, CASES.where(cases.c.id == appealed.case_id))
        return Card(
            id=row.id,
            token=row.token,
            guild_id=row.guild_id,
            channel_id=row.channel_id,
            message_id=row.message_id,
            attempted_at=row.attempted_at,
            revision=row.revision,
            is_open=row.priority is not None,
            cases=tuple(on_card),
            appeal=appeal,
            kind=row.kind,
            is_quiet=row.is_quiet,
            is_reopened=row.is_reopened,
        )
