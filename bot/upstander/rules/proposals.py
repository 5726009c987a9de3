"""What one click would do to all the cases that it covers. An author gets one sanction."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from upstander.rules.actions import MOST_NOTICES, REMOVALS, ActionKind
from upstander.rules.authorization import (
    MemberPermissions,
    refuse_moderator,
    refuse_power,
    refuse_repeat,
    why_bot_cannot,
    why_cannot_apply,
)
from upstander.rules.cases import Case, MemberHistory
from upstander.rules.incidents import is_newcomer
from upstander.rules.plans import (
    Answer,
    Plan,
    after_its_turn,
    plan_answer,
    plan_clear,
    plan_undo,
    reversible,
)
from upstander.rules.policy import Policy, Sanction
from upstander.rules.strikes import ladder_step


@dataclass(frozen=True, slots=True)
class People:
    """The permissions of those whom a click concerns."""

    moderator: Callable[[Case], MemberPermissions]
    bot: MemberPermissions
    authors: Mapping[int, MemberPermissions | None]  # None: not a member

    def author(self, case: Case) -> MemberPermissions | None:
        """One who was not looked up passes here, and is checked just before the sanction."""
        author_id = case.post.author_id
        return self.authors.get(author_id, MemberPermissions(author_id, rank=(-1, 0)))


@dataclass
class Proposal:
    plans: list[Plan] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    @property
    def banned_ids(self) -> list[int]:
        return [p.case.post.author_id for p in self.plans if ActionKind.BAN in p.steps]

    @property
    def waiting_removals(self) -> int:
        waiting = (plan for plan in self.plans if plan.notice_can_wait)
        return sum(step in REMOVALS for plan in waiting for step in plan.steps)

    def admits(self, refusal: str | None) -> bool:
        self.problems += [refusal] if refusal else []
        return refusal is None


def propose_answer(
    cases: Sequence[Case],
    answer: Answer,
    policy: Policy,
    histories: Mapping[int, MemberHistory],
    people: People,
    now: datetime,
) -> Proposal:
    """Plan an answer to the open cases among these."""
    # A raid goes on while it is answered, and a second click must not repeat the first's sanctions.
    serving = {case.post.author_id for case in cases if _is_serving(case, answer.sanction, now)}
    proposal, acts, removals = Proposal(), defaultdict[int, list[Case]](list), 0
    for case in [case for case in cases if not refuse_repeat(case)] or cases[:1]:
        refusal = refuse_moderator(case, people.moderator(case), answer.deletes_in(case))
        if proposal.admits(refusal or refuse_repeat(case)):
            acts[case.post.author_id].append(case)
    for act in sorted(acts.values(), key=lambda act: _certainty(act, now)):
        lead = _sanctioned_for(act, answer)
        author_id = lead.post.author_id
        sanction = answer.sanction
        if sanction:
            refusal = refuse_power(sanction.kind, people.moderator(lead), people.author(lead))
            if not proposal.admits(refusal):
                continue
            sanction = None if author_id in serving else sanction
        elif answer.is_hate and answer.deletes:
            sanction = ladder_step(act, histories[author_id], policy, answer)
        if sanction and (reason := _why_left_out(sanction, lead, people)):
            whose = "The" if answer.sanction else "The ladder's"
            proposal.problems.append(f"{whose} {sanction} was left out. {reason}")
            sanction = None
        # The few notices that Discord allows at once go to the likeliest mistakes, which are first.
        is_removal = sanction is not None and sanction.kind in REMOVALS
        removals += is_removal
        must_wait = policy.notices and is_removal and removals > MOST_NOTICES
        tell = policy.notices and not must_wait
        for case in act:
            plan = plan_answer(
                case, answer, sanction if case is lead else None, tell, _is_bulk(acts)
            )
            waits = must_wait and case is lead and not answer.is_urgent
            proposal.plans.append(after_its_turn(plan) if waits else plan)
    return proposal


def propose_undo(cases: Sequence[Case], people: People, is_pardon: bool) -> Proposal:
    """An author's cases are undone together or not at all, as they share a sanction."""
    proposal, acts = Proposal(), defaultdict(list)
    for case in cases:
        acts[case.post.author_id].append(case)
    for act in acts.values():
        refusals = (_refuse_undo(case, people) for case in act)
        if proposal.admits(next(filter(None, refusals), None)):
            proposal.plans += [plan_undo(case, is_pardon, _is_bulk(acts)) for case in act]
    return proposal


def propose_clear(cases: Sequence[Case], length: timedelta, people: People) -> Proposal:
    proposal = Proposal()
    for plan in filter(None, (plan_clear(case, length) for case in cases)):
        if proposal.admits(refuse_moderator(plan.case, people.moderator(plan.case))):
            proposal.plans.append(plan)
    if not proposal.plans and not proposal.problems:
        proposal.problems.append("No sanction stands on this card, so I have cleared nothing.")
    return proposal


def _sanctioned_for(act: Sequence[Case], answer: Answer) -> Case:
    """The case that the notice quotes and an appeal shows: the one picked, or else the worst."""
    return max(
        act,
        key=lambda case: (
            answer.strikes_for(case),
            case.number == answer.case_number,
            case.finding.hate,
        ),
    )


def _certainty(act: Sequence[Case], now: datetime) -> tuple[bool, int, float]:
    """Lowest for the likeliest mistake: a regular, with one message and a low score."""
    return is_newcomer(act[0].post, now), len(act), max(case.finding.hate for case in act)


def _is_serving(case: Case, sanction: Sanction | None, now: datetime) -> bool:
    """Whether a case has brought this ban, or a timeout at least as long that still runs."""
    for action in case.actions:
        if sanction and action.kind is sanction.kind and action.is_live:
            if action.until and action.until > now:
                return action.until - action.requested_at >= sanction.length
            if action.kind is ActionKind.BAN:
                return True
    return False


def _is_bulk(acts: Mapping[int, object]) -> bool:
    return len(acts) > MOST_NOTICES


def _why_left_out(sanction: Sanction, case: Case, people: People) -> str | None:
    author = people.author(case)
    refusal = refuse_power(sanction.kind, people.moderator(case), author)
    return refusal or why_cannot_apply(sanction.kind, case, people.bot, author)


def _refuse_undo(case: Case, people: People) -> str | None:
    moderator, author = people.moderator(case), people.author(case)
    refusal = refuse_moderator(case, moderator)
    if case.may_be_called_off and (removal := case.pending_removal):
        return refusal or refuse_power(removal.kind, moderator, author)
    refusal = refusal or refuse_repeat(case, needs_verdict=True)
    for action in reversible(case):
        refusal = refusal or refuse_power(action.kind, moderator, author)
        refusal = refusal or why_bot_cannot(action.kind, people.bot, author)
    return refusal
