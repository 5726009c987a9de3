"""How a case, an incident and an appeal look."""

from collections import Counter
from typing import Any

import discord
from discord.utils import format_dt

from upstander.discord_layer.cards import words
from upstander.discord_layer.cards.buttons import view_of
from upstander.discord_layer.cards.codes import add_codes
from upstander.discord_layer.cards.controls import buttons_of
from upstander.discord_layer.cards.languages import add_language
from upstander.discord_layer.quoting import as_spoiler, block, counted, fit, gist, literal, quote
from upstander.rules.cases import Appeal, AppealState, Card, CardKind, Case, MemberHistory, Status
from upstander.rules.findings import Origin
from upstander.rules.plans import LONGEST_REASON, Answer, latest_answer
from upstander.rules.similarity import wording
from upstander.rules.sources import Source
from upstander.rules.strikes import ladder_step
from upstander.workflow.platform import CardView

LONGEST_APPEAL = 800

_HIDDEN = (
    "*Not everyone here may read that channel. Press **Show text** to read it in private. "
    "`/setup` tells admins why.*"
)
_GONE = "*The text has expired or been erased.*"
_OTHER_WORDINGS = 4
_OTHER_MESSAGES = 7
_OPEN_INCIDENTS = {
    CardKind.RAID: "Possible raid",
    CardKind.OBJECTIONS: "Newcomers who may be objecting",
}


def render(
    view: CardView, replied_to: str | None = None, may_pause_invites: bool = False
) -> dict[str, Any]:
    """The arguments for sending or editing a card."""
    card = view.card
    if card.appeal:
        heading, embed = _appeal(view, card.appeal)
    elif len(card.author_ids) > 1:
        heading, embed = _incident(view)
    else:
        heading, embed = _one_author(view, replied_to)
    buttons = buttons_of(view, may_pause_invites)
    return {"content": heading, "embed": embed, "view": view_of(*buttons)}


def _one_author(view: CardView, replied_to: str | None) -> tuple[str, discord.Embed]:
    cases, lead, spoiler = view.card.cases, view.lead, view.policy.spoilers
    example = _example(view)
    more = f" and {len(cases) - 1} more" if len(cases) > 1 else ""
    embed = _embed(view, f"Case {lead.number}{more}: {words.status_of(example)}")
    embed.colour = words.colour_of(example)
    if replied_to:
        embed.add_field(name="In reply to", value=block(replied_to, 200, spoiler), inline=False)
    if others := _other_wordings(view, _OTHER_MESSAGES):
        embed.add_field(name="Also", value=fit(others, 1024), inline=False)
    _add_facts(embed, view)
    if reporters := {each for case in cases for each in case.reporter_ids}:
        embed.add_field(name="Reported by", value=counted(len(reporters), "member"))
    _add_statuses(embed, view.card)
    _add_steps(embed, view, words.steps_on(cases, in_detail=True))
    footer = [words.where_it_was(lead), words.changes_to(cases)]
    if lead.finding.origin is Origin.SPOT_CHECK:
        footer.append("Just below the threshold: your verdict shows what I miss")
    unjudged = [case for case in cases if case.status is Status.OPEN]
    if step := ladder_step(unjudged, view.history, view.policy, Answer()):
        footer.append(f"Confirm gives strike {view.history.strikes + 1}: {step}")
    elif step := ladder_step(unjudged, view.history, view.policy, Answer(asks_for_strike=True)):
        footer.append(f"It would be strike {view.history.strikes + 1}: {step}")
    embed.set_footer(text=" · ".join(filter(None, footer)))
    return f"{_who(lead)} in {_where(view)}{_latest_verdict(view.card)}", embed


