"""The words that cards and lists use for cases and actions."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

import discord
from discord.utils import format_dt

from upstander.discord_layer.quoting import literal
from upstander.rules.actions import SANCTIONS, Action, ActionKind, ActionState
from upstander.rules.assessment import strikes_on_request
from upstander.rules.cases import Card, Case, LaterChange, Status
from upstander.rules.findings import Concern, Finding, Origin
from upstander.rules.policy import Sanction
from upstander.rules.posts import message_link
from upstander.rules.sources import Source

_WHERE = {
    Source.CONTENT: "",
    Source.EMBED: "In an embed",
    Source.POLL: "In a poll",
    Source.COMPONENT: "In a button, menu or text block",
    Source.ATTACHMENT: "In an attachment's name or alt text",
    Source.FILE: "In an attached text file",
    Source.STICKER: "In a sticker's name",
    Source.BLOCKED: "Blocked by AutoMod, so nobody saw it",
    Source.PICTURE: "In a picture",
    Source.FORWARD: "In a forwarded message, which may be a report: no strike",
    Source.PREVIEW: "In a link preview, not the author's own words: no strike",
}
_CONCERNS = {
    Concern.HATE: "Possible hate speech",
    Concern.OFFENSIVE: "Offensive language",
    Concern.TERM: "Blocked term",
    Concern.REPEAT: "Repeat of confirmed hate",
}
_ORIGINS = {Origin.REPORT: "Reported by a member", Origin.SPOT_CHECK: "Spot check"}
# Each step's name, and what to say once it is done.
_STEPS = {
    ActionKind.DELETE: ("Delete", "Message deleted."),
    ActionKind.WARN: ("Warning", "Warned."),
    ActionKind.TIMEOUT: ("Timeout", "Timed out."),
    ActionKind.KICK: ("Kick", "Kicked."),
    ActionKind.KEEP: ("Confirming", "Message kept."),
    ActionKind.CLEAR: ("Clearing", "Their other messages are cleared."),
    ActionKind.HOLD: ("Hold", "Timed out automatically, until you answer."),
    ActionKind.RELEASE: ("Lifting the hold", "Hold lifted."),
    ActionKind.RELEASE_ON_RETURN: ("Lifting the hold", "Hold lifted on their return."),
    ActionKind.BAN: ("Ban", "Banned."),
    ActionKind.LIFT_TIMEOUT: ("Lifting the timeout", "Timeout lifted."),
    ActionKind.UNBAN: ("Unban", "Unbanned."),
    ActionKind.REOPEN: ("Undo", "Verdict undone."),
    ActionKind.PARDON: ("Pardon", "Strike removed."),
    ActionKind.TELL_SANCTION: ("Notice", "Author told, and can appeal."),
    ActionKind.TELL_WITHDRAWN: ("Notice", "Author told."),
    ActionKind.TELL_AUTOMATIC: ("Notice", "Author told that you will look."),
    ActionKind.TELL_CLEARED: ("Notice", "Author told that they are cleared."),
    ActionKind.TELL_DENIED: ("Notice", "Author told that the appeal was denied."),
}
_LIFTINGS = (ActionKind.LIFT_TIMEOUT, ActionKind.UNBAN)
_COLOURS = {
    Status.OPEN: discord.Colour.orange(),
    Status.CONFIRMED: discord.Colour.red(),
    Status.DISMISSED: discord.Colour.green(),
    Status.PARDONED: discord.Colour.light_grey(),
}


def status_of(case: Case) -> str:
    finding = case.finding
    match case.status:
        case Status.OPEN:
            return _ORIGINS.get(finding.origin) or _CONCERNS[finding.concern]
        case Status.CONFIRMED:
            is_hate = finding.concern in (Concern.HATE, Concern.REPEAT)
            return (
                "Confirmed as hate"
                if is_hate
                else f"Confirmed ({_CONCERNS[finding.concern].lower()})"
            )
        case Status.DISMISSED:
            return "Not hate"
        case Status.PARDONED:
            return "Pardoned on appeal"


def colour_of(case: Case) -> discord.Colour:
    is_routine = case.status is Status.OPEN and case.finding.origin is Origin.SPOT_CHECK
    return discord.Colour.blurple() if is_routine else _COLOURS[case.status]


def where_it_was(case: Case) -> str:
    post, source = case.post, case.finding.source
    if source is Source.NAME:
        return "Display name"
    if source is Source.TITLE:
        renamed = "Thread title. The author started it, but someone else may have renamed it"
        return renamed if post.is_edit else "Thread title"
    if source is Source.SPREAD:
        return f"Spread over {len(post.earlier_ids) + 1} messages"
    kind = "Edited message" if post.is_edit else "New message"
    return " · ".join(filter(None, [kind, _WHERE[source] + _strike_on_request(case)]))


def _strike_on_request(case: Case) -> str:
    if not strikes_on_request(case.post, case.finding):
        return ""
    if case.status is Status.OPEN:
        return ", which may be a report: you decide on a strike"
    if case.status is Status.CONFIRMED:
        return ": a strike" if case.earns_strike else ": no strike"
    return ""


def score_of(case: Case) -> str:
    finding = case.finding
    if not finding.model_id or (case.has_text and not finding.text):
        return "Not scored"
    if finding.concern in (Concern.TERM, Concern.REPEAT):
        return f"{finding.hate:.3f}"
    if finding.concern is Concern.OFFENSIVE:
        return f"{against(finding.offensive or 0, finding.threshold)} offensive"
    return against(finding.hate, finding.threshold)


def against(score: float, threshold: float) -> str:
    return f"**{score:.3f}** {'≥' if score >= threshold else '<'} {threshold:g}"


def term_of(finding: Finding) -> str:
    """Format 3 kept a blocked term as its case's deciding words."""
    words = finding.words if finding.concern is Concern.TERM else None
    return literal(finding.term or " ".join(words or ()))


