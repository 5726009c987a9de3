"""Open cases: once for a message, and on one card for a flood."""

from datetime import datetime, timedelta
from enum import Enum, auto

from sqlalchemy import bindparam, func, select

from upstander.rules.actions import ActionKind, ActionState
from upstander.rules.assessment import earns_strike
from upstander.rules.dismissals import VERDICTS_COMPARED, PastVerdict, comparable_text, is_dismissed
from upstander.rules.findings import Finding, Origin
from upstander.rules.posts import Post
from upstander.rules.repeats import is_covered
from upstander.rules.similarity import are_alike
from upstander.rules.sources import Source
from upstander.store.portable import constant, upsert
from upstander.store.rows import (
    ADD_CARD,
    CARD_IS_OPEN,
    CASE_IS_OPEN,
    LAST_NUMBER,
    SealedStore,
    outdate_cards,
)
from upstander.store.tables import actions, cards, cases, reports

REPORTS_AN_HOUR = 5
FLOOD_PAUSE = timedelta(minutes=10)
LARGEST_INCIDENT = 500

FLOODS_COMPARED = 20

_PAST_VERDICTS = (
    select(cases.c.source, cases.c.status, cases.c.decided_at)
    .where(cases.c.fingerprint == bindparam("fingerprint"), cases.c.decided_at.is_not(None))
    .order_by(cases.c.decided_at.desc(), cases.c.id.desc())
    .limit(VERDICTS_COMPARED)
)
_CASE_OF_NAME = select(cases.c.id).where(
    cases.c.source == constant(Source.NAME),
    cases.c.author_id == bindparam("author"),
    cases.c.fingerprint == bindparam("fingerprint"),
)
_CASES_OF_MESSAGE = (
    select(cases.c.id, cases.c.source, cases.c.fingerprint)
    .where(cases.c.message_id == bindparam("message"))
    .order_by(cases.c.id.desc())
)
_FIRST_OPEN_CASE = select(func.min(cases.c.id)).where(cases.c.card_id == cards.c.id, CASE_IS_OPEN)
_FLOOD_LEADS = (
    select(cases)
    .where(
        cases.c.id.in_(
            select(_FIRST_OPEN_CASE.correlate(cards).scalar_subquery())
            .where(cards.c.guild_id == bindparam("guild"), CARD_IS_OPEN)
            .where(cards.c.grown_at > bindparam("since"), cards.c.size < LARGEST_INCIDENT)
            .order_by(cards.c.grown_at.desc(), cards.c.id.desc())
            .limit(FLOODS_COMPARED)
        ),
        cases.c.sealed.is_not(None),
    )
    .order_by(cases.c.id.desc())
)
_ADD_CASE = cases.insert().values(number=LAST_NUMBER.scalar_subquery() + 1).returning(cases.c.id)
_GROW_CARD = cards.update().where(cards.c.id == bindparam("card")).values(size=cards.c.size + 1)


class Outcome(Enum):
    NEW_CARD = auto()
    JOINED = auto()  # an incident, or the case that a reported message already had
    DISMISSED_BEFORE = auto()
    KNOWN = auto()
    OVER_LIMIT = auto()


