"""The steps that follow from an answer, and what undoing them restores."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from upstander.rules.actions import NOTICES, REMOVALS, SANCTIONS, Action, ActionKind, ActionState
from upstander.rules.assessment import earns_strike, strikes_on_request
from upstander.rules.cases import Case, Status
from upstander.rules.incidents import QUIET_TIME
from upstander.rules.policy import Sanction

LONGEST_REASON = 300
HOLD_BEFORE_REMOVAL = timedelta(hours=6)  # the notices of a full card take under two

_OUR_REASON = re.compile(r"Upstander case \d+ \(action (\d+)\)")
_FIRST_RELEASE_REASON = "Upstander case {}, confirmed by moderator {}"
_REVERSALS = {ActionKind.TIMEOUT: ActionKind.LIFT_TIMEOUT, ActionKind.BAN: ActionKind.UNBAN}
_CONFIRMING = (*SANCTIONS, ActionKind.DELETE, ActionKind.KEEP)


@dataclass(frozen=True, slots=True)
class Answer:
    """What a moderator chose."""

    is_hate: bool = True
    deletes: bool = True
    sanction: Sanction | None = None
    reason: str = ""
    asks_for_strike: bool = False  # for a picture, which brings none by itself
    is_urgent: bool = False  # a crowd is removed at once, though most of it cannot then be told
    case_number: int | None = None  # the one case on show, if the moderator saw no other

    def strikes_for(self, case: Case) -> bool:
        """A sanction too says that the moderator holds the author to blame."""
        if strikes_on_request(case.post, case.finding):
            return self.asks_for_strike or self.sanction is not None
        return earns_strike(case.post, case.finding)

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
    clears_since: datetime | None = None
    is_strike_requested: bool = False

    @property
    def calls_off(self) -> bool:
        return ActionKind.REOPEN in self.steps and self.case.may_be_called_off

    def waits_for(self, step: ActionKind) -> bool:
        """Whether a step is part of the answer. The others follow from it, and cannot fail it."""
        if step in (ActionKind.HOLD, ActionKind.RELEASE, ActionKind.TELL_CLEARED):
            return False
        return not (self.notice_can_wait and step in NOTICES)

    def end_of(self, step: ActionKind, now: datetime) -> datetime | None:
        if step is ActionKind.TIMEOUT and self.sanction:
            return now + self.sanction.length
        if step is ActionKind.HOLD:
            return now + HOLD_BEFORE_REMOVAL
        return self.clears_since if step is ActionKind.CLEAR else None


def plan_answer(
    case: Case, answer: Answer, sanction: Sanction | None, tell: bool, is_bulk: bool = False
) -> Plan:
    """The delete goes first, and stands whatever becomes of the sanction."""
    steps = [ActionKind.DELETE] if answer.deletes_in(case) else []
    if standing_hold(case):
        steps.append(ActionKind.RELEASE)
    is_removal = sanction is not None and sanction.kind in REMOVALS
    if sanction:
        steps.append(sanction.kind)
        if tell or sanction.kind is ActionKind.WARN:
            steps.insert(len(steps) - is_removal, ActionKind.TELL_SANCTION)
    elif answer.is_hate and not answer.deletes:
        steps.append(ActionKind.KEEP)
    elif tell and not answer.is_hate and _is_owed_a_clearing(case):
        steps.append(ActionKind.TELL_CLEARED)
    can_wait = is_bulk and not is_removal
    return Plan(
        case,
        tuple(steps),
        answer.is_hate,
        sanction,
        answer.reason,
        can_wait,
        is_strike_requested=strikes_on_request(case.post, case.finding)
        and answer.strikes_for(case),
    )


def after_its_turn(removal: Plan) -> Plan:
    """A notice cannot follow a kick or a ban, so the member is held until theirs can be sent."""
    case, kind = removal.case, removal.steps[-1]
    steps = [ActionKind.DELETE] if ActionKind.DELETE in removal.steps else []
    if not case.in_force(ActionKind.HOLD):
        steps.append(ActionKind.HOLD)
    steps += [ActionKind.TELL_SANCTION, ActionKind.RELEASE, kind]
    return replace(removal, steps=tuple(steps), notice_can_wait=True)


def standing_hold(case: Case) -> Action | None:
    holds = case.actions_of(ActionKind.HOLD)
    return next((each for each in holds if each.is_live or each.stands), None)


def lapsed_hold(case: Case, now: datetime) -> Action | None:
    """The hold of a member who still waits for their kick or ban, if an outage has outlasted it."""
    hold = standing_hold(case) if case.queued_notice else None
    return hold if hold and hold.until and hold.until <= now else None


def was_deleted_automatically(case: Case) -> bool:
    deletes = case.actions_of(ActionKind.DELETE)
    return any(each.state is ActionState.DONE and not each.moderator_id for each in deletes)


def _is_owed_a_clearing(case: Case) -> bool:
    """The bot acted by itself, and the author has not yet heard that it was wrong."""
    kinds = {each.kind for each in case.actions if not each.moderator_id}
    has_acted = not kinds.isdisjoint((ActionKind.DELETE, ActionKind.HOLD))
    return has_acted and ActionKind.TELL_CLEARED not in kinds and not case.post.is_webhook


def latest_answer(cases: Sequence[Case]) -> list[Case]:
    """The cases that Undo reopens. Earlier verdicts and pardons in an incident stand."""
    answered = [(case, (at, case.answer_id or 0)) for case in cases if (at := _answered_at(case))]
    standing = [pair for pair in answered if pair[0].status is not Status.PARDONED] or answered
    latest = max((place for _, place in standing), default=None)
    return [case for case, place in standing if place == latest]


def _answered_at(case: Case) -> datetime | None:
    """A kick or ban may wait long for its turn, and its case has no verdict until then."""
    if removal := case.pending_removal:
        return removal.requested_at
    return case.verdict.decided_at if case.verdict else None


def pardoned_with(appealed: Case, on_card: Sequence[Case]) -> list[Case]:
    """All that the appealed sanction and its strike were for. Another sanction's cases stand."""
    own = [
        case
        for case in on_card
        if case.post.author_id == appealed.post.author_id and case.status is Status.CONFIRMED
    ]
    sanctioned = {case.answer_id for case in own if case.in_force(*SANCTIONS)}
    return [c for c in own if c.answer_id == appealed.answer_id or c.answer_id not in sanctioned]


