"""The buttons that answer a case or an appeal, or undo an answer."""

import math
from dataclasses import replace
from datetime import timedelta
from typing import Any

import discord
from discord import ButtonStyle

from upstander.discord_layer.bot import Interaction
from upstander.discord_layer.cards.buttons import Button, Form, on_click, view_of
from upstander.discord_layer.cards.interactions import (
    ask,
    clicked_by,
    clicked_card,
    private_card,
    readable_card,
    require_moderator,
    target_in,
)
from upstander.discord_layer.cards.offers import clear_buttons
from upstander.discord_layer.cards.targets import Reach, Target
from upstander.discord_layer.quoting import counted, fit, literal, plain
from upstander.discord_layer.replies import acknowledge, acknowledged_in_time, tell
from upstander.rules.actions import MOST_NOTICES, NOTICE_ROUND, ActionKind
from upstander.rules.plans import LONGEST_REASON, Answer
from upstander.rules.policy import LONGEST_TIMEOUT_MINUTES, Sanction
from upstander.rules.proposals import Proposal

_BAN = Answer(sanction=Sanction(ActionKind.BAN))
_TELL_FIRST = 1  # the detail in the id of that button
_REASON = "\nReason: "
_TIMEOUT_MINUTES = (10, 60, 24 * 60, 7 * 24 * 60, LONGEST_TIMEOUT_MINUTES)
_MORE = {
    "Confirm, but keep the message and give no sanction": Answer(deletes=False),
    "Warning": Answer(sanction=Sanction(ActionKind.WARN)),
    **{
        str(timeout): Answer(sanction=timeout)
        for timeout in (Sanction(ActionKind.TIMEOUT, minutes) for minutes in _TIMEOUT_MINUTES)
    },
    "Kick": Answer(sanction=Sanction(ActionKind.KICK)),
    "Ban": _BAN,
}


@on_click("confirm")
async def confirm(interaction: Interaction, target: str) -> None:
    await _answer(interaction, target, Answer(), ask_with="confirm_ban")


@on_click("strike")
async def confirm_with_strike(interaction: Interaction, target: str) -> None:
    await _answer(interaction, target, Answer(asks_for_strike=True), ask_with="strike_ban")


@on_click("not_hate")
async def dismiss(interaction: Interaction, target: str) -> None:
    await _answer(interaction, target, Answer(is_hate=False))


@on_click("timeout")
async def time_out(interaction: Interaction, target: str) -> None:
    timeout = Sanction(ActionKind.TIMEOUT, interaction.client.settings.timeout_minutes)
    await _answer(interaction, target, Answer(sanction=timeout))


@on_click("ask_ban")
async def ask_ban(interaction: Interaction, target: str) -> None:
    await _answer(interaction, target, _BAN, ask_with="ban")


@on_click("ban")
async def ban(interaction: Interaction, target: str) -> None:
    # The question holds the reason, so that it too outlives a restart.
    question = interaction.message.content if interaction.message else ""
    await _answer(interaction, target, replace(_BAN, reason=plain(question.partition(_REASON)[2])))


@on_click("confirm_ban")
async def confirm_with_ban(interaction: Interaction, target: str) -> None:
    await _answer(interaction, target, Answer(), is_ladder_ban=True)


@on_click("strike_ban")
async def strike_with_ban(interaction: Interaction, target: str) -> None:
    await _answer(interaction, target, Answer(asks_for_strike=True), is_ladder_ban=True)


@on_click("more")
async def choose(interaction: Interaction, target: str) -> None:
    require_moderator(interaction)
    action = discord.ui.Select[Any](
        custom_id="action", options=[discord.SelectOption(label=label) for label in _MORE]
    )
    reason = discord.ui.TextInput[Any](
        custom_id="reason",
        required=False,
        max_length=LONGEST_REASON,
        style=discord.TextStyle.paragraph,
    )

    async def submit(submitted: Interaction) -> None:
        answer = replace(_MORE[action.values[0]], reason=reason.value.strip())
        await _answer(submitted, target, answer, ask_with="ban")

    fields: dict[str, discord.ui.Item[Any]] = {
        "Action": action,
        "Reason, shown to a sanctioned author": reason,
    }
    await interaction.response.send_modal(Form("Confirm and act", fields, submit))


