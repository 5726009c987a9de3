"""Moderators' answers: claimed at once, and recorded as their steps are carried out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, bindparam, select

from upstander.rules.actions import REMOVALS, SANCTIONS, Action, ActionKind, ActionState
from upstander.rules.cases import AppealState, Case, Status, Verdict
from upstander.rules.plans import Plan, confirming_action
from upstander.rules.repeats import refuse_stale_answer
from upstander.store.columns import Id
from upstander.store.past_verdicts import PastVerdicts
from upstander.store.portable import among
from upstander.store.rows import (
    ACTION_IS_PENDING,
    ADD_ACTION,
    APPEAL_IS_OPEN,
    CASE_IS_OPEN,
    SealedStore,
    add_step,
    outdate_cards,
)
from upstander.store.tables import actions, appeals, cards, cases, verdicts

_MOST_CARDS_REFRESHED = 10
_REVERSED_BY = {
    ActionKind.LIFT_TIMEOUT: ActionKind.TIMEOUT,
    ActionKind.UNBAN: ActionKind.BAN,
    ActionKind.RELEASE: ActionKind.HOLD,
}

_GUILD_OF_ACTION = select(cases.c.guild_id).where(cases.c.id == actions.c.case_id).scalar_subquery()
_WITH_STEPS = (
    select(actions.c.case_id)
    .where(ACTION_IS_PENDING, bindparam("guild", type_=Id) == _GUILD_OF_ACTION)
    .distinct()
    .order_by(actions.c.case_id)
)
_WITH_STEPS_OF_KIND = _WITH_STEPS.where(actions.c.kind == bindparam("kind"))
_ADD_VERDICT = verdicts.insert()
_UPDATE_CASE = cases.update().where(cases.c.id == bindparam("case"))
_UPDATE_CASES = cases.update().where(among(cases.c.id, "cases"))
_UPDATE_ACTION = actions.update().where(actions.c.id == bindparam("action"))
_UPDATE_PENDING = _UPDATE_ACTION.where(ACTION_IS_PENDING).returning(actions.c.id)
_NAME_ANSWER = _UPDATE_CASES.values(
    answer_id=select(cards.c.revision).where(cards.c.id == cases.c.card_id).scalar_subquery()
)
_OTHER_OPEN_CASES = (
    select(cases.c.id)
    .where(among(cases.c.author_id, "authors"), cases.c.guild_id == bindparam("guild"))
    .where(CASE_IS_OPEN, cases.c.card_id != bindparam("card"))
    .order_by(cases.c.id.desc())
    .limit(_MOST_CARDS_REFRESHED)
)


class StepResult(NamedTuple):
    case: Case
    action: Action
    state: ActionState
    note: str | None = None


@dataclass
class AnswerStore(SealedStore):
    _past: PastVerdicts

    async def claim(
        self, plans: Sequence[Plan], moderator_id: int, now: datetime
    ) -> dict[int, str]:
        """Save the plans. Return, by case id, why another moderator's answer came first."""
        async with self._database.transaction():
            latest = {c.id: c for c in await self._get_cases([plan.case.id for plan in plans])}
            refusals = {
                plan.case.id: refusal
                for plan in plans
                if (refusal := refuse_stale_answer(plan.case, latest[plan.case.id]))
            }
            plans = [plan for plan in plans if plan.case.id not in refusals]
            await self._call_off([plan.case for plan in plans if plan.calls_off])
            answers = [p for p in plans if p.case.status is Status.OPEN and not p.case.answering_id]
            await self._database.run(_NAME_ANSWER, cases=[plan.case.id for plan in answers])
            await self._note_requested_strikes(answers)
            await self._add_steps(plans, moderator_id, now)
            await self._add_verdicts(
                [
                    (plan.case, Verdict(plan.is_hate, moderator_id, now))
                    for plan in answers
                    if not any(map(plan.waits_for, plan.steps))
                ]
            )
            await outdate_cards(self._database, [plan.case.id for plan in plans])
        return refusals

    async def pending(self, guild_id: int, kind: ActionKind | None = None) -> list[int]:
        """The cases that have steps left, of one kind or of any."""
        if kind:
            return await self._database.scalars(_WITH_STEPS_OF_KIND, guild=guild_id, kind=kind)
        return await self._database.scalars(_WITH_STEPS, guild=guild_id)

    async def guilds_with_pending(self) -> list[int]:
        query = select(_GUILD_OF_ACTION).where(ACTION_IS_PENDING).distinct()
        return list(filter(self._database.shards.has, await self._database.scalars(query)))

    async def mark_attempt(self, action: Action, replaced_until: datetime | None = None) -> bool:
        """Return False if the step has just been called off."""
        return bool(
            await self._database.run(
                _UPDATE_PENDING, action=action.id, was_attempted=True, replaced_until=replaced_until
            )
        )

    async def renew(self, holds: Sequence[Action], until: datetime) -> None:
        """Make these holds pending again, with a later end."""
        rows = [{"action": h.id, "state": ActionState.PENDING, "until": until} for h in holds]
        await self._database.run_many(_UPDATE_ACTION, rows)

    async def await_return(self, case: Case, hold: Action, now: datetime) -> None:
        await add_step(self._database, case.id, ActionKind.RELEASE_ON_RETURN, now, until=hold.until)

    async def finish(
        self, case: Case, action: Action, state: ActionState, note: str | None = None
    ) -> Case:
        [case] = await self.finish_many([StepResult(case, action, state, note)])
        return case

    async def finish_many(self, results: Sequence[StepResult]) -> list[Case]:
        """Record steps as over, and the verdicts that are now due."""
        ids = {result.case.id for result in results}
        rows = [{"action": r.action.id, "state": r.state, "note": r.note} for r in results]
        async with self._database.background_transaction():
            await self._database.run_many(_UPDATE_ACTION, rows)
            for case, action, state, _ in results:
                if state is not ActionState.FAILED:
                    await self._record_reversal(case, action)
                elif action.moderator_id and action.kind is not ActionKind.DELETE:
                    await self._drop_later_steps(case, action)
            latest = await self._get_cases(ids)
            if await self._settle(latest):
                latest = await self._get_cases(ids)
            await outdate_cards(self._database, ids)
        return latest

    async def _settle(self, latest: Sequence[Case]) -> bool:
        """Close the answers that have no steps left. Return whether there were any."""
        due, failed = [], []
        for case in latest:
            if (step := confirming_action(case)) and step.moderator_id:
                due.append((case, Verdict(True, step.moderator_id, step.requested_at)))
            elif case.status is Status.OPEN and case.answer_id and not case.answering_id:
                failed.append(case.id)
        await self._add_verdicts(due)
        if failed:
            await self._database.run(_UPDATE_CASES, cases=failed, answer_id=None)
        return bool(due or failed)

    async def _call_off(self, queued: Sequence[Case]) -> None:
        """Drop each removal and its notice. The step that lifts the hold stays."""
        rows = [
            {"action": step.id, "state": ActionState.SKIPPED, "is_undone": True}
            for case in queued
            for step in filter(None, (case.queued_notice, case.pending_removal))
        ]
        await self._database.run_many(_UPDATE_ACTION, rows)

    async def _note_requested_strikes(self, answers: Sequence[Plan]) -> None:
        rows = [
            {"case": plan.case.id, "earns_strike": plan.is_strike_requested}
            for plan in answers
            if plan.case.finding.source.rules.strikes_on_request
        ]
        await self._database.run_many(_UPDATE_CASE, rows)

    async def _add_steps(self, plans: Sequence[Plan], moderator_id: int, now: datetime) -> None:
        steps = [row for plan in plans for row in self._steps_of(plan, moderator_id, now)]
        await self._database.run_many(ADD_ACTION, steps)
        # A reason expires with its case's text, or from now if that has gone.
        if with_reason := [step["case_id"] for step in steps if step["sealed"]]:
            without_text = _UPDATE_CASES.where(cases.c.kept_since.is_(None))
            await self._database.run(without_text, cases=with_reason, kept_since=now)

    def _steps_of(
        self, plan: Plan, moderator_id: int, now: datetime
    ) -> Iterator[dict[str, object]]:
        # The reason goes with the sanction, or else with the step that stands for the answer.
        explained = [kind for kind in plan.steps if kind in (*SANCTIONS, ActionKind.KEEP)]
        for kind in plan.steps:
            has_reason = plan.reason and kind in explained
            yield {
                "case_id": plan.case.id,
                "kind": kind,
                "state": ActionState.PENDING,
                "moderator_id": moderator_id if plan.waits_for(kind) else None,
                "requested_at": now,
                "until": plan.end_of(kind, now),
                "sealed": self._cipher.seal({"text": plan.reason}) if has_reason else None,
            }

    async def _drop_later_steps(self, case: Case, failed: Action) -> None:
        """A delete goes ahead whatever else fails, and so does the lifting of a hold."""
        is_later = ACTION_IS_PENDING & (actions.c.id > failed.id)
        is_dropped = actions.c.kind.not_in([ActionKind.DELETE, ActionKind.RELEASE_ON_RETURN])
        await self._database.run(
            actions.delete().where(actions.c.case_id == case.id, is_later, is_dropped)
        )
        # The notice of a removal goes out before it, and has now turned out to be wrong.
        if failed.kind in REMOVALS and case.in_force(ActionKind.TELL_SANCTION):
            await self._mark_undone(case, actions.c.kind == ActionKind.TELL_SANCTION)
            correction = Plan(case, (ActionKind.TELL_WITHDRAWN,))
            assert failed.moderator_id
            await self._add_steps([correction], failed.moderator_id, failed.requested_at)

    async def _add_verdicts(self, given: Sequence[tuple[Case, Verdict]]) -> None:
        await self._database.run_many(
            _ADD_VERDICT,
            [
                {
                    "case_id": case.id,
                    "verdict": "hate" if verdict.is_hate else "not_hate",
                    "moderator_id": verdict.moderator_id,
                    "decided_at": verdict.decided_at,
                }
                for case, verdict in given
            ],
        )
        await self._database.run_many(
            _UPDATE_CASE,
            [
                {
                    "case": case.id,
                    "status": Status.CONFIRMED if verdict.is_hate else Status.DISMISSED,
                    "decided_at": verdict.decided_at,
                }
                for case, verdict in given
            ],
        )
        if confirmed := [case for case, verdict in given if verdict.is_hate]:
            await self._past.remember(confirmed[0].post.guild_id, confirmed)
            await self._outdate_other_cards(confirmed)

    async def _outdate_other_cards(self, changed: Sequence[Case]) -> None:
        """The authors' other open cards show their history, and what the next strike brings."""
        others = await self._database.scalars(
            _OTHER_OPEN_CASES,
            authors={case.post.author_id for case in changed},
            guild=changed[0].post.guild_id,
            card=changed[0].card_id,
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
        await self._outdate_other_cards([case])
        withdraw = _UPDATE_CASE.values(copies_removed_until=None)
        if action.kind is ActionKind.PARDON:
            await self._database.run(withdraw, case=case.id, status=Status.PARDONED)
        else:
            await self._database.run(verdicts.delete().where(verdicts.c.case_id == case.id))
            await self._database.run(
                withdraw, case=case.id, status=Status.OPEN, decided_at=None, answer_id=None
            )

    async def _mark_undone(self, case: Case, which: ColumnElement[bool]) -> None:
        await self._database.run(
            actions.update().where(actions.c.case_id == case.id, which).values(is_undone=True)
        )
