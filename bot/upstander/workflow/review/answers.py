"""Moderators' answers: check who may, save the plan, then carry it out."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Protocol

from upstander.rules.actions import SANCTIONS, Action, ActionKind, ActionState
from upstander.rules.authorization import MemberPermissions, refuse_moderator
from upstander.rules.automatic import COPIES_REMOVED_FOR, may_remove_copies
from upstander.rules.cases import AppealState, Card, Case
from upstander.rules.plans import Answer, latest_answer, pardoned_with, reversible
from upstander.rules.proposals import (
    People,
    Proposal,
    propose_answer,
    propose_clear,
    propose_undo,
)
from upstander.store import Store
from upstander.store.appeals import DECIDED
from upstander.workflow.delivery.actions import Actions
from upstander.workflow.delivery.outbox import Outbox
from upstander.workflow.platform import Platform
from upstander_classifier.errors import UpstanderError

_PROBLEMS_LISTED = 5
_AUTHORS_LOOKED_UP = 5  # Discord answers about this many at once
_WAITING = "Discord is not answering. Your answer is saved, and I will keep trying."
_HELD = (
    "Still to go: {}. They are timed out, and I remove each as soon as Discord lets me tell them, "
    "so that all can appeal. The card shows how far I am, and **Undo** stops me."
)
_UNDONE = "The answer that this button was for has already been undone. Look at the card again."
_ATTEMPTS = {
    ActionKind.HOLD: "time the author out until they could be told",
    ActionKind.RELEASE: "lift the hold",
    ActionKind.RELEASE_ON_RETURN: "lift the hold",
}


class Moderator(Protocol):
    """Whoever clicked, with their permissions at that moment."""

    id: int

    def permissions(self, case: Case) -> MemberPermissions: ...


@dataclass
class Review:
    """Each `save_` method returns what it saved, which `carry_out` then takes."""

    _store: Store
    _platform: Platform
    _outbox: Outbox
    _actions: Actions

    async def save_answer(
        self, cases: Sequence[Case], answer: Answer, moderator: Moderator, may_ban: bool
    ) -> Proposal:
        """An answer that would ban someone is saved only with `may_ban`."""
        first = cases[0]
        guild_id, now = first.post.guild_id, self._platform.now()
        policy = self._store.guilds.policy(guild_id)
        may_sanction = answer.is_hate and answer.deletes and (answer.sanction or policy.ladder)
        people = await self._people(first, cases if may_sanction else (), moderator)
        # In one transaction, so that answers at the same moment climb the ladder in turn.
        async with self._store.transaction():
            histories = await self._store.cases.records_of(
                guild_id,
                {case.post.author_id for case in cases},
                policy.strikes_since(now),
                first.card_id,
            )
            proposal = propose_answer(cases, answer, policy, histories, people, now)
            if may_ban or not proposal.banned_ids:
                await self._claim(proposal, moderator)
        return proposal

    async def save_undo(
        self, cases: Sequence[Case], answer_id: int | None, moderator: Moderator
    ) -> Proposal:
        """With no `answer_id`, which older buttons lack, the latest answer is undone."""
        named = [case for case in cases if answer_id in (None, case.answer_id)]
        if not named:
            return Proposal(problems=[_UNDONE])
        return await self._save_reversal(latest_answer(named) or named[:1], moderator, False)

    async def save_appeal_answer(self, card: Card, grant: bool, moderator: Moderator) -> Proposal:
        case, appeal = card.lead, card.appeal
        if refusal := refuse_moderator(case, moderator.permissions(case)):
            return Proposal(problems=[refusal])
        if appeal is None or appeal.state is not AppealState.OPEN:
            return Proposal(problems=[DECIDED])
        if grant:
            act = await self._store.cases.of_same_act(case)
            return await self._save_reversal(pardoned_with(case, act) or [case], moderator, True)
        now = self._platform.now()
        refusal = await self._store.appeals.deny(appeal, case.id, moderator.id, now)
        self._outbox.wake(card.guild_id)
        self._actions.wake(card.guild_id)
        return Proposal(problems=[refusal] if refusal else [])

    async def save_clearing(
        self, cases: Sequence[Case], length: timedelta, moderator: Moderator
    ) -> Proposal:
        proposal = propose_clear(cases, length, await self._people(cases[0], (), moderator))
        await self._claim(proposal, moderator)
        return proposal

    async def carry_out(self, saved: Proposal) -> str | None:
        """Return what the moderator must be told, if anything."""
        problems = list(saved.problems)
        if saved.plans:
            guild_id = saved.plans[0].case.post.guild_id
            self._outbox.wake(guild_id)
            before = {plan.case.id: plan.case for plan in saved.plans if plan.steps}
            if before:
                await self._actions.carry_out(guild_id, list(before))
                after = await self._store.cases.get_many(before)
                problems += [line for case in after for line in _failures(before[case.id], case)]
                if any(case.answering_id and not case.removal_waits for case in after):
                    problems.append(_WAITING)
                if saved.waiting_removals and (held := sum(case.removal_waits for case in after)):
                    problems.append(_HELD.format(held))
        lines = [
            f"{count} cases: {problem}" if count > 1 else problem
            for problem, count in Counter(problems).most_common(_PROBLEMS_LISTED)
        ]
        return "\n".join(lines) or None

    async def remove_copies(self, cases: Sequence[Case], moderator: Moderator) -> None:
        confirmed = [case for case in cases if may_remove_copies(case)]
        if not confirmed:
            raise UpstanderError("Nothing on this card is confirmed now.")
        for case in confirmed:
            if refusal := refuse_moderator(case, moderator.permissions(case), deletes=True):
                raise UpstanderError(refusal)
        until = self._platform.now() + COPIES_REMOVED_FOR
        await self._store.cases.remove_copies([case.id for case in confirmed], until)
        self._outbox.wake(cases[0].post.guild_id)

    async def leave_out(self, card: Card, author_ids: Sequence[int], moderator: Moderator) -> int:
        """Give some of an incident's authors a card each. Return how many that were."""
        for case in card.cases:
            if case.post.author_id in author_ids and (
                refusal := refuse_moderator(case, moderator.permissions(case))
            ):
                raise UpstanderError(refusal)
        moved = await self._store.incidents.leave_out(card, author_ids, self._platform.now())
        self._outbox.wake(card.guild_id)
        return moved

    async def _save_reversal(
        self, cases: Sequence[Case], moderator: Moderator, is_pardon: bool
    ) -> Proposal:
        sanctioned = [case for case in cases if reversible(case) or case.may_be_called_off]
        people = await self._people(cases[0], sanctioned, moderator)
        proposal = propose_undo(cases, people, is_pardon)
        async with self._store.transaction():
            if is_pardon and not await self._store.cards.of_open_appeal(cases[0]):
                return Proposal(problems=[DECIDED])
            await self._claim(proposal, moderator)
        return proposal

    async def _claim(self, proposal: Proposal, moderator: Moderator) -> None:
        if proposal.plans:
            now = self._platform.now()
            refusals = await self._store.answers.claim(proposal.plans, moderator.id, now)
            proposal.plans = [plan for plan in proposal.plans if plan.case.id not in refusals]
            proposal.problems += dict.fromkeys(refusals.values())

    async def _people(self, first: Case, of: Sequence[Case], moderator: Moderator) -> People:
        """Looking up a crowd would delay the answer, so its members are checked later."""
        guild_id = first.post.guild_id
        ids = {case.post.author_id for case in of if not case.post.is_webhook}
        authors = {}
        if len(ids) <= _AUTHORS_LOOKED_UP:
            authors = {each: await self._platform.member(guild_id, each) for each in ids}
        return People(moderator.permissions, self._platform.own_permissions(guild_id), authors)


def _failures(before: Case, after: Case) -> list[str]:
    earlier = {action.id for action in before.actions}
    return [
        _describe_failure(after, action)
        for action in after.actions
        if action.state is ActionState.FAILED and action.id not in earlier
    ]


def _describe_failure(case: Case, action: Action) -> str:
    if action.kind in (ActionKind.LIFT_TIMEOUT, ActionKind.UNBAN):
        return f"I could not lift the sanction, so the verdict stands. {action.note}"
    if action.kind not in (*SANCTIONS, ActionKind.DELETE):
        return f"I could not {_ATTEMPTS.get(action.kind, 'clear every message')}. {action.note}"
    outcome = "but the rest is done" if case.verdict else "so the case stays open"
    return f"The {action.kind} failed, {outcome}. {action.note}"
