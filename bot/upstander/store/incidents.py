"""Find the card that a case joins, and move cases between cards."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import ColumnElement, bindparam, exists, func, select

from upstander.rules.cases import Card, CardKind
from upstander.rules.findings import Finding
from upstander.rules.incidents import (
    CARDS_COMPARED,
    GATHERED,
    LARGEST_INCIDENT,
    QUIET_TIME,
    RAID_ACCOUNTS,
    GrowingCard,
    Neighbours,
    Placement,
    kind_of,
    place,
    seems_to_object,
    when_written,
)
from upstander.rules.posts import Post
from upstander.rules.similarity import denies, has_negation
from upstander.rules.snowflakes import first_id_at
from upstander.store.portable import among
from upstander.store.rows import (
    ADD_CARD,
    CARD_IS_OPEN,
    CASE_IS_OPEN,
    SealedStore,
    outdate_cards_by_id,
)
from upstander.store.tables import cards, cases

_TEXTS_COMPARED = 50

_IS_UNANSWERED = CASE_IS_OPEN & cases.c.answer_id.is_(None)
_HAS_ROOM = cards.c.size < LARGEST_INCIDENT
# Catching up opens cases in minutes that were written hours apart. An edit keeps its old id.
_WAS_WRITTEN_NEAR = cases.c.message_id.between(bindparam("first_id"), bindparam("last_id")) | (
    cases.c.is_edit & cases.c.created_at.between(bindparam("first_at"), bindparam("last_at"))
)
_GROWING = select(cards.c.id).where(
    cards.c.guild_id == bindparam("guild"),
    CARD_IS_OPEN,
    cards.c.grown_at > bindparam("since"),
    exists().where(cases.c.card_id == cards.c.id, _WAS_WRITTEN_NEAR).correlate(cards),
)
_WORST_OPEN_CASE = (
    select(cases.c.id)
    .where(cases.c.card_id == cards.c.id, CASE_IS_OPEN)
    .order_by(cases.c.hate.desc())
    .limit(1)
    .correlate(cards)
    .scalar_subquery()
)
_KIND = select(cards.c.kind).where(cards.c.id == cases.c.card_id).label("kind")
_GROWING_LEADS = (
    select(cases, _KIND)
    .where(
        cases.c.id.in_(
            _GROWING.with_only_columns(_WORST_OPEN_CASE)
            .where(_HAS_ROOM, (cards.c.kind == CardKind.MEMBER) == bindparam("of_members"))
            .order_by(cards.c.grown_at.desc(), cards.c.id.desc())
            .limit(CARDS_COMPARED)
        )
    )
    .order_by(cases.c.id.desc())
)
_OWN_CARD = (
    select(cards.c.id, cards.c.kind)
    .join(cases)
    .where(cases.c.author_id == bindparam("author"), cases.c.guild_id == bindparam("guild"))
    .where(CASE_IS_OPEN, cases.c.created_at > bindparam("since"), _WAS_WRITTEN_NEAR)
    .where(cards.c.grown_at.is_not(None), _HAS_ROOM)
    .order_by(cases.c.number.desc())
    .limit(1)
)
_AUTHORS_ON = (
    select(cases.c.author_id)
    .where(among(cases.c.card_id, "cards"), _IS_UNANSWERED)
    .distinct()
    .limit(RAID_ACCOUNTS)
)
_LATEST = (
    select(cases)
    .where(cases.c.guild_id == bindparam("guild"))
    .order_by(cases.c.number.desc())
    .limit(_TEXTS_COMPARED)
)
_AUTHORS_OF_MESSAGE = select(cases.c.author_id).where(cases.c.message_id == bindparam("message"))
_ON_THIS_CARD = cases.c.card_id == cards.c.id
_RECOUNT = (
    cards.update()
    .where(among(cards.c.id, "cards"))
    .values(size=select(func.count()).where(_ON_THIS_CARD).scalar_subquery())
)


class IncidentStore(SealedStore):
    async def place(self, post: Post, finding: Finding, now: datetime) -> Placement:
        run, guild_id, written = self._database.run, post.guild_id, when_written(post, now)
        near = {
            "guild": guild_id,
            "since": now - QUIET_TIME,
            "first_at": written - QUIET_TIME,
            "last_at": written + QUIET_TIME,
            "first_id": first_id_at(written - QUIET_TIME),
            "last_id": first_id_at(written + QUIET_TIME),
        }
        kind = kind_of(post, seems_to_object(post, finding), written)
        if kind is CardKind.NEWCOMER and has_negation(finding):
            latest = (self._finding(row)[0] for row in await run(_LATEST, guild=guild_id))
            kind = kind_of(post, any(denies(finding, other) for other in latest), written)
        if kind is CardKind.NEWCOMER and await self._answers_a_case(post):
            kind = CardKind.OBJECTOR
        own = None
        if not post.is_webhook:
            for row in await run(_OWN_CARD, author=post.author_id, **near):
                own = (row.id, row.kind)
        growing, of_members = [], kind is CardKind.MEMBER
        for row in await run(_GROWING_LEADS, of_members=of_members, **near):
            theirs, name = self._finding(row)
            growing.append(GrowingCard(row.card_id, row.kind, row.author_id, name, theirs))
        peers = [card.id for card in growing if card.kind is kind and kind in GATHERED]
        others = len(await run(_AUTHORS_ON, cards=peers)) if peers else 0
        return place(post, finding, kind, Neighbours(own, growing, others))

    async def gather(self, placement: Placement, card_id: int, author_id: int, number: int) -> None:
        """Move the cases that the arrival of case `number` brings to its card."""
        if placement.gathers:
            await self._move(placement.gathers, _IS_UNANSWERED, card_id, number)
        if placement.leaves:
            is_theirs = _IS_UNANSWERED & (cases.c.author_id == author_id)
            await self._move([placement.leaves], is_theirs, card_id, number)

    async def leave_out(self, card: Card, author_ids: Collection[int], now: datetime) -> int:
        """Give each author's open cases on a card a card of their own. Return how many had any."""
        async with self._database.transaction():
            found = select(cases.c.author_id).where(cases.c.card_id == card.id, _IS_UNANSWERED)
            found = found.where(among(cases.c.author_id, author_ids)).distinct()
            for author_id in (present := await self._database.scalars(found)):
                own_id = await self._database.scalar(
                    ADD_CARD, guild_id=card.guild_id, grown_at=now, is_quiet=True
                )
                is_theirs = _IS_UNANSWERED & (cases.c.author_id == author_id)
                await self._move([card.id], is_theirs, own_id, number=0)
        return len(present)

    async def _answers_a_case(self, post: Post) -> bool:
        """Whoever replies to another's flagged message may well be objecting to it."""
        if post.reply_to_id is None:
            return False
        authors = await self._database.scalars(_AUTHORS_OF_MESSAGE, message=post.reply_to_id)
        return any(author_id != post.author_id for author_id in authors)

    async def _move(
        self, from_ids: Collection[int], which: ColumnElement[bool], to_id: int, number: int
    ) -> None:
        move = cases.update().where(among(cases.c.card_id, from_ids), which)
        await self._database.run(move.values(card_id=to_id, is_lead=False, moved_at_number=number))
        changed = [*from_ids, to_id]
        firsts = select(func.min(cases.c.id)).where(among(cases.c.card_id, changed))
        leads = select(cases.c.card_id).where(among(cases.c.card_id, changed), cases.c.is_lead)
        firsts = firsts.where(cases.c.card_id.not_in(leads)).group_by(cases.c.card_id)
        if without_lead := await self._database.scalars(firsts):
            lead = cases.update().where(among(cases.c.id, without_lead)).values(is_lead=True)
            await self._database.run(lead)
        await self._database.run(_RECOUNT, cards=changed)
        await outdate_cards_by_id(self._database, changed)
