"""The steps that follow from an answer, and what undoing them restores."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from upstander.rules.actions import SANCTIONS, Action, ActionKind, ActionState
from upstander.rules.cases import Case, Status
from upstander.rules.policy import Sanction

LONGEST_REASON = 300

_OUR_REASON = re.compile(r"Upstander case \d+ \(action (\d+)\)")
_FIRST_RELEASE_REASON = "Upstander case {}, confirmed by moderator {}"
_REVERSALS = {ActionKind.TIMEOUT: ActionKind.LIFT_TIMEOUT, ActionKind.BAN: ActionKind.UNBAN}


@dataclass(frozen=True, slots=True)
class Answer:
    """What a moderator chose."""

    is_hate: bool = True
    deletes: bool = True
    sanction: Sanction | None = None
    reason: str = ""

    def deletes_in(self, case: Case) -> bool:
        return self.is_hate and self.deletes and case.finding.source.rules.is_in_message


@dataclass(frozen=True, slots=True)
class Plan:
    case: Case  # as the moderator found it
    steps: tuple[ActionKind, ...]
    is_hate: bool = True  # with no steps to wait for, this verdict is saved at once
    sanction: Sanction | None = None
    reason: str = ""
    notice_can_wait: bool = False  # it is one of many, which go out a few at a time


def plan_answer(
    case: Case, answer: Answer, sanction: Sanction | None, tell: bool, is_bulk: bool = False
) -> Plan:
    steps = []
    if sanction:
        # The sanction goes before the delete: if Discord refuses it, the message stays too.
        steps = [sanction.kind]
        if tell or sanction.kind is ActionKind.WARN:
            # A banned member can no longer be reached.
            steps.insert(0 if sanction.kind is ActionKind.BAN else 1, ActionKind.TELL_SANCTION)
    if answer.deletes_in(case):
        steps.append(ActionKind.DELETE)
    can_wait = is_bulk and ActionKind.BAN not in steps
    return Plan(case, tuple(steps), answer.is_hate, sanction, answer.reason, can_wait)


def latest_answer(cases: Sequence[Case]) -> list[Case]:
    """The cases that Undo reopens. Earlier verdicts and pardons in an incident stand."""
    judged = [case for case in cases if case.verdict]
    standing = [case for case in judged if case.status is not Status.PARDONED] or judged
    verdicts = [case.verdict for case in standing if case.verdict]
    latest = max(verdicts, key=lambda verdict: verdict.decided_at, default=None)
    return [case for case in standing if case.verdict == latest]


def reversible(case: Case) -> list[Action]:
    """A timeout that was skipped for a longer one counts too, since that may have been undone."""
    timeouts = [each for each in case.actions if each.kind is ActionKind.TIMEOUT and each.stands]
    return timeouts + case.in_force(ActionKind.BAN)


def plan_undo(case: Case, is_pardon: bool) -> Plan:
    """The record changes last, so that a refused unban leaves it true and can be tried again."""
    steps = [_REVERSALS[action.kind] for action in reversible(case)]
    steps.append(ActionKind.PARDON if is_pardon else ActionKind.REOPEN)
    if case.in_force(ActionKind.TELL_SANCTION):
        steps.append(ActionKind.TELL_WITHDRAWN)
    return Plan(case, tuple(steps))


def confirming_action(case: Case) -> Action | None:
    """An answer counts once any of it has taken effect: a ban stands even if the delete fails."""
    if case.status is not Status.OPEN or case.answering_id:
        return None
    for action in case.actions:
        is_answer = action.moderator_id and action.kind in (*SANCTIONS, ActionKind.DELETE)
        if is_answer and action.stands:
            return action
    return None


def audit_reason(case: Case, action: Action) -> str:
    heading = f"Upstander case {case.number} (action {action.id}), by {action.moderator_id}"
    return f"{heading}: {action.reason}" if action.reason else heading


def banning_action_id(reason: str, case: Case) -> int | None:
    """Which of our actions made the ban that has this reason. None if someone else did."""
    if match := _OUR_REASON.match(reason):
        return int(match[1])
    for action in case.actions:
        was_ours = reason == _FIRST_RELEASE_REASON.format(case.number, action.moderator_id)
        if was_ours and action.kind is ActionKind.BAN and action.state is not ActionState.FAILED:
            return action.id
    return None


def refuse_unban(ours: Action, banned_by: int | None, bans: Sequence[Action]) -> str | None:
    """`bans` holds every ban that any case has given this member."""
    if banned_by is None:
        return "Someone else's ban stands."
    others = [b for b in bans if b.id != ours.id and b.state is ActionState.DONE]
    if any(ban.id >= banned_by and not ban.is_undone for ban in others):
        return "The ban stands for another case."
    return None


def is_same_time(first: datetime | None, second: datetime | None) -> bool:
    """Discord may round a timeout's end."""
    return first is not None and second is not None and abs(first - second) < timedelta(seconds=1)


def timeout_is_needed(until: datetime, current: datetime | None, now: datetime) -> bool:
    """A new timeout overwrites the old one, so it must never shorten it."""
    return until > now and (current is None or until > current)


def timeout_after_undo(ours: Action, timeouts: Sequence[Action], now: datetime) -> datetime | None:
    """The timeout that a member would be serving, had ours never been given.

    Each of our timeouts notes the one that it found, so overlapping ones form a chain.
    """
    chains: list[tuple[datetime | None, list[Action]]] = []  # each starts from someone else's
    for action in sorted(timeouts, key=lambda each: each.id):
        found = action.replaced_until
        for root, chain in reversed(chains):
            if any(is_same_time(end, found) for end in (root, *(each.until for each in chain))):
                chain.append(action)
                break
        else:
            chains.append((found, [action]))
    root, chain = next(pair for pair in chains if any(each.id == ours.id for each in pair[1]))
    others = [each.until for each in chain if each.id != ours.id and each.stands]
    return max((end for end in (root, *others) if end and end > now), default=None)