@on_click("undo")
async def undo(interaction: Interaction, argument: str) -> None:
    target, review = target_in(argument), interaction.client.moderation.review
    async with acknowledged_in_time(interaction):
        # A sanction is saved with one case of a spree, which may not be the one on show.
        reach = Reach.SHOWN if target.detail is None else Reach.ALL_ACTS
        card = await clicked_card(interaction, target, reach)
        saved = await review.save_undo(card.cases, target.detail, clicked_by(interaction))
    await _carry_out(interaction, target, saved)


@on_click("grant")
async def grant(interaction: Interaction, target: str) -> None:
    await _decide_appeal(interaction, target_in(target), grant=True)


@on_click("deny")
async def deny(interaction: Interaction, target: str) -> None:
    await _decide_appeal(interaction, target_in(target), grant=False)


@on_click("show_text")
async def show_text(interaction: Interaction, target: str) -> None:
    await acknowledge(interaction)
    card = await readable_card(interaction, target_in(target), "text")
    shown = await private_card(interaction, card)
    await tell(interaction, embed=shown["embed"])


async def _answer(
    interaction: Interaction,
    argument: str,
    answer: Answer,
    ask_with: str | None = None,
    is_ladder_ban: bool = False,
) -> None:
    """`ask_with` names the button that must be pressed first if the answer would ban someone."""
    target, review = target_in(argument), interaction.client.moderation.review
    reach = Reach.OPEN_ACTS if answer.sanction or is_ladder_ban else Reach.SHOWN
    if ask_with is None and target.detail != _TELL_FIRST:
        answer = replace(answer, is_urgent=True)
    if target.first == target.last:
        answer = replace(answer, case_number=target.first)
    async with acknowledged_in_time(interaction):
        card = await clicked_card(interaction, target, reach)
        by = clicked_by(interaction)
        proposal = await review.save_answer(card.cases, answer, by, may_ban=not ask_with)
    if ask_with and proposal.banned_ids:
        choices = [Button(ask_with, target, "Yes, ban", ButtonStyle.danger)]
        if proposal.waiting_removals:
            telling = target.with_detail(_TELL_FIRST)
            choices = [
                Button(ask_with, telling, "Tell each, then ban", ButtonStyle.primary),
                Button(ask_with, target, "Yes, ban all now", ButtonStyle.danger),
            ]
        await ask(interaction, _ban_question(proposal, answer), *choices)
    else:
        await _carry_out(interaction, target, proposal)


def _ban_question(proposal: Proposal, answer: Answer) -> str:
    banned_ids = proposal.banned_ids
    who = fit((f"<@{each}>" for each in banned_ids), 1000, ", ")
    if len(banned_ids) > 1:
        who = f"{counted(len(banned_ids), 'account')}: {who}"
    lines = [f"Ban {who}? What is on this card is deleted, and you can then clear the rest."]
    if answer.sanction is None:
        lines.insert(0, "This strike reaches the ban on your server's ladder.")
    if waiting := proposal.waiting_removals:
        minutes = math.ceil(waiting / MOST_NOTICES) * NOTICE_ROUND / timedelta(minutes=1)
        lines += [
            "Only those whom I tell before their ban can appeal, and Discord limits my notices.",
            f"- **Tell each, then ban** silences all of them now with a timeout, and bans each "
            f"once told. That takes about {counted(math.ceil(minutes), 'minute')}.",
            f"- **Yes, ban all now** tells only the {MOST_NOTICES} likeliest mistakes.",
        ]
    reason = _REASON + literal(answer.reason, LONGEST_REASON) if answer.reason else ""
    return "\n".join(lines) + reason


async def _decide_appeal(interaction: Interaction, target: Target, grant: bool) -> None:
    review = interaction.client.moderation.review
    async with acknowledged_in_time(interaction):
        card = await clicked_card(interaction, target)
        saved = await review.save_appeal_answer(card, grant, clicked_by(interaction))
    await _carry_out(interaction, target, saved)


async def _carry_out(interaction: Interaction, target: Target, saved: Proposal) -> None:
    problem = await interaction.client.moderation.review.carry_out(saved)
    message = interaction.message
    # The outbox keeps only the review channel's cards up to date.
    if message and message.flags.ephemeral:
        if message.embeds and (saved.plans or not problem):
            shown = await private_card(interaction, await clicked_card(interaction, target))
            await interaction.edit_original_response(**shown)
        elif saved.banned_ids and not problem:
            view = view_of(*clear_buttons(target))
            await interaction.edit_original_response(content="Banned.", view=view)
        elif saved.waiting_removals:
            await interaction.edit_original_response(content="Under way.", view=None)
    if problem:
        await tell(interaction, problem)