def changes_to(cases: Sequence[Case]) -> str:
    changes = Counter(case.later_change for case in cases)
    return " · ".join(
        f"{changes[each]:,} {each} since" if len(cases) > 1 else f"{each.capitalize()} since"
        for each in LaterChange
        if changes[each]
    )


def sanction_of(action: Action) -> str:
    """Such as "1-hour timeout"."""
    if action.until is None:
        return str(Sanction(action.kind))
    return str(Sanction.of_length(action.until - action.requested_at))


def steps_on(cases: Sequence[Case], in_detail: bool) -> list[str]:
    lines = Counter(line for case in cases for line in steps_of(case, in_detail))
    until = max(filter(None, (case.copies_removed_until for case in cases)), default=None)
    return [
        line if count == 1 and in_detail else f"{line.rstrip('.')} × {count:,}"
        for line, count in lines.items()
    ] + ([f"Copies are removed until {format_dt(until)}."] if until else [])


def steps_of(case: Case, in_detail: bool = True) -> list[str]:
    """The present state: the latest step of each kind, unless it was undone or overtaken."""
    latest = {action.kind: action for action in case.actions if not action.is_undone}
    for action in reversed(case.actions):  # a deletion outlasts its undoing
        if (action.kind, action.state) == (ActionKind.DELETE, ActionState.DONE):
            latest[ActionKind.DELETE] = action
    if case.removal_waits and (removal := case.pending_removal):
        for kind in (ActionKind.HOLD, ActionKind.TELL_SANCTION, ActionKind.RELEASE, removal.kind):
            latest.pop(kind, None)
        done = [line for action in latest.values() if (line := _describe(action, in_detail))]
        return [*done, f"⏳ Timed out until I can tell them. The {removal.kind} follows."]
    reopening = latest.get(ActionKind.REOPEN)
    if reopening and reopening.state is ActionState.DONE and not standing_undo(case):
        del latest[ActionKind.REOPEN]
    if undo := latest.get(ActionKind.REOPEN) or latest.get(ActionKind.PARDON):
        # An undo marks all earlier steps as undone, also the liftings that it began with.
        earlier = (action for action in reversed(case.actions) if action.id < undo.id)
        for lifting in takewhile(lambda action: action.kind in _LIFTINGS, earlier):
            if lifting.state is ActionState.DONE:
                latest = {lifting.kind: lifting} | latest
    told = latest.get(ActionKind.TELL_WITHDRAWN)
    if told and any(each.kind in SANCTIONS and each.id > told.id for each in case.actions):
        del latest[ActionKind.TELL_WITHDRAWN]
    if case.status is not Status.OPEN:
        latest.pop(ActionKind.TELL_AUTOMATIC, None)
    return [line for action in latest.values() if (line := _describe(action, in_detail))]


def standing_undo(case: Case) -> Action | None:
    """The Undo that reopened a case, until there is another answer."""
    undos = case.in_force(ActionKind.REOPEN)
    return undos[-1] if undos and case.status is Status.OPEN and not case.answer_id else None


def card_link(card: Card) -> str | None:
    if card.channel_id and card.message_id:
        return message_link(card.guild_id, card.channel_id, card.message_id)
    return None


def _describe(action: Action, in_detail: bool) -> str:
    name, done = _STEPS[action.kind]
    match action.state, action.kind:
        case ActionState.PENDING, ActionKind.RELEASE_ON_RETURN:
            return "⏳ The author has left. I lift their hold if they come back."
        case ActionState.PENDING, _ if action.can_wait:
            return f"⏳ {name} is waiting its turn."
        case ActionState.PENDING, _:
            return f"⏳ {name} is waiting for Discord."
        case ActionState.FAILED, _:
            return f"⚠️ {name} failed. {action.note}"
        case ActionState.SKIPPED, _:
            return f"{name} not applied." if action.note is None else action.note
        case _, ActionKind.DELETE if action.moderator_id is None:
            return "Message deleted automatically."
        case _, ActionKind.TIMEOUT if action.until and in_detail:
            return f"Timed out until {format_dt(action.until)}."
        case _:
            return f"{done} {action.note}" if action.note else done
