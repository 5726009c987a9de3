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
from upstander.workflow.actions import MOST_NOTICES, WAITING, Actions
from upstander.workflow.outbox import Outbox
from upstander.workflow.platform import Platform

_PROBLEMS_LISTED = 5


class People(Protocol):
    """Those whom a click concerns, as they stand now."""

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


class Review:
    def __init__(self, store: Store, platform: Platform, outbox: Outbox, actions: Actions) -> None:
        self._store = store
        self._platform = platform
        self._outbox = outbox
        self._actions = actions

    async def propose(self, cases: Sequence[Case], answer: Answer, people: People) -> Proposal:
        """Plan an answer to the open cases among these. An author gets one sanction."""
        cases = [case for case in cases if not refuse_repeat(case)] or cases[:1]
        policy = self._store.guilds.policy(cases[0].post.guild_id)
        is_bulk = len({case.post.author_id for case in cases}) > MOST_NOTICES
        proposal, sanctioned, bans = Proposal(), set(), 0
        for case in cases:
            moderator, sanction = people.moderator(case), None
            refusal = refuse_moderator(case, moderator, answer.deletes_in(case))
            refusal = refusal or refuse_repeat(case)
            if not refusal and answer.is_hate and case.post.author_id not in sanctioned:
                sanction = answer.sanction or await self._rung(case, answer)
                refusal = await self._refuse(sanction, case, people) if sanction else None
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
        self, cases: Sequence[Case], people: People, is_pardon: bool = False
    ) -> Proposal:
        proposal = Proposal()
        for case in latest_answer(cases) or cases[:1]:
            moderator = people.moderator(case)
            refusal = refuse_moderator(case, moderator) or refuse_repeat(case, needs_verdict=True)
            for action in reversible(case):
                refusal = refusal or refuse_power(
                    action.kind, moderator, people.bot(case), await people.author(case)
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
                if WAITING in problems:  # the rest would wait as long, and are retried anyway
                    break
                is_claimed = plan.steps and plan.case.id not in refusals
                if is_claimed and (problem := await self._actions.carry_out(plan.case)):
                    problems.append(problem)
        lines = [
            f"{count} cases: {problem}" if count > 1 else problem
            for problem, count in Counter(problems).most_common(_PROBLEMS_LISTED)
        ]
        return "\n".join(lines) or None

    async def appeal(self, action_id: int, member_id: int, text: str) -> None:
        case = await self._store.appeals.add(action_id, member_id, text, self._platform.now())
        self._outbox.wake(case.post.guild_id)

    async def decide_appeal(self, card: Card, grant: bool, people: People) -> str | None:
        case, appeal = card.lead, card.appeal
        if refusal := refuse_moderator(case, people.moderator(case)):
            return refusal
        if appeal is None or appeal.state is not AppealState.OPEN:
            return DECIDED
        if grant:
            proposal = await self.propose_undo([case], people, is_pardon=True)
            return await self.enact(proposal, people.moderator_id)
        now = self._platform.now()
        refusal = await self._store.appeals.deny(appeal, case.id, people.moderator_id, now)
        return refusal or await self._actions.carry_out(case)

    async def _rung(self, case: Case, answer: Answer) -> Sanction | None:
        policy = self._store.guilds.policy(case.post.guild_id)
        if not policy.ladder or not answer.deletes or not earns_strike(case.post, case.finding):
            return None
        # An incident is one strike, also when it is judged in several goes.
        if await self._store.cases.is_confirmed_on_card(case):
            return None
        return policy.rung((await self._outbox.record_of(case)).strikes)

    async def _refuse(self, sanction: Sanction, case: Case, people: People) -> str | None:
        author = None if case.post.is_webhook else await people.author(case)
        moderator = people.moderator(case)
        return refuse_sanction(sanction.kind, case, moderator, people.bot(case), author)
