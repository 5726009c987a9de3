"""Open cases: once for a message, and on one card for an act or an incident."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import Enum, auto

from sqlalchemy import bindparam, func, select

from upstander.rules.actions import ActionKind
from upstander.rules.assessment import earns_strike
from upstander.rules.automatic import LONGEST_HOLD
from upstander.rules.cases import CardKind, LaterChange
from upstander.rules.dismissals import Precedent
from upstander.rules.findings import Finding, Origin
from upstander.rules.incidents import Placement
from upstander.rules.posts import Post
from upstander.rules.repeats import EarlierCase, card_of_same_act, is_covered, needs_second_look
from upstander.rules.sources import Source
from upstander.store.erased import was_erased
from upstander.store.incidents import IncidentStore
from upstander.store.past_verdicts import PastVerdicts
from upstander.store.pictures import PictureStore
from upstander.store.portable import among, constant, greatest, random_fingerprint, upsert
from upstander.store.rows import (
    ADD_CARD,
    CASE_IS_OPEN,
    LAST_NUMBER,
    OUTDATE,
    SealedStore,
    add_step,
    outdate_cards,
)
from upstander.store.tables import actions, cards, cases, reports, restores

REPORTS_AN_HOUR = 5

_CASE_OF_NAME = select(*cases.c[EarlierCase._fields]).where(
    cases.c.source == constant(Source.NAME),
    cases.c.author_id == bindparam("author"),
    cases.c.fingerprint == bindparam("fingerprint"),
)
_CASES_OF_MESSAGE = (
    select(*cases.c[EarlierCase._fields])
    .where(cases.c.message_id == bindparam("message"))
    .order_by(cases.c.id.desc())
)
_LOST_NUMBER = select(restores.c.last_number).where(restores.c.guild_id == bindparam("guild"))
_NEXT_NUMBER = 1 + greatest(
    LAST_NUMBER.scalar_subquery(), func.coalesce(_LOST_NUMBER.scalar_subquery(), 0)
)
_ADD_CASE = cases.insert().values(number=_NEXT_NUMBER).returning(cases.c.id, cases.c.number)
_GROW_CARD = OUTDATE.where(cards.c.id == bindparam("card")).values(size=cards.c.size + 1)
_REOPEN_CARD = (
    cards.update()
    .where(cards.c.id == bindparam("card"), cards.c.priority.is_(None))
    .values(is_quiet=False, is_reopened=cards.c.message_id.is_not(None))
)
_STEPS_IN_ACT = (
    select(actions.c.kind)
    .join(cases)
    .where(cases.c.author_id == bindparam("author"), cases.c.guild_id == bindparam("guild"))
    .where(CASE_IS_OPEN, cases.c.card_id + 0 == bindparam("card"), ~actions.c.is_undone)
    .distinct()
)


class Outcome(Enum):
    NEW_CARD = auto()
    JOINED = auto()  # another case's card, or the case that a reported message already had
    DISMISSED_BEFORE = auto()
    KNOWN = auto()
    OVER_LIMIT = auto()


@dataclass
class Intake(SealedStore):
    _past: PastVerdicts
    _incidents: IncidentStore
    _pictures: PictureStore

    async def add(
        self,
        post: Post,
        finding: Finding,
        now: datetime,
        steps_for: Callable[[Precedent], Sequence[ActionKind]] | None = None,
    ) -> Outcome:
        """Save a case with its pending card, and with the automatic steps that it calls for."""
        fingerprint = self._past.fingerprint(post, finding)
        async with self._database.background_transaction():
            past = await self._past.of(post, fingerprint, finding, now)
            earlier = await self._earlier_cases(post)
            is_known = await self._known_case(post, finding, fingerprint, earlier)
            # An edit may have added hate beside the dismissed text, so the caller tries the rest.
            if past.excuses(post.author_id) and (post.is_edit or not is_known):
                return Outcome.DISMISSED_BEFORE
            if is_known or await was_erased(self._database, post, bool(earlier)):
                return Outcome.KNOWN
            placement = await self._place(post, finding, earlier, now)
            if post.is_edit and finding.source.rules.is_in_message:
                await self._mark_edited(earlier)
            case_id, card_id = await self._insert(post, finding, fingerprint, now, placement)
            if steps := steps_for(past) if steps_for else ():
                await self._add_steps(post, case_id, card_id, steps, now)
        return Outcome.JOINED if placement.card_id else Outcome.NEW_CARD

    async def report(
        self,
        post: Post,
        finding: Finding,
        by: int,
        now: datetime,
        is_moderator: bool = False,
        other_pictures: Sequence[Finding] = (),
    ) -> Outcome:
        """A moderator has no limit, and judges the case at once, so its card pings nobody."""
        fingerprint = self._past.fingerprint(post, finding)
        guilds_reported_in = select(
            select(cases.c.guild_id).where(cases.c.id == reports.c.case_id).scalar_subquery()
        ).where(reports.c.reporter_id == by, reports.c.created_at > now - timedelta(hours=1))
        async with self._database.transaction():
            recent = [] if is_moderator else await self._database.scalars(guilds_reported_in)
            if recent.count(post.guild_id) >= REPORTS_AN_HOUR:
                return Outcome.OVER_LIMIT
            earlier = await self._earlier_cases(post)
            known = await self._known_case(post, finding, fingerprint, earlier)
            if known and not is_moderator and await self._yields_to_report(known, earlier, by):
                known = None
            if known:
                case_id = known.id
            else:
                placement = await self._place(post, finding, earlier, now)
                if is_moderator:
                    placement = replace(placement, is_quiet=True, may_reopen=False)
                case_id, card_id = await self._insert(post, finding, fingerprint, now, placement)
                taken = {fingerprint, *(case.fingerprint for case in earlier)}
                beside = Placement(card_id, placement.kind)
                for other in other_pictures:
                    if (theirs := self._past.fingerprint(post, other)) not in taken:
                        taken.add(theirs)
                        await self._insert(post, other, theirs, now, beside)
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

    async def _earlier_cases(self, post: Post) -> list[EarlierCase]:
        rows = await self._database.run(_CASES_OF_MESSAGE, message=post.message_id)
        return [EarlierCase._make(row) for row in rows]

    async def _known_case(
        self, post: Post, finding: Finding, fingerprint: bytes, earlier: list[EarlierCase]
    ) -> EarlierCase | None:
        if finding.source is Source.NAME:
            run = self._database.run
            for row in await run(_CASE_OF_NAME, author=post.author_id, fingerprint=fingerprint):
                return EarlierCase._make(row)
        return next((c for c in earlier if is_covered(post, finding, c, fingerprint)), None)

    async def _place(
        self, post: Post, finding: Finding, earlier: list[EarlierCase], now: datetime
    ) -> Placement:
        if card_id := card_of_same_act(post, earlier):
            kind = await self._database.scalar(select(cards.c.kind).filter_by(id=card_id))
            return Placement(card_id, kind, may_reopen=True)
        if finding.origin is Origin.FLAG:
            return await self._incidents.place(post, finding, now)
        return Placement(None, CardKind.MEMBER)

    async def _yields_to_report(
        self, known: EarlierCase, earlier: list[EarlierCase], reporter_id: int
    ) -> bool:
        """Make way for a second case on a dismissed message, if this report calls for one."""
        has_reported = select(reports.c.case_id).filter_by(
            case_id=known.id, reporter_id=reporter_id
        )
        if not needs_second_look(known, earlier) or await self._database.run(has_reported):
            return False
        # The new case's verdict will be the one that counts for this text.
        forget = cases.update().filter_by(id=known.id).values(fingerprint=random_fingerprint())
        await self._database.run(forget)
        return True

    async def _mark_edited(self, earlier: list[EarlierCase]) -> None:
        if ids := [case.id for case in earlier if case.source.rules.is_in_message]:
            mark = cases.update().where(among(cases.c.id, ids), cases.c.later_change.is_(None))
            await self._database.run(mark.values(later_change=LaterChange.EDITED))

    async def _add_steps(
        self, post: Post, case_id: int, card_id: int, steps: Sequence[ActionKind], now: datetime
    ) -> None:
        """Each message of a spree is deleted, but its author is held and told once."""
        taken = await self._database.scalars(
            _STEPS_IN_ACT, author=post.author_id, guild=post.guild_id, card=card_id
        )
        for kind in steps:
            if kind is ActionKind.DELETE or kind not in taken:
                until = now + LONGEST_HOLD if kind is ActionKind.HOLD else None
                await add_step(self._database, case_id, kind, now, until=until)

    async def _insert(
        self, post: Post, finding: Finding, fingerprint: bytes, now: datetime, placement: Placement
    ) -> tuple[int, int]:
        """Return the ids of the new case and of its card."""
        grown_at = now if finding.origin is Origin.FLAG else None
        card_id = placement.card_id or await self._database.scalar(
            ADD_CARD,
            guild_id=post.guild_id,
            priority=finding.hate,
            grown_at=grown_at,
            kind=placement.kind,
            is_quiet=placement.is_quiet,
        )
        [[case_id, number]] = await self._database.run(
            _ADD_CASE,
            guild=post.guild_id,
            guild_id=post.guild_id,
            card_id=card_id,
            is_lead=placement.card_id is None,
            channel_id=post.channel_id,
            place_id=post.visibility.channel_id,
            in_private_thread=post.visibility.in_private_thread,
            message_id=post.message_id,
            earlier_ids=post.earlier_ids,
            author_id=post.author_id,
            joined_at=post.joined_at,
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
        if finding.picture:
            await self._pictures.add(post.guild_id, case_id, finding.picture)
        if placement.card_id:
            if placement.may_reopen:
                await self._database.run(_REOPEN_CARD, card=card_id)
            await self._database.run(
                _GROW_CARD, card=card_id, grown_at=now, kind=placement.kind, may_wait=False
            )
        await self._incidents.gather(placement, card_id, post.author_id, number)
        return case_id, card_id