def _incident(view: CardView) -> tuple[str, discord.Embed]:
    card, lead, example = view.card, view.lead, _example(view)
    unjudged = [case for case in card.cases if case.status is Status.OPEN]
    status = (unjudged and _open_incident(card)) or words.status_of(example)
    embed = _embed(view, f"Incident of {len(card.cases):,} cases: {status}")
    embed.colour = words.colour_of(example)
    if others := _other_wordings(view, _OTHER_WORDINGS):
        embed.add_field(name="Other wordings", value=fit(others, 1024), inline=False)
    first_of = {case.post.author_id: case for case in reversed(card.cases)}
    authors = [f"{_name(first_of[a], view)} (case {first_of[a].number})" for a in card.author_ids]
    embed.add_field(name="Authors", value=fit(authors, 170, ", "), inline=False)
    embed.add_field(name="Score", value=words.score_of(lead))
    _add_statuses(embed, card)
    _add_steps(embed, view, words.steps_on(card.cases, in_detail=False))
    footer = [words.where_it_was(lead), words.changes_to(card.cases)]
    if unjudged:
        footer.append("Buttons act on all; Accounts can leave some out")
        if ladder_step(unjudged, MemberHistory(), view.policy, Answer()):
            footer.append("Confirm gives each author their next step on the ladder")
    embed.set_footer(text=" · ".join(filter(None, footer)))
    return f"{counted(len(first_of), 'account')} in {_where(view)}{_latest_verdict(card)}", embed


def _open_incident(card: Card) -> str | None:
    has_own_words = any(case.finding.source.rules.is_own_words for case in card.cases)
    if card.kind is CardKind.OBJECTIONS and not has_own_words:
        return "Newcomers' screenshots or forwards: a raid, or reports of one"
    return _OPEN_INCIDENTS.get(card.kind)


def _example(view: CardView) -> Case:
    """The case that a card is titled by: one that is open, or else one that is confirmed."""
    order = (Status.OPEN, Status.CONFIRMED, Status.PARDONED, Status.DISMISSED)
    return min((view.lead, *view.card.cases), key=lambda case: order.index(case.status))


def _appeal(view: CardView, appeal: Appeal) -> tuple[str, discord.Embed]:
    case = view.lead
    is_open = appeal.state is AppealState.OPEN
    embed = _embed(
        view, f"Appeal against case {case.number}" + ("" if is_open else f": {appeal.state}")
    )
    embed.colour = discord.Colour.purple() if is_open else discord.Colour.light_grey()
    embed.timestamp = appeal.created_at
    if appeal.text is None:
        plea = _GONE
    elif case.post.visibility in view.readable:
        plea = block(appeal.text, LONGEST_APPEAL, view.policy.spoilers)
    else:
        plea = "*It may quote the hidden text, so it is behind **Show text** too.*"
    embed.description = f"**The case**\n{embed.description}\n\n**Their appeal**\n{plea}"
    _add_facts(embed, view)
    _add_steps(embed, view, words.steps_of(case))
    if is_open:
        embed.set_footer(text="Granting lifts the sanction and removes the strike")
    heading = f"<@{case.post.author_id}> appeals" + _verdict_line(case)
    if not is_open:
        heading += f"\n**Appeal {appeal.state}** by <@{appeal.moderator_id}>"
    return heading, embed


def _embed(view: CardView, title: str) -> discord.Embed:
    case, spoiler = view.lead, view.policy.spoilers
    embed = discord.Embed(title=title, colour=words.colour_of(case), timestamp=case.created_at)
    if not case.has_text:
        embed.description = _GONE
    elif case.post.visibility not in view.readable:
        embed.description = _HIDDEN
    else:
        embed.description = quote(case.finding, spoiler)
        if caption := case.finding.caption.strip():
            embed.add_field(name="Posted with", value=block(caption, 200, spoiler), inline=False)
        if term := words.term_of(case.finding):
            embed.add_field(name="Blocked term", value=as_spoiler(term, spoiler), inline=False)
        add_codes(embed, case.finding, spoiler)
        if view.language:
            add_language(embed, view.language)
    return embed


