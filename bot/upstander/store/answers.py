"""Moderators' answers: claimed at once, and recorded as their steps are carried out."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import ColumnElement, bindparam, select

from upstander.rules.actions import Action, ActionKind, ActionState
from upstander.rules.cases import AppealState, Case, Status, Verdict
from upstander.rules.plans import Plan, confirming_action
from upstander.rules.repeats import refuse_stale_answer
from upstander.store.appeals import DECIDED
from upstander.store.portable import among
from upstander.store.rows import (
    ACTION_IS_PENDING,
    APPEAL_IS_OPEN,
    CASE_IS_OPEN,
    CASES,
    SealedStore,
    outdate_cards,
)
from upstander.store.tables import actions, appeals, cases, verdicts

_MOST_CARDS_REFRESHED = 10
_REVERSED_BY = {ActionKind.LIFT_TIMEOUT: ActionKind.TIMEOUT, ActionKind.UNBAN: ActionKind.BAN}

_GUILD_OF_ACTION = select(cases.c.guild_id).where(cases.c.id == actions.c.case_id).scalar_subquery()
_CASES_BY_ID = CASES.where(among(cases.c.id, "cases"))
_UPDATE_CASE = cases.update().where(cases.c.id == bindparam("case"))
_UPDATE_ACTION = actions.update().where(actions.c.id == bindparam("action"))
_OTHER_OPEN_CASES = (
    select(cases.c.id)
    .where(cases.c.author_id == bindparam("author"), cases.c.guild_id == bindparam("guild"))
    .where(CASE_IS_OPEN, cases.c.card_id != bindparam("card"))
    .order_by(cases.c.number.desc())
    .limit(_MOST_CARDS_REFRESHED)
)


class AnswerStore(SealedStore):
    async def claim(
        self, plans: Sequence[Plan], moderator_id: int, now: datetime
    ) -> dict[int, str]:
        """Save the plans. Return, by case id, why another moderator's answer came first."""
        refusals = {}
        async with self._database.transaction():
            ids = [plan.case.id for plan in plans]
            latest = {c.id: c for c in await self._cases(self._database, _CASES_BY_ID, cases=ids)}
            for plan in plans:
                case = latest[plan.case.id]
                refusal = refuse_stale_answer(plan.case, case)
                if ActionKind.PARDON in plan.steps and not await self._database.run(
                    select(appeals.c.id).where(appeals.c.case_id == case.id, APPEAL_IS_OPEN)
                ):
                    refusal = DECIDED
                if refusal:
                    refusals[case.id] = refusal
                elif plan.steps:
                    await self._add_steps(plan, moderator_id, now)
                else:
                    await self._add_verdict(case, Verdict(plan.is_hate, moderator_id, now))
            await outdate_cards(self._database, latest.keys() - refusals.keys())
        return refusals

    async def pending(self, guild_id: int) -> list[int]:
        """The cases that have steps left."""
        return await self._database.scalars(
            select(actions.c.case_id)
            .where(ACTION_IS_PENDING, _GUILD_OF_ACTION.in_([guild_id]))
            .distinct()
            .order_by(actions.c.case_id)
        )

    async def guilds_with_pending(self) -> list[int]:
        query = select(_GUILD_OF_ACTION).where(ACTION_IS_PENDING).distinct()
        return await self._database.scalars(query)

    async def mark_attempt(self, action: Action, replaced_until: datetime | None = None) -> None:
        await self._database.run(
            _UPDATE_ACTION, action=action.id, was_attempted=True, replaced_until=replaced_until
        )

    async def finish(
        self, case: Case, action: Action, state: ActionState, note: str | None = None
    ) -> Case:
        """Record a step as over, and the verdict if it is now due."""
        async with self._database.transaction():
            await self._database.run(_UPDATE_ACTION, action=action.id, state=state, note=note)
            if state is not ActionState.FAILED:
                await self._record_reversal(case, action)
            elif action.moderator_id:
                await self._drop_later_steps(case, action)
            case = await self._get_case(case.id)
            if (step := confirming_action(case)) and step.moderator_id:
                await self._add_verdict(case, Verdict(True, step.moderator_id, step.requested_at))
                case = await self._get_case(case.id)
            await outdate_cards(self._database, [case.id])
        return case

    async def _add_steps(self, plan: Plan, moderator_id: int, now: datetime) -> None:
        steps = []
        for kind in plan.steps:
            sanction = plan.sanction if plan.sanction and plan.sanction.kind is kind else None
            has_end = kind is ActionKind.TIMEOUT
            has_reason = sanction and plan.reason
            can_wait = plan.notice_can_wait and kind is ActionKind.TELL_SANCTION
            steps.append(
                {
                    "case_id": plan.case.id,
                    "kind": kind,
                    "state": ActionState.PENDING,
                    "moderator_id": None if can_wait else moderator_id,
                    "requested_at": now,
                    "until": now + sanction.length if sanction and has_end else None,
                    "sealed": self._cipher.seal({"text": plan.reason}) if has_reason else None,
                }
            )
            if has_reason:  # it expires with the case's text, or from now if that has gone
                without_text = _UPDATE_CASE.where(cases.c.kept_since.is_(None))
                await self._database.run(without_text, case=plan.case.id, kept_since=now)
        await self._database.run_many(actions.insert(), steps)

    async def _drop_later_steps(self, case: Case, failed: Action) -> None:
        await self._database.run(
            actions.delete().where(
                actions.c.case_id == case.id, ACTION_IS_PENDING, actions.c.moderator_id.is_not(None)
            )
        )
        # The notice of a ban goes out before the ban, and has now turned out to be wrong.
        if failed.kind is ActionKind.BAN and case.in_force(ActionKind.TELL_SANCTION):
            await self._mark_undone(case, actions.c.kind == ActionKind.TELL_SANCTION)
            correction = Plan(case, (ActionKind.TELL_WITHDRAWN,))
            assert failed.moderator_id
            await self._add_steps(correction, failed.moderator_id, failed.requested_at)

    async def _add_verdict(self, case: Case, verdict: Verdict) -> None:
        await self._database.run(
            verdicts.insert(),
            case_id=case.id,
            verdict="hate" if verdict.is_hate else "not_hate",
            moderator_id=verdict.moderator_id,
            decided_at=verdict.decided_at,
        )
        status = Status.CONFIRMED if verdict.is_hate else Status.DISMISSED
        await self._database.run(
            _UPDATE_CASE, case=case.id, status=status, decided_at=verdict.decided_at
        )
        if verdict.is_hate:
            await self._outdate_other_cards(case)

    async def _outdate_other_cards(self, case: Case) -> None:
        """The author's other open cards show their history, and what the next strike brings."""
        others = await self._database.scalars(
            _OTHER_OPEN_CASES,
            author=case.post.author_id,
            guild=case.post.guild_id,
            card=case.card_id,
        )
        await outdate_cards(self._database, others)

    async def _record_reversal(self, case: Case, action: Action) -> None:
        if action.kind in _REVERSED_BY:
            await self._mark_undone(case, actions.c.kind == _REVERSED_BY[action.kind])
        if action.kind not in (ActionKind.REOPEN, ActionKind.PARDON):
            return
        await self._mark_undone(case, actions.c.id < action.id)
        await self._database.run(
            appeals.update()
            .where(appeals.c.case_id == case.id, APPEAL_IS_OPEN)
            .values(state=AppealState.GRANTED, moderator_id=action.moderator_id)
        )
        await self._outdate_other_cards(case)
        if action.kind is ActionKind.PARDON:
            await self._database.run(_UPDATE_CASE, case=case.id, status=Status.PARDONED)
        else:
            await self._database.run(verdicts.delete().where(verdicts.c.case_id == case.id))
            await self._database.run(
                _UPDATE_CASE, case=case.id, status=Status.OPEN, decided_at=None
            )

    async def _mark_undone(self, case: Case, which: ColumnElement[bool]) -> None:
        await self._database.run(
            actions.update().where(actions.c.case_id == case.id, which).values(is_undone=True)
        )
