"""Moderators' answers: check who may, save the plan, then carry it out."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from upstander.rules.actions import ActionKind
from upstander.rules.assessment import earns_strike
from upstander.rules.authorization import (
    MemberPermissions,
    refuse_moderator,
    refuse_power,
    refuse_repeat,
    refuse_sanction,
)
from upstander.rules.cases import AppealState, Card, Case
from upstander.rules.plans import Answer, Plan, latest_answer, plan_answer, plan_undo, reversible
from upstander.rules.policy import Sanction
from upstander.store import Store
from upstander.store.appeals import DECIDED
from upstander.workflow.delivery.actions import MOST_NOTICES, Actions
from upstander.workflow.delivery.outbox import Outbox
from upstander.workflow.platform import Platform

_PROBLEMS_LISTED = 5


class Participants(Protocol):
    """The moderator, the bot and the authors, with their permissions at the time of a click."""

    moderator_id: int

    def moderator(self, case: Case) -> MemberPermissions: ...

    def bot(self, case: Case) -> MemberPermissions: ...

    async def author(self, case: Case) -> MemberPermissions | None: ...


@dataclass
class Proposal:
    """What an answer would do. Nothing is saved yet."""

    plans: list[Plan] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    @property
    def banned_ids(self) -> list[int]:
        return [p.case.post.author_id for p in self.plans if ActionKind.BAN in p.steps]


@dataclass
class Review:
    _store: Store
    _platform: Platform
    _outbox: Outbox
    _actions: Actions

    async def propose(
        self, cases: Sequence[Case], answer: Answer, participants: Participants
    ) -> Proposal:
        """Plan an answer to the open cases among these. An author gets one sanction."""
        cases = [case for case in cases if not refuse_repeat(case)] or cases[:1]
        policy = self._store.guilds.policy(cases[0].post.guild_id)
        is_bulk = len({case.post.author_id for case in cases}) > MOST_NOTICES
        proposal, sanctioned, bans = Proposal(), set(), 0
        for case in cases:
            moderator, sanction = participants.moderator(case), None
            refusal = refuse_moderator(case, moderator, answer.deletes_in(case))
            refusal = refusal or refuse_repeat(case)
            if not refusal and answer.is_hate and case.post.author_id not in sanctioned:
                sanction = answer.sanction or await self._rung(case, answer)
                refusal = await self._refuse(sanction, case, participants) if sanction else None
                if refusal and not answer.sanction:
                    proposal.problems.append(f"The ladder's {sanction} was left out. {refusal}")
                    sanction = refusal = None
            if refusal:
                proposal.problems.append(refusal)
                continue
            sanctioned.add(case.post.author_id)
            # A notice cannot follow a ban, and a raid's bans cannot wait for their notices.
            is_ban = sanction is not None and sanction.kind is ActionKind.BAN
            bans += is_ban
            tell = policy.notices and not (is_ban and bans > MOST_NOTICES)
            proposal.plans.append(plan_answer(case, answer, sanction, tell, is_bulk))
        return proposal

    async def propose_undo(
        self, cases: Sequence[Case], participants: Participants, is_pardon: bool = False
    ) -> Proposal:
        proposal = Proposal()
        for case in latest_answer(cases) or cases[:1]:
            moderator = participants.moderator(case)
            refusal = refuse_moderator(case, moderator) or refuse_repeat(case, needs_verdict=True)
            for action in reversible(case):
                refusal = refusal or refuse_power(
                    action.kind, moderator, participants.bot(case), await participants.author(case)
                )
            if refusal:
                proposal.problems.append(refusal)
            else:
                proposal.plans.append(plan_undo(case, is_pardon))
        return proposal

    async def enact(
        self, proposal: Proposal, moderator_id: int, on_saved: Callable[[], object] = lambda: None
    ) -> str | None:
        """Return what the moderator must be told, if anything."""
        plans, problems = proposal.plans, list(proposal.problems)
        if plans:
            refusals = await self._store.answers.claim(plans, moderator_id, self._platform.now())
            on_saved()
            problems += refusals.values()
            self._outbox.wake(plans[0].case.post.guild_id)
            for plan in plans:
                if not plan.steps or plan.case.id in refusals:
                    continue
                result = await self._actions.carry_out(plan.case)
                problems += [result.problem] if result.problem else []
                if result.is_waiting:  # the rest would wait as long, and are retried anyway
                    break
        lines = [
            f"{count} cases: {problem}" if count > 1 else problem
            for problem, count in Counter(problems).most_common(_PROBLEMS_LISTED)
        ]
        return "\n".join(lines) or None

    async def check_may_appeal(self, action_id: int, member_id: int) -> None:
        await self._store.appeals.check(action_id, member_id)

    async def appeal(self, action_id: int, member_id: int, text: str) -> None:
        case = await self._store.appeals.add(action_id, member_id, text, self._platform.now())
        self._outbox.wake(case.post.guild_id)

    async def decide_appeal(
        self, card: Card, grant: bool, participants: Participants
    ) -> str | None:
        case, appeal = card.lead, card.appeal
        if refusal := refuse_moderator(case, participants.moderator(case)):
            return refusal
        if appeal is None or appeal.state is not AppealState.OPEN:
            return DECIDED
        if grant:
            proposal = await self.propose_undo([case], participants, is_pardon=True)
            return await self.enact(proposal, participants.moderator_id)
        now = self._platform.now()
        refusal = await self._store.appeals.deny(appeal, case.id, participants.moderator_id, now)
        return refusal or (await self._actions.carry_out(case)).problem

    async def _rung(self, case: Case, answer: Answer) -> Sanction | None:
        policy = self._store.guilds.policy(case.post.guild_id)
        if not policy.ladder or not answer.deletes or not earns_strike(case.post, case.finding):
            return None
        # An incident is one strike, also when it is judged in several goes.
        if await self._store.cases.is_confirmed_on_card(case):
            return None
        return policy.rung((await self._outbox.history_of(case)).strikes)

    async def _refuse(
        self, sanction: Sanction, case: Case, participants: Participants
    ) -> str | None:
        author = None if case.post.is_webhook else await participants.author(case)
        moderator = participants.moderator(case)
        return refuse_sanction(sanction.kind, case, moderator, participants.bot(case), author)
