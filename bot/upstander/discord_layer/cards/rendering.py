"""How a case, an incident and an appeal look."""

from collections import Counter
from typing import Any

import discord
from discord import ButtonStyle
from discord.utils import format_dt

from upstander.discord_layer.cards import words
from upstander.discord_layer.cards.buttons import Button, view_of
from upstander.discord_layer.quoting import as_spoiler, block, counted, fit, literal, quote
from upstander.rules.assessment import earns_strike
from upstander.rules.authorization import refuse_repeat
from upstander.rules.cases import Appeal, AppealState, Card, Case, Status
from upstander.rules.findings import Origin
from upstander.rules.plans import LONGEST_REASON
from upstander.rules.similarity import wording
from upstander.rules.sources import Source
from upstander.workflow.platform import CardView

LONGEST_APPEAL = 800

_HIDDEN = "*Not everyone here may read that channel. Press **Show text** to read it in private.*"
_GONE = "*The text has expired or been erased.*"
_OTHER_WORDINGS = 4


def render(view: CardView, replied_to: str | None = None) -> dict[str, Any]:
    """The arguments for sending or editing a card."""
    card = view.card
    if card.appeal:
        heading, embed = _appeal(view, card.appeal)
    elif len(card.cases) > 1:
        heading, embed = _incident(view)
    else:
        heading, embed = _single(view, replied_to)
    return {"content": heading, "embed": embed, "view": view_of(*_buttons(view))}


def target_of(card: Card) -> str:
    """Buttons name the cases on show, so that a click never reaches one that joined later."""
    return f"{card.token}:{card.cases[0].number}-{card.cases[-1].number}"


def _single(view: CardView, replied_to: str | None) -> tuple[str, discord.Embed]:
    case, spoiler = view.lead, view.policy.spoilers
    embed = _embed(view, f"Case {case.number}: {words.status_of(case)}")
    if replied_to:
        embed.add_field(name="In reply to", value=block(replied_to, 200, spoiler), inline=False)
    _add_facts(embed, view)
    if case.reporter_ids:
        embed.add_field(name="Reported by", value=counted(len(case.reporter_ids), "member"))
    _add_steps(embed, view, words.steps_of(case))
    footer = [words.where_it_was(case)]
    if case.finding.origin is Origin.SPOT_CHECK:
        footer.append("Just below the threshold: your verdict shows what I miss")
    if rung := _next_rung(view):
        footer.append(rung)
    embed.set_footer(text=" · ".join(footer))
    return _heading(case) + _verdict_line(case), embed


def _incident(view: CardView) -> tuple[str, discord.Embed]:
    cases, lead = view.card.cases, view.lead
    statuses = Counter(case.status for case in cases)
    example = next((case for case in cases if case.status is Status.OPEN), lead)
    embed = _embed(view, f"Incident of {len(cases)} cases: {words.status_of(example)}")
    embed.colour = words.colour_of(example)
    if others := _other_wordings(view):
        embed.add_field(name="Other wordings", value=fit(others, 1024), inline=False)
    first_of = {case.post.author_id: case for case in reversed(cases)}
    authors = [f"{_name(case, view)} (case {case.number})" for case in reversed(first_of.values())]
    embed.add_field(name="Authors", value=fit(authors, 170, ", "), inline=False)
    embed.add_field(name="Score", value=words.score_of(lead))
    embed.add_field(name="Cases", value=", ".join(f"{n} {each}" for each, n in statuses.items()))
    steps = Counter(line for case in cases for line in words.steps_of(case, in_detail=False))
    _add_steps(embed, view, [f"{line.rstrip('.')} × {count}" for line, count in steps.items()])
    footer = [words.where_it_was(lead)]
    if statuses[Status.OPEN]:
        footer.append("Buttons act on all; /case opens one")
        if view.policy.ladder and earns_strike(example.post, example.finding):
            footer.append("Confirm gives each author their next step on the ladder")
    embed.set_footer(text=" · ".join(footer))
    channels = dict.fromkeys(f"<#{case.post.channel_id}>" for case in cases)
    heading = (
        f"{counted(len(first_of), 'account')} in {fit(channels, 200, ' ')} · "
        f"[Jump to message](<{lead.post.link}>)"
    )
    latest = max(cases, key=lambda case: case.verdict.decided_at.timestamp() if case.verdict else 0)
    return heading + ("" if statuses[Status.OPEN] else _verdict_line(latest)), embed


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
    case = view.lead
    if not case.has_text:
        text = _GONE
    elif case.post.visibility in view.readable:
        text = quote(case.finding, view.policy.spoilers)
    else:
        text = _HIDDEN
    colour = words.colour_of(case)
    return discord.Embed(title=title, description=text, colour=colour, timestamp=case.created_at)