def _who(case: Case) -> str:
    """Inside an embed, a mention may show as a bare number, so the heading has them."""
    post = case.post
    if post.invoker_id:
        return f"An app, used by <@{post.invoker_id}>,"
    return "A webhook" if post.is_webhook else f"<@{post.author_id}>"


def _where(view: CardView) -> str:
    channels = dict.fromkeys(f"<#{case.post.channel_id}>" for case in view.card.cases)
    lead, where = view.lead, fit(channels, 200, " ")
    was_posted = lead.finding.source is not Source.BLOCKED
    return f"{where} · [Jump to message](<{lead.post.link}>)" if was_posted else where


def _latest_verdict(card: Card) -> str:
    if any(case.status is Status.OPEN for case in card.cases):
        undos = [step for case in card.cases if (step := words.standing_undo(case))]
        latest_undo = max(undos, key=lambda step: step.id, default=None)
        return f"\nVerdict undone by <@{latest_undo.moderator_id}>" if latest_undo else ""
    return _verdict_line(latest_answer(card.cases)[0])


def _verdict_line(case: Case) -> str:
    if (verdict := case.verdict) is None:
        return ""
    status = "Confirmed" if case.status is Status.PARDONED else words.status_of(case)
    return f"\n**{status}** by <@{verdict.moderator_id}>, {format_dt(verdict.decided_at)}"


def _name(case: Case, view: CardView) -> str:
    # A webhook's name is free text, which it shows only where it posts.
    if case.post.is_webhook and case.post.visibility not in view.readable:
        return "A webhook"
    is_the_text = view.policy.spoilers and case.finding.source is Source.NAME
    return as_spoiler(literal(case.post.author_name, 40), is_the_text) or "Unknown"


def _add_facts(embed: discord.Embed, view: CardView) -> None:
    case, history = view.lead, view.history
    # The name outlives the mention, which turns into a number once its member has left.
    embed.add_field(name="Author", value=_name(case, view))
    embed.add_field(name="Score", value=words.score_of(case))
    numbers = ", ".join(map(str, history.latest_numbers))
    rest = ", …" if history.confirmed > len(history.latest_numbers) else ""
    earlier = f"**{history.confirmed}** (case {numbers}{rest})" if history.confirmed else "None"
    embed.add_field(name="Confirmed before", value=earlier)


def _add_statuses(embed: discord.Embed, card: Card) -> None:
    statuses = Counter(case.status for case in card.cases)
    if len(statuses) > 1:
        embed.add_field(name="Cases", value=", ".join(f"{n:,} {s}" for s, n in statuses.items()))


def _add_steps(embed: discord.Embed, view: CardView, lines: list[str]) -> None:
    if lines:
        embed.add_field(name="Actions", value=fit(lines, 600), inline=False)
    shown = (case for case in view.card.cases if case.post.visibility in view.readable)
    standing = [a for case in shown for a in case.actions if a.reason and not a.is_undone]
    latest = max(standing, key=lambda action: action.id, default=None)
    if latest and (reason := literal(latest.reason, LONGEST_REASON)):
        embed.add_field(name="Reason", value=reason, inline=False)


def _other_wordings(view: CardView, most: int) -> list[str]:
    """In an incident the least typical come first, since one may be a member who objects."""
    card, spoiler = view.card, view.policy.spoilers
    variants = {wording(view.lead.finding): view.lead}
    for case in card.cases:
        if case.has_text and case.post.visibility in view.readable:
            variants.setdefault(wording(case.finding), case)
    usual, *others = variants.values()
    if len(card.author_ids) > 1:
        others.sort(key=lambda case: -abs(len(case.finding.passage) - len(usual.finding.passage)))
    lines = [
        f"Case {case.number}: {as_spoiler(literal(gist(case.finding, 110), 110), spoiler)}"
        for case in others[:most]
    ]
    rest = len(others) - len(lines)
    return [*lines, f"and {rest:,} more"] if rest else lines
