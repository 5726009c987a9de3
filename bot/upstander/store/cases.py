"""Look cases up. Every look-up on a member's behalf names the server or the member."""

from collections.abc import AsyncIterator
from datetime import datetime

from upstander.rules.actions import Action, ActionKind
from upstander.rules.cases import Case, MemberHistory
from upstander.rules.findings import Finding
from upstander.store.rows import SealedStore, last_number

_PAGE = 500
_LATEST_NAMED = 3


class CaseStore(SealedStore):
    async def get(self, case_id: int) -> Case:
        async with self._database.reading() as reading:
            [case] = await self._cases(reading, "id = ?", case_id)
        return case

    async def count(self, guild_id: int) -> int:
        async with self._database.reading() as reading:
            return await last_number(reading, guild_id)

    async def by_author(self, author_id: int, guild_id: int, limit: int) -> list[Case]:
        """The latest first."""
        return await self._cases(
            self._database.reports,
            "author_id = ? AND guild_id = ? ORDER BY number DESC LIMIT ?",
            *(author_id, guild_id, limit),
        )

    async def guilds_of(self, author_id: int) -> list[int]:
        rows = await self._database.reports.run(
            "SELECT DISTINCT guild_id FROM cases WHERE author_id = ?", author_id
        )
        return [row["guild_id"] for row in rows]

    async def latest_first(self, guild_id: int) -> AsyncIterator[Case]:
        before = float("inf")
        while page := await self._cases(
            self._database.reports,
            "guild_id = ? AND number < ? ORDER BY number DESC LIMIT ?",
            *(guild_id, before, _PAGE),
        ):
            for case in page:
                yield case
            before = page[-1].number

    async def record_of(
        self, guild_id: int, author_id: int, strikes_since: datetime, except_card: int = 0
    ) -> MemberHistory:
        rows = await self._database.run(
            """SELECT min(number) AS number, max(earns_strike AND decided_at > ?) AS is_strike
            FROM cases INDEXED BY cases_by_author
            WHERE author_id = ? AND guild_id = ? AND status = 'confirmed' AND card_id != ?
            GROUP BY card_id ORDER BY 1 DESC""",
            *(strikes_since.timestamp(), author_id, guild_id, except_card),
        )
        numbers = tuple(row["number"] for row in rows[:_LATEST_NAMED])
        return MemberHistory(len(rows), numbers, sum(row["is_strike"] for row in rows))

    async def is_confirmed_on_card(self, case: Case) -> bool:
        """Whether this author has a confirmed case on the same card."""
        return bool(
            await self._database.run(
                "SELECT 1 FROM cases INDEXED BY cases_by_card"
                " WHERE card_id = ? AND status = 'confirmed' AND author_id = ?",
                *(case.card_id, case.post.author_id),
            )
        )

    async def sanctions_of(self, case: Case, kind: ActionKind) -> list[Action]:
        """What every case of this author in this server has asked for."""
        rows = await self._database.run(
            "SELECT actions.* FROM cases INDEXED BY cases_by_author"
            " JOIN actions ON case_id = cases.id WHERE author_id = ? AND guild_id = ? AND kind = ?",
            *(case.post.author_id, case.post.guild_id, kind),
        )
        return [self._action(row) for row in rows]

    async def reports_by(self, reporter_id: int) -> list[tuple[int, float]]:
        """The server and time of each report that a member has made."""
        rows = await self._database.reports.run(
            "SELECT guild_id, reports.created_at FROM reports JOIN cases ON cases.id = case_id"
            " WHERE reporter_id = ?",
            reporter_id,
        )
        return [(guild_id, created_at) for guild_id, created_at in rows]

    async def save_explanation(self, case: Case, finding: Finding) -> None:
        await self._database.run(
            "UPDATE cases SET sealed = ? WHERE id = ? AND sealed IS NOT NULL",
            *(self._seal_finding(finding, case.post.author_name), case.id),
        )