class Intake(SealedStore):
    async def add(self, post: Post, finding: Finding, now: datetime, delete: bool) -> Outcome:
        """Save a case with its pending card, and with its pending deletion if `delete`."""
        fingerprint = self._cipher.fingerprint(post.guild_id, comparable_text(finding))
        async with self._database.background_transaction():
            past = await self._database.run(_PAST_VERDICTS, fingerprint=fingerprint)
            was_dismissed = is_dismissed(finding, map(PastVerdict._make, past), now)
            is_known = await self._known_case(post, finding, fingerprint)
            # An edit may have added hate beside the dismissed text, so the caller tries the rest.
            if was_dismissed and (post.is_edit or not is_known):
                return Outcome.DISMISSED_BEFORE
            if is_known:
                return Outcome.KNOWN
            incident = await self._incident_for(post, finding, now)
            case_id = await self._insert(post, finding, fingerprint, now, incident)
            if delete:
                await self._database.run(
                    actions.insert(),
                    case_id=case_id,
                    kind=ActionKind.DELETE,
                    state=ActionState.PENDING,
                    requested_at=now,
                )
        return Outcome.JOINED if incident else Outcome.NEW_CARD

    async def report(self, post: Post, finding: Finding, by: int, now: datetime) -> Outcome:
        fingerprint = self._cipher.fingerprint(post.guild_id, comparable_text(finding))
        guilds_reported_in = select(
            select(cases.c.guild_id).where(cases.c.id == reports.c.case_id).scalar_subquery()
        ).where(reports.c.reporter_id == by, reports.c.created_at > now - timedelta(hours=1))
        async with self._database.transaction():
            recent = await self._database.scalars(guilds_reported_in)
            if recent.count(post.guild_id) >= REPORTS_AN_HOUR:
                return Outcome.OVER_LIMIT
            known = await self._known_case(post, finding, fingerprint)
            case_id = known or await self._insert(post, finding, fingerprint, now)
            add = upsert(reports).values(case_id=case_id, reporter_id=by, created_at=now)
            if await self._database.run(add.on_conflict_do_nothing().returning(reports.c.case_id)):
                await outdate_cards(self._database, [case_id])
        return Outcome.JOINED if known else Outcome.NEW_CARD

    async def last_spot_check(self, guild_id: int, since: datetime) -> datetime | None:
        latest: datetime | None = await self._database.reports.scalar(
            select(func.max(cases.c.created_at))
            .where(cases.c.guild_id == guild_id, cases.c.is_lead, cases.c.created_at > since)
            .where(cases.c.origin == Origin.SPOT_CHECK)
        )
        return latest

    async def _known_case(self, post: Post, finding: Finding, fingerprint: bytes) -> int | None:
        if finding.source is Source.NAME and (
            known := await self._database.scalar(
                _CASE_OF_NAME, author=post.author_id, fingerprint=fingerprint
            )
        ):
            return int(known)
        for row in await self._database.run(_CASES_OF_MESSAGE, message=post.message_id):
            if is_covered(post, finding, row.source, row.fingerprint == fingerprint):
                return int(row.id)
        return None

    async def _incident_for(self, post: Post, finding: Finding, now: datetime) -> int | None:
        if finding.origin is not Origin.FLAG:
            return None
        leads = await self._database.run(_FLOOD_LEADS, guild=post.guild_id, since=now - FLOOD_PAUSE)
        alike = (row.card_id for row in leads if are_alike(self._finding(row)[0], finding))
        return next(alike, None)

    async def _insert(
        self,
        post: Post,
        finding: Finding,
        fingerprint: bytes,
        now: datetime,
        incident: int | None = None,
    ) -> int:
        card_id = incident or await self._database.scalar(
            ADD_CARD,
            guild_id=post.guild_id,
            priority=finding.hate,
            grown_at=now if finding.origin is Origin.FLAG else None,
        )
        case_id: int = await self._database.scalar(
            _ADD_CASE,
            guild=post.guild_id,
            guild_id=post.guild_id,
            card_id=card_id,
            is_lead=incident is None,
            channel_id=post.channel_id,
            place_id=post.visibility.channel_id,
            in_private_thread=post.visibility.in_private_thread,
            message_id=post.message_id,
            earlier_ids=post.earlier_ids,
            author_id=post.author_id,
            invoker_id=post.invoker_id,
            reply_to_id=post.reply_to_id,
            reply_author_id=post.reply_author_id,
            is_webhook=post.is_webhook,
            is_edit=post.is_edit,
            earns_strike=earns_strike(post, finding),
            source=finding.source,
            concern=finding.concern,
            origin=finding.origin,
            fingerprint=fingerprint,
            sealed=self._seal_finding(finding, post.author_name),
            hate=finding.hate,
            offensive=finding.offensive,
            threshold=finding.threshold,
            model_id=finding.model_id,
            created_at=now,
            kept_since=now,
        )
        if incident:
            await self._database.run(_GROW_CARD, card=incident, grown_at=now)
            await outdate_cards(self._database, [case_id])
        return case_id
