"""Look cases up. Every look-up on a member's behalf names the server or the member."""

from collections.abc import AsyncIterator
from datetime import datetime

from sqlalchemy import bindparam, select

from upstander.rules.actions import Action, ActionKind
from upstander.rules.cases import Case, MemberHistory, Status
from upstander.rules.findings import Finding
from upstander.rules.strikes import ConfirmedCase, member_history
from upstander.store.rows import CASES, LAST_NUMBER, SealedStore
from upstander.store.tables import actions, cases, reports

_PAGE = 500

_BY_AUTHOR = (cases.c.author_id == bindparam("author")) & (cases.c.guild_id == bindparam("guild"))
_CONFIRMED = select(*cases.c[ConfirmedCase._fields]).where(
    _BY_AUTHOR, cases.c.status == Status.CONFIRMED, cases.c.card_id != bindparam("except_card")
)
_RESEAL = cases.update().where(cases.c.id == bindparam("case"), cases.c.sealed.is_not(None))


class CaseStore(SealedStore):
    async def get(self, case_id: int) -> Case:
        return await self._get_case(case_id)

    async def count(self, guild_id: int) -> int:
        return int(await self._database.scalar(LAST_NUMBER, guild=guild_id))

    async def by_author(self, author_id: int, guild_id: int, limit: int) -> list[Case]:
        """The latest first."""
        # With "+ 0", the index of authors is used, and not the one that lists the whole server.
        query = CASES.where(_BY_AUTHOR).order_by((cases.c.number + 0).desc()).limit(limit)
        return await self._cases(self._database.reports, query, author=author_id, guild=guild_id)

    async def guilds_of(self, author_id: int) -> list[int]:
        query = select(cases.c.guild_id).where(cases.c.author_id == author_id).distinct()
        return await self._database.reports.scalars(query)

    async def latest_first(self, guild_id: int) -> AsyncIterator[Case]:
        latest = CASES.where(cases.c.guild_id == guild_id).order_by(cases.c.number.desc())
        query = latest
        while page := await self._cases(self._database.reports, query.limit(_PAGE)):
            for case in page:
                yield case
            query = latest.where(cases.c.number < page[-1].number)

    async def record_of(
        self, guild_id: int, author_id: int, strikes_since: datetime, except_card: int = 0
    ) -> MemberHistory:
        rows = await self._database.run(
            _CONFIRMED, author=author_id, guild=guild_id, except_card=except_card
        )
        return member_history(map(ConfirmedCase._make, rows), strikes_since)

    async def is_confirmed_on_card(self, case: Case) -> bool:
        """Whether this author has a confirmed case on the same card."""
        query = select(cases.c.id).filter_by(
            card_id=case.card_id, status=Status.CONFIRMED, author_id=case.post.author_id
        )
        return bool(await self._database.run(query.limit(1)))

    async def sanctions_of(self, case: Case, kind: ActionKind) -> list[Action]:
        """The actions of one kind in all of this author's cases in this server."""
        query = select(actions).join(cases).where(_BY_AUTHOR, actions.c.kind == kind)
        rows = await self._database.run(query, author=case.post.author_id, guild=case.post.guild_id)
        return [self._action(row) for row in rows]

    async def reports_by(self, reporter_id: int) -> list[tuple[int, datetime]]:
        """The server and time of each report that a member has made."""
        query = select(cases.c.guild_id, reports.c.created_at).join_from(reports, cases)
        rows = await self._database.reports.run(query.where(reports.c.reporter_id == reporter_id))
        return [(guild_id, created_at) for guild_id, created_at in rows]

    async def save_explanation(self, case: Case, finding: Finding) -> None:
        sealed = self._seal_finding(finding, case.post.author_name)
        await self._database.run(_RESEAL, case=case.id, sealed=sealed)