def reversible(case: Case) -> list[Action]:
    """One that was skipped for another counts too, since that may have been undone."""
    return [each for each in case.actions_of(*_REVERSALS) if each.stands]


def plan_undo(case: Case, is_pardon: bool, is_bulk: bool = False) -> Plan:
    """The record changes last, so that a refused unban leaves it true and can be tried again."""
    steps = list(dict.fromkeys(_REVERSALS[action.kind] for action in reversible(case)))
    steps.append(ActionKind.PARDON if is_pardon else ActionKind.REOPEN)
    if case.in_force(ActionKind.TELL_SANCTION):
        steps.append(ActionKind.TELL_WITHDRAWN)
    return Plan(case, tuple(steps), notice_can_wait=is_bulk)


def plan_clear(case: Case, length: timedelta) -> Plan | None:
    """Delete what a sanctioned author posted from this long before the sanction."""
    given = [each for each in case.actions_of(*SANCTIONS) if each.stands]
    if case.may_be_called_off and (removal := case.pending_removal):
        given = [removal]  # their messages need not wait for their turn
    elif case.status is not Status.CONFIRMED or not given:
        return None
    return Plan(case, (ActionKind.CLEAR,), clears_since=given[-1].requested_at - length)


def span_to_clear(case: Case, clear: Action) -> tuple[datetime, datetime]:
    """It ends soon after the sanction, so that a late click spares what was posted since."""
    assert clear.until is not None
    sanctioned_at = max(each.requested_at for each in case.actions_of(*SANCTIONS))
    return clear.until, min(clear.requested_at, sanctioned_at + QUIET_TIME)


def is_notice_due(case: Case, notice: Action, now: datetime) -> bool:
    """Whether what a notice was saved to say is still so."""
    if notice.is_undone:
        return False
    sanctions = case.actions_of(*SANCTIONS)
    match notice.kind:
        case ActionKind.TELL_SANCTION:
            sanction = sanctions[-1]
            is_over = sanction.until is not None and sanction.until <= now
            return sanction.is_live and sanction.requested_at == notice.requested_at and not is_over
        case ActionKind.TELL_WITHDRAWN:
            return not any(each.is_live and each.id > notice.id for each in sanctions)
        case ActionKind.TELL_AUTOMATIC:
            has_acted = was_deleted_automatically(case) or bool(case.in_force(ActionKind.HOLD))
            is_overtaken = case.status is Status.DISMISSED or bool(case.in_force(*SANCTIONS))
            return has_acted and not is_overtaken
        case ActionKind.TELL_CLEARED:
            holds = case.actions_of(ActionKind.HOLD)
            return was_deleted_automatically(case) or any(each.was_attempted for each in holds)
    return True


def confirming_action(case: Case) -> Action | None:
    """An answer counts once any of it has taken effect: a ban stands even if the delete fails."""
    if case.status is not Status.OPEN or case.answering_id:
        return None
    for action in case.actions:
        if action.moderator_id and action.kind in _CONFIRMING and action.stands:
            return action
    return None


def audit_reason(case: Case, action: Action) -> str:
    by = f"by {action.moderator_id}" if action.moderator_id else action.kind
    heading = f"Upstander case {case.number} (action {action.id}), {by}"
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