def _heading(case: Case) -> str:
    """Who and where. Inside an embed, a mention may show as a bare number."""
    post = case.post
    who = "A webhook" if post.is_webhook else f"<@{post.author_id}>"
    if post.invoker_id:
        who = f"An app, used by <@{post.invoker_id}>,"
    return f"{who} in <#{post.channel_id}> · [Jump to message](<{post.link}>)"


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


def _add_steps(embed: discord.Embed, view: CardView, lines: list[str]) -> None:
    if lines:
        embed.add_field(name="Actions", value=fit(lines, 800), inline=False)
    lead = view.lead
    standing = (action.reason for action in lead.actions if not action.is_undone)
    reasons = [text for each in standing if (text := literal(each, LONGEST_REASON))]
    if reasons and lead.post.visibility in view.readable:
        embed.add_field(name="Reason", value=reasons[-1], inline=False)


def _other_wordings(view: CardView) -> list[str]:
    """The least typical come first, since one may be a member quoting the flood to object."""
    card, spoiler = view.card, view.policy.spoilers
    variants = {wording(view.lead.finding): view.lead}
    for case in card.cases:
        if case.has_text and case.post.visibility in view.readable:
            variants.setdefault(wording(case.finding), case)
    usual, *others = variants.values()
    others.sort(key=lambda case: -abs(len(case.finding.passage) - len(usual.finding.passage)))
    lines = [
        f"Case {case.number}: {as_spoiler(literal(case.finding.passage, 110), spoiler)}"
        for case in others[:_OTHER_WORDINGS]
    ]
    rest = len(others) - len(lines)
    return [*lines, f"and {rest} more"] if rest else lines


def _next_rung(view: CardView) -> str | None:
    case, strikes = view.lead, view.history.strikes
    rung = view.policy.rung(strikes)
    if rung and case.status is Status.OPEN and earns_strike(case.post, case.finding):
        return f"Confirm gives strike {strikes + 1}: {rung}"
    return None


def _buttons(view: CardView) -> list[Button]:
    card, target = view.card, target_of(view.card)
    if card.appeal:
        closed = not card.is_open or card.lead.answering_id is not None
        buttons = [
            Button("grant", target, "Grant", ButtonStyle.success, closed),
            Button("deny", target, "Deny", ButtonStyle.danger, closed),
        ]
    else:
        buttons = _answer_buttons(card, target)
    has_plea = card.appeal is not None and card.appeal.text is not None
    if any((c.has_text or has_plea) and c.post.visibility not in view.readable for c in card.cases):
        buttons.append(Button("show_text", target, "Show text"))
    return buttons


def _answer_buttons(card: Card, target: str) -> list[Button]:
    buttons = []
    if unjudged := [case for case in card.cases if case.status is Status.OPEN]:
        ready = [case for case in unjudged if not refuse_repeat(case)]
        no_member = all(case.post.is_webhook for case in ready)
        buttons += [
            Button("confirm", target, "Confirm", ButtonStyle.primary, not ready),
            Button("not_hate", target, "Not hate", ButtonStyle.success, not ready),
            Button("timeout", target, "Timeout", disabled=no_member),
            Button("ask_ban", target, "Ban", ButtonStyle.danger, no_member),
            Button("more", target, "More…", disabled=not ready),
        ]
    if judged := [case for case in card.cases if case.verdict]:
        buttons.append(Button("undo", target, "Undo", disabled=all(c.answering_id for c in judged)))
    return buttons
