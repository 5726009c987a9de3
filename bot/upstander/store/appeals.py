"""A member's one appeal against a sanction. Granting it is an undo, in `answers`."""

from datetime import datetime

from sqlalchemy import select

from upstander.rules.actions import SANCTIONS, ActionKind
from upstander.rules.authorization import refuse_repeat
from upstander.rules.cases import Appeal, AppealState, Case
from upstander.store.rows import (
    ADD_CARD,
    APPEAL_IS_OPEN,
    APPEAL_PRIORITY,
    CASES,
    SealedStore,
    add_step,
    outdate_cards,
)
from upstander.store.tables import actions, appeals, cases
from upstander.translations import translatable
from upstander_classifier.errors import UpstanderError

DECIDED = "This appeal has already been decided."


class AppealStore(SealedStore):
    async def check(self, action_id: int, member_id: int) -> Case:
        """Raise if this member cannot appeal against this sanction."""
        case_id = select(actions.c.case_id).where(actions.c.id == action_id).scalar_subquery()
        query = CASES.where(cases.c.id == case_id, cases.c.author_id == member_id)
        found = await self._cases(self._database, query)
        earlier = select(appeals.c.id).where(appeals.c.action_id == action_id)
        if found and await self._database.run(earlier):
            raise UpstanderError(translatable("You have already appealed against this."))
        if not any(a.id == action_id for case in found for a in case.in_force(*SANCTIONS)):
            raise UpstanderError(
                translatable("This sanction is not on record, so there is nothing to appeal.")
            )
        return found[0]

    async def has_action(self, action_id: int) -> bool:
        return bool(await self._database.run(select(actions.c.id).filter_by(id=action_id)))

    async def add(self, action_id: int, member_id: int, text: str, now: datetime) -> Case:
        # Appeals come in private messages, which all reach the process that has shard 0.
        with self._database.across_servers():
            async with self._database.transaction():
                case = await self.check(action_id, member_id)
                card_id = await self._database.scalar(
                    ADD_CARD, guild_id=case.post.guild_id, priority=APPEAL_PRIORITY
                )
                await self._database.run(
                    appeals.insert(),
                    case_id=case.id,
                    action_id=action_id,
                    card_id=card_id,
                    sealed=self._cipher.seal({"text": text}),
                    created_at=now,
                )
        return case

    async def deny(
        self, appeal: Appeal, case_id: int, moderator_id: int, now: datetime
    ) -> str | None:
        """Return why another moderator's answer came first, if one did."""
        async with self._database.transaction():
            case = await self._get_case(case_id)
            if case.answering_id:
                return refuse_repeat(case)
            if not await self._database.run(
                appeals.update()
                .where(appeals.c.id == appeal.id, APPEAL_IS_OPEN)
                .values(state=AppealState.DENIED, moderator_id=moderator_id)
                .returning(appeals.c.id)
            ):
                return DECIDED
            await add_step(self._database, case_id, ActionKind.TELL_DENIED, now, moderator_id)
            await outdate_cards(self._database, [case_id])
        return None

    async def of_case(self, case: Case) -> list[Appeal]:
        query = select(appeals).where(appeals.c.case_id == case.id).order_by(appeals.c.id)
        return [self._appeal(row) for row in await self._database.reports.run(query)]
