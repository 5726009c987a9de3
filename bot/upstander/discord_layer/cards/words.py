"""The words that cards and lists use for cases and actions."""

import discord
from discord.utils import format_dt

from upstander.rules.actions import Action, ActionKind, ActionState
from upstander.rules.cases import Card, Case, Status
from upstander.rules.findings import Concern, Origin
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
    Source.FORWARD: "In a forwarded message, which may be a report: no strike",
    Source.PREVIEW: "In a link preview, not the author's own words: no strike",
}
_CONCERNS = {
    Concern.HATE: "Possible hate speech",
    Concern.OFFENSIVE: "Offensive language",
    Concern.TERM: "Blocked term",
}
_ORIGINS = {Origin.REPORT: "Reported by a member", Origin.SPOT_CHECK: "Spot check"}
# Each step's name, and what to say once it is done.
_STEPS = {
    ActionKind.DELETE: ("Delete", "Message deleted."),
    ActionKind.WARN: ("Warning", "Warned."),
    ActionKind.TIMEOUT: ("Timeout", "Timed out."),
    ActionKind.BAN: ("Ban", "Banned."),
    ActionKind.LIFT_TIMEOUT: ("Lifting the timeout", "Timeout lifted."),
    ActionKind.UNBAN: ("Unban", "Unbanned."),
    ActionKind.REOPEN: ("Undo", "Verdict undone."),
    ActionKind.PARDON: ("Pardon", "Strike removed."),
    ActionKind.TELL_SANCTION: ("Notice", "Author told, and can appeal."),
    ActionKind.TELL_WITHDRAWN: ("Notice", "Author told of the withdrawal."),
    ActionKind.TELL_DENIED: ("Notice", "Author told that the appeal was denied."),
}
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
            is_hate = finding.concern is Concern.HATE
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
    return " · ".join(filter(None, [kind, _WHERE[source]]))


def score_of(case: Case) -> str:
    finding = case.finding
    if not finding.model_id or (case.has_text and not finding.text):
        return "Not scored"
    if finding.concern is Concern.TERM:
        return f"{finding.hate:.3f}"
    if finding.concern is Concern.OFFENSIVE:
        return f"{against(finding.offensive or 0, finding.threshold)} offensive"
    return against(finding.hate, finding.threshold)


def against(score: float, threshold: float) -> str:
    return f"**{score:.3f}** {'≥' if score >= threshold else '<'} {threshold:g}"


def steps_of(case: Case, in_detail: bool = True) -> list[str]:
    """A line for the latest step of each kind. What an undo reversed is left out."""
    standing = [
        action
        for action in case.actions
        if not action.is_undone
        or (action.kind, action.state) == (ActionKind.DELETE, ActionState.DONE)
    ]
    latest = {action.kind: action for action in standing}
    if case.verdict:
        latest.pop(ActionKind.REOPEN, None)
    if deletes := [
        a for a in standing if a.kind is ActionKind.DELETE and a.state is ActionState.DONE
    ]:
        latest[ActionKind.DELETE] = deletes[0]
    return [line for action in latest.values() if (line := _describe(action, in_detail))]


def card_link(card: Card) -> str | None:
    if card.channel_id and card.message_id:
        return message_link(card.guild_id, card.channel_id, card.message_id)
    return None


def _describe(action: Action, in_detail: bool) -> str:
    name, done = _STEPS[action.kind]
    match action.state, action.kind:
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
        case _, ActionKind.REOPEN if in_detail:
            return f"Verdict undone by <@{action.moderator_id}>."
        case _:
            return done
