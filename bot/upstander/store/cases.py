"""Look cases up. Every look-up on a member's behalf names the server or the member."""

from collections.abc import AsyncIterator, Collection
from datetime import datetime

from sqlalchemy import bindparam, exists, select

from upstander.rules.actions import Action, ActionKind, ActionState
from upstander.rules.cases import Case, LaterChange, MemberHistory, Status
from upstander.rules.findings import Finding
from upstander.rules.strikes import ConfirmedCase, member_history
from upstander.store.portable import among, constant
from upstander.store.rows import CASES, LAST_NUMBER, SealedStore, holds_words_of, outdate_cards
from upstander.store.tables import actions, cases, reports

_PAGE = 500

_BY_AUTHOR = (cases.c.author_id == bindparam("author")) & (cases.c.guild_id == bindparam("guild"))
_CONFIRMED = select(cases.c.author_id, *cases.c[ConfirmedCase._fields]).where(
    among(cases.c.author_id, "authors"),
    cases.c.guild_id == bindparam("guild"),
    cases.c.status.in_([constant(Status.CONFIRMED), constant(Status.OPEN)]),
    # An open case with an answer is being confirmed, since a dismissal is saved at once.
    (cases.c.status == Status.CONFIRMED) | cases.c.answer_id.is_not(None),
)
_IS_DELETED_BY_US = exists().where(
    actions.c.case_id == cases.c.id,
    actions.c.kind == ActionKind.DELETE,
    actions.c.state != ActionState.FAILED,
)
_UNCHANGED = select(cases.c.id, cases.c.source, cases.c.is_edit, cases.c.created_at).where(
    among(cases.c.message_id, "messages"),
    cases.c.later_change.is_distinct_from(bindparam("change", type_=cases.c.later_change.type)),
    ~_IS_DELETED_BY_US,
)
_RESEAL = cases.update().where(cases.c.id == bindparam("case"), cases.c.sealed.is_not(None))


class CaseStore(SealedStore):
    async def get(self, case_id: int) -> Case:
        return await self._get_case(case_id)

    async def get_many(self, case_ids: Collection[int]) -> list[Case]:
        return await self._get_cases(case_ids)

    async def of_same_act(self, case: Case) -> list[Case]:
        """Its author's cases on its card."""
        query = CASES.where(_BY_AUTHOR, cases.c.card_id == case.card_id).order_by(cases.c.id)
        post = case.post
        return await self._cases(self._database, query, author=post.author_id, guild=post.guild_id)

    async def count(self, guild_id: int) -> int:
        return int(await self._database.scalar(LAST_NUMBER, guild=guild_id))

    async def by_author(self, author_id: int, guild_id: int, limit: int) -> list[Case]:
        """The latest first."""
        # With "+ 0", the index of authors is used, and not the one that lists the whole server.
        query = CASES.where(_BY_AUTHOR).order_by((cases.c.number + 0).desc()).limit(limit)
        return await self._cases(self._database.reports, query, author=author_id, guild=guild_id)

    async def with_words_of(self, member_id: int, limit: int) -> list[Case]:
        """In every server, the latest first."""
        query = CASES.where(holds_words_of(member_id)).order_by((cases.c.id + 0).desc())
        return await self._cases(self._database.reports, query.limit(limit))

    async def latest_first(
        self, guild_id: int, since: datetime | None = None
    ) -> AsyncIterator[Case]:
        latest = CASES.where(cases.c.guild_id == guild_id).order_by(cases.c.number.desc())
        if since:  # numbers need not follow time, since a clock can be put back
            latest = latest.where(cases.c.created_at >= since)
        query = latest
        while page := await self._cases(self._database.reports, query.limit(_PAGE)):
            for case in page:
                yield case
            query = latest.where(cases.c.number < page[-1].number)

    async def record_of(
        self, guild_id: int, author_id: int, strikes_since: datetime, except_card: int = 0
    ) -> MemberHistory:
        return (await self.records_of(guild_id, [author_id], strikes_since, except_card))[author_id]

    async def records_of(
        self, guild_id: int, author_ids: Collection[int], strikes_since: datetime, except_card: int
    ) -> dict[int, MemberHistory]:
        confirmed: dict[int, list[ConfirmedCase]] = {each: [] for each in author_ids}
        for row in await self._database.run(_CONFIRMED, authors=author_ids, guild=guild_id):
            confirmed[row.author_id].append(ConfirmedCase._make(row[1:]))
        return {
            author_id: member_history(theirs, strikes_since, except_card)
            for author_id, theirs in confirmed.items()
        }

    async def sanctions_of(self, case: Case, *kinds: ActionKind) -> list[Action]:
        """The actions of these kinds in all of this author's cases in this server."""
        query = select(actions).join(cases).where(_BY_AUTHOR, actions.c.kind.in_(kinds))
        rows = await self._database.run(query, author=case.post.author_id, guild=case.post.guild_id)
        return [self._action(row) for row in rows]

    async def note_change(self, message_ids: Collection[int], edited_at: datetime | None) -> bool:
        """Note that messages were edited, or else deleted. Return whether any has a case."""
        change = LaterChange.EDITED if edited_at else LaterChange.DELETED
        changed = [
            row.id
            for row in await self._database.run(_UNCHANGED, messages=message_ids, change=change)
            if row.source.rules.is_in_message
            # A pin repeats the time of the edit that raised the case.
            if not (edited_at and row.is_edit and edited_at <= row.created_at)
        ]
        if changed:
            async with self._database.background_transaction():
                note = cases.update().where(among(cases.c.id, changed)).values(later_change=change)
                await self._database.run(note)
                await outdate_cards(self._database, changed)
        return bool(changed)

    async def remove_copies(self, case_ids: Collection[int], until: datetime) -> None:
        confirmed = cases.update().where(among(cases.c.id, case_ids))
        confirmed = confirmed.where(cases.c.status == Status.CONFIRMED)
        async with self._database.transaction():
            await self._database.run(confirmed.values(copies_removed_until=until))
            await outdate_cards(self._database, case_ids)

    async def reports_by(self, reporter_id: int) -> list[tuple[int, datetime]]:
        """The server and time of each report that a member has made."""
        query = select(cases.c.guild_id, reports.c.created_at).join_from(reports, cases)
        rows = await self._database.reports.run(query.where(reports.c.reporter_id == reporter_id))
        return [(guild_id, created_at) for guild_id, created_at in rows]

    async def save_explanation(self, case: Case, finding: Finding) -> None:
        sealed = self._seal_finding(finding, case.post.author_name)
        await self._database.run(_RESEAL, case=case.id, sealed=sealed)
