"""Turn rows into records, and keep cards in step with them. The other stores share this."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Boolean, ColumnElement, Select, bindparam, case, exists, func, select, union

from upstander.rules.actions import Action, ActionKind, ActionState
from upstander.rules.cases import Appeal, AppealState, Case, Status, Verdict
from upstander.rules.findings import Finding
from upstander.rules.posts import Post, VisibilityScope
from upstander.store.cipher import Cipher
from upstander.store.database import Database, Row, SharedConnection
from upstander.store.portable import among, comma_joined, constant, random_token
from upstander.store.tables import actions, appeals, cards, cases, reports, verdicts

APPEAL_PRIORITY = 2.0  # above every score, since someone is serving a sanction

CARD_IS_PENDING = cards.c.shown_revision < cards.c.revision
CARD_IS_OPEN = cards.c.priority.is_not(None)
CASE_IS_OPEN = cases.c.status == constant(Status.OPEN)
APPEAL_IS_OPEN = appeals.c.state == constant(AppealState.OPEN)
ACTION_IS_PENDING = actions.c.state == constant("pending")

# Narrow this down, and give it to `SealedStore._cases`.
CASES = select(
    cases,
    select(verdicts.c.moderator_id).where(verdicts.c.case_id == cases.c.id).label("moderator_id"),
    select(comma_joined(reports.c.reporter_id))
    .where(reports.c.case_id == cases.c.id)
    .label("reporter_ids"),
    exists().where(actions.c.case_id == cases.c.id).label("has_actions"),
)
LAST_NUMBER = select(func.coalesce(func.max(cases.c.number), 0)).where(
    cases.c.guild_id == bindparam("guild")
)
ADD_ACTION = actions.insert()
ADD_CARD = cards.insert().values(token=random_token()).returning(cards.c.id)

_CASES_BY_ID = CASES.where(among(cases.c.id, "cases")).order_by(cases.c.id)
_ACTIONS = select(actions).where(among(actions.c.case_id, "cases")).order_by(actions.c.id)
OUTDATE = cards.update().values(
    revision=cards.c.revision + 1,
    can_wait=case(
        (bindparam("may_wait", type_=Boolean), cards.c.can_wait | ~CARD_IS_PENDING), else_=False
    ),
    priority=func.coalesce(
        select(func.max(cases.c.hate))
        .where(cases.c.card_id == cards.c.id, CASE_IS_OPEN)
        .scalar_subquery(),
        case((exists().where(appeals.c.card_id == cards.c.id, APPEAL_IS_OPEN), APPEAL_PRIORITY)),
    ),
)
_OUTDATE_CARDS_BY_ID = OUTDATE.where(among(cards.c.id, "cards"))
_OUTDATE_CARDS = OUTDATE.where(
    cards.c.id.in_(
        union(
            select(cases.c.card_id).where(among(cases.c.id, "cases")),
            select(appeals.c.card_id).where(among(appeals.c.case_id, "cases")),
        )
    )
)


@dataclass
class SealedStore:
    """The base of the stores whose rows hold encrypted text."""

    _database: Database
    _cipher: Cipher

    async def _cases(
        self, connection: SharedConnection, query: Select[*tuple[Any, ...]], **parameters: object
    ) -> list[Case]:
        actions_of = defaultdict(list)
        async with connection.reading():
            rows = await connection.run(query, **parameters)
            if with_actions := [row.id for row in rows if row.has_actions]:
                for row in await connection.run(_ACTIONS, cases=with_actions):
                    actions_of[row.case_id].append(self._action(row))
        return [self._case(row, tuple(actions_of[row.id])) for row in rows]

    async def _get_case(self, case_id: int) -> Case:
        [found] = await self._get_cases([case_id])
        return found

    async def _get_cases(self, case_ids: Collection[int]) -> list[Case]:
        return await self._cases(self._database, _CASES_BY_ID, cases=case_ids)

    def _case(self, row: Row, actions: tuple[Action, ...]) -> Case:
        verdict, answer_id = None, row.answer_id
        if row.status is not Status.OPEN:
            verdict = Verdict(row.status is not Status.DISMISSED, row.moderator_id, row.decided_at)
            # Format 3 had no ids for answers, so their time stands in.
            answer_id = answer_id or int(row.decided_at.timestamp() * 1000)
        finding, author_name = self._finding(row)
        post = Post(
            guild_id=row.guild_id,
            channel_id=row.channel_id,
            visibility=VisibilityScope(row.place_id, row.in_private_thread),
            message_id=row.message_id,
            author_id=row.author_id,
            author_name=author_name,
            is_webhook=row.is_webhook,
            is_edit=row.is_edit,
            reply_to_id=row.reply_to_id,
            reply_author_id=row.reply_author_id,
            invoker_id=row.invoker_id,
            earlier_ids=row.earlier_ids,
            joined_at=row.joined_at,
        )
        return Case(
            id=row.id,
            number=row.number,
            card_id=row.card_id,
            post=post,
            finding=finding,
            created_at=row.created_at,
            status=row.status,
            verdict=verdict,
            actions=actions,
            reporter_ids=tuple(map(int, row.reporter_ids.split(","))) if row.reporter_ids else (),
            has_text=row.sealed is not None,
            answer_id=answer_id,
            moved_at_number=row.moved_at_number,
            later_change=row.later_change,
            copies_removed_until=row.copies_removed_until,
            earns_strike=row.earns_strike,
        )

    def _finding(self, row: Row) -> tuple[Finding, str]:
        """A case's finding and its author's name, which are encrypted together."""
        secret = self._cipher.unseal(row.sealed) if row.sealed else {}
        words = secret.get("words")
        finding = Finding(
            source=row.source,
            text=secret.get("text", ""),
            passage=secret.get("passage", ""),
            hate=row.hate,
            offensive=row.offensive,
            threshold=row.threshold,
            model_id=row.model_id,
            concern=row.concern,
            origin=row.origin,
            words=None if words is None else tuple(words),
            hate_alone=secret.get("hate_alone"),
            term=secret.get("term"),
            caption=secret.get("caption", ""),
        )
        return finding, secret.get("author_name", "")

    def _seal_finding(self, finding: Finding, author_name: str) -> bytes:
        texts = {"text": finding.text, "passage": finding.passage, "words": finding.words}
        reasons = {"hate_alone": finding.hate_alone, "term": finding.term}
        about = {"author_name": author_name, "caption": finding.caption}
        return self._cipher.seal(texts | reasons | about)

    def _action(self, row: Row) -> Action:
        return Action(
            id=row.id,
            kind=row.kind,
            state=row.state,
            moderator_id=row.moderator_id,
            requested_at=row.requested_at,
            until=row.until,
            note=row.note,
            reason=self._text(row) or "",
            replaced_until=row.replaced_until,
            was_attempted=row.was_attempted,
            is_undone=row.is_undone,
        )

    def _appeal(self, row: Row) -> Appeal:
        return Appeal(row.id, self._text(row), row.created_at, row.state, row.moderator_id)

    def _text(self, row: Row) -> str | None:
        return str(self._cipher.unseal(row.sealed)["text"]) if row.sealed else None


async def add_step(
    database: Database,
    case_id: int,
    kind: ActionKind,
    now: datetime,
    moderator_id: int | None = None,
    until: datetime | None = None,
) -> None:
    step = {"kind": kind, "moderator_id": moderator_id, "requested_at": now, "until": until}
    await database.run(ADD_ACTION, case_id=case_id, state=ActionState.PENDING, **step)


async def outdate_cards(
    database: Database, case_ids: Collection[int], can_wait: bool = False
) -> None:
    """Queue an edit of the cards that show these cases, and update their places in /queue."""
    if case_ids:
        await database.run(_OUTDATE_CARDS, cases=case_ids, may_wait=can_wait)


async def outdate_cards_by_id(database: Database, card_ids: Collection[int]) -> None:
    await database.run(_OUTDATE_CARDS_BY_ID, cards=card_ids, may_wait=False)


def holds_words_of(member_id: int) -> ColumnElement[bool]:
    """Their own cases, and those of an app that posted at their command."""
    return (cases.c.author_id == member_id) | (cases.c.invoker_id == member_id)
