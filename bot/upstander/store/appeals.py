"""A member's one appeal against a sanction. Granting it is an undo, in `answers`."""

from datetime import datetime

from upstander.rules.actions import SANCTIONS, ActionKind
from upstander.rules.authorization import refuse_repeat
from upstander.rules.cases import Appeal, Case
from upstander.store.database import Transaction
from upstander.store.rows import APPEAL_PRIORITY, SealedStore, add_card, outdate_cards
from upstander_classifier.errors import UpstanderError

DECIDED = "This appeal has already been decided."


class AppealStore(SealedStore):
    async def check(self, action_id: int, member_id: int) -> None:
        """Raise if this member cannot appeal against this sanction."""
        async with self._database.reading() as reading:
            await self._appealable(reading, action_id, member_id)

    async def add(self, action_id: int, member_id: int, text: str, now: datetime) -> Case:
        async with self._database.transaction() as transaction:
            case = await self._appealable(transaction, action_id, member_id)
            await transaction.insert(
                "appeals",
                case_id=case.id,
                action_id=action_id,
                card_id=await add_card(transaction, case.post.guild_id, APPEAL_PRIORITY),
                sealed=self._cipher.seal({"text": text}),
                created_at=now.timestamp(),
            )
        return case

    async def deny(
        self, appeal: Appeal, case_id: int, moderator_id: int, now: datetime
    ) -> str | None:
        """Return why another moderator's answer came first, if one did."""
        async with self._database.transaction() as transaction:
            [case] = await self._cases(transaction, "id = ?", case_id)
            if case.answering_id:
                return refuse_repeat(case)
            if not await transaction.run(
                "UPDATE appeals SET state = 'denied', moderator_id = ?"
                " WHERE id = ? AND state = 'open' RETURNING 1",
                *(moderator_id, appeal.id),
            ):
                return DECIDED
            await transaction.insert(
                "actions",
                case_id=case_id,
                kind=ActionKind.TELL_DENIED,
                state="pending",
                moderator_id=moderator_id,
                requested_at=now.timestamp(),
            )
            await outdate_cards(transaction, [case_id])
        return None

    async def of_case(self, case: Case) -> list[Appeal]:
        rows = await self._database.reports.run("SELECT * FROM appeals WHERE case_id = ?", case.id)
        return [self._appeal(row) for row in rows]

    async def _appealable(self, through: Transaction, action_id: int, member_id: int) -> Case:
        cases = await self._cases(
            through,
            "id = (SELECT case_id FROM actions WHERE id = ?) AND author_id = ?",
            *(action_id, member_id),
        )
        if await through.run("SELECT 1 FROM appeals WHERE action_id = ?", action_id) and cases:
            raise UpstanderError("You have already appealed against this.")
        if not any(a.id == action_id for case in cases for a in case.in_force(*SANCTIONS)):
            raise UpstanderError("This sanction is not on record, so there is nothing to appeal.")
        return cases[0]
