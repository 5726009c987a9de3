"""What the buttons on a card do."""

from dataclasses import replace
from functools import partial
from typing import Any

import discord
from discord import ButtonStyle

from upstander.discord_layer.bot import Interaction
from upstander.discord_layer.cards.buttons import Button, Form, on_click, view_of
from upstander.discord_layer.cards.rendering import render
from upstander.discord_layer.cards.reply_context import fetch_replied_to
from upstander.discord_layer.permissions import ClickedBy, can_read, review_permissions
from upstander.discord_layer.quoting import fit, literal, plain
from upstander.discord_layer.replies import acknowledge, acknowledged_in_time, member_of, tell
from upstander.rules.actions import ActionKind
from upstander.rules.cases import Card
from upstander.rules.plans import LONGEST_REASON, Answer
from upstander.rules.policy import LONGEST_TIMEOUT_MINUTES, Sanction
from upstander.workflow.delivery.actions import MOST_NOTICES
from upstander.workflow.review.answers import Proposal
from upstander_classifier.errors import UpstanderError

_BAN = Answer(sanction=Sanction(ActionKind.BAN))
_REASON = "\nReason: "
_TIMEOUT_MINUTES = (10, 60, 24 * 60, 7 * 24 * 60, LONGEST_TIMEOUT_MINUTES)
_MORE = {
    "Confirm, but keep the message and give no sanction": Answer(deletes=False),
    "Warning": Answer(sanction=Sanction(ActionKind.WARN)),
    **{
        str(timeout): Answer(sanction=timeout)
        for timeout in (Sanction(ActionKind.TIMEOUT, minutes) for minutes in _TIMEOUT_MINUTES)
    },
    "Ban": _BAN,
}


@on_click("confirm")
async def confirm(interaction: Interaction, target: str) -> None:
    await _answer(interaction, target, Answer(), ask_with="confirm_ban")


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
    await _answer(interaction, target, Answer())


@on_click("more")
async def choose(interaction: Interaction, target: str) -> None:
    if not _participants(interaction).can_review:
        raise UpstanderError("You need the Manage Messages permission to judge a case.")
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
        "Reason, shown to the author": reason,
    }
    await interaction.response.send_modal(Form("Confirm and act", fields, submit))


@on_click("undo")
async def undo(interaction: Interaction, target: str) -> None:
    async with acknowledged_in_time(interaction):
        card, review = await _card(interaction, target), interaction.client.moderation.review
        proposal = await review.propose_undo(card.cases, _participants(interaction))
        await _enact(interaction, target, proposal)


@on_click("grant")
async def grant(interaction: Interaction, target: str) -> None:
    await _decide_appeal(interaction, target, grant=True)


@on_click("deny")
async def deny(interaction: Interaction, target: str) -> None:
    await _decide_appeal(interaction, target, grant=False)


@on_click("show_text")
async def show_text(interaction: Interaction, target: str) -> None:
    await acknowledge(interaction)
    card = await _card(interaction, target)
    readable = tuple(case for case in card.cases if can_read(interaction, case.post.visibility))
    if not readable or not _participants(interaction).can_review:
        channel_id = card.lead.post.channel_id
        raise UpstanderError(f"Only moderators who can read <#{channel_id}> may see this text.")
    shown = await private_card(interaction, replace(card, cases=readable))
    await tell(interaction, embed=shown["embed"])


async def private_card(interaction: Interaction, card: Card) -> dict[str, Any]:
    """A card as one moderator may see it."""
    scopes = {case.post.visibility for case in card.cases}
    readable = frozenset(scope for scope in scopes if can_read(interaction, scope))
    view = await interaction.client.moderation.outbox.view(card, readable)
    return render(view, await fetch_replied_to(interaction.client, view))


async def _answer(
    interaction: Interaction, target: str, answer: Answer, ask_with: str | None = None
) -> None:
    """`ask_with` names the button that must be pressed first if the answer would ban someone."""
    async with acknowledged_in_time(interaction):
        card, review = await _card(interaction, target), interaction.client.moderation.review
        proposal = await review.propose(card.cases, answer, _participants(interaction))
        if not ask_with or not proposal.banned_ids:
            await _enact(interaction, target, proposal)
            return
    banned = fit((f"<@{each}>" for each in proposal.banned_ids), 1000, ", ")
    lines = [f"Ban {banned}? What is on this card is deleted, and their other messages stay."]
    if answer.sanction is None:
        lines.insert(0, "This strike reaches the ban on your server's ladder.")
    if len(proposal.banned_ids) > MOST_NOTICES:
        lines.append(
            f"⚠️ I can tell at most {MOST_NOTICES} of them before the ban, so the others cannot "
            "appeal. After **Timeout**, all of them can."
        )
    reason = _REASON + literal(answer.reason, LONGEST_REASON) if answer.reason else ""
    yes = Button(ask_with, target, "Yes, ban", ButtonStyle.danger)
    await tell(interaction, "\n".join(lines) + reason, view=view_of(yes))


async def _enact(interaction: Interaction, target: str, proposal: Proposal) -> None:
    review, on_saved = interaction.client.moderation.review, partial(acknowledge, interaction)
    problem = await review.enact(proposal, interaction.user.id, on_saved)
    await acknowledge(interaction)
    message = interaction.message
    # The outbox keeps only the review channel's cards up to date.
    if message and message.flags.ephemeral and proposal.plans:
        if message.embeds:
            shown = await private_card(interaction, await _card(interaction, target))
            await interaction.edit_original_response(**shown)
        elif not problem:
            await interaction.edit_original_response(content="Banned.", view=None)
    if problem:
        await tell(interaction, problem)


async def _decide_appeal(interaction: Interaction, target: str, grant: bool) -> None:
    async with acknowledged_in_time(interaction):
        card, review = await _card(interaction, target), interaction.client.moderation.review
        problem = await review.decide_appeal(card, grant, _participants(interaction))
    if problem:
        await tell(interaction, problem)


async def _card(interaction: Interaction, target: str) -> Card:
    """The card that a button names, in this server only, with just the cases that it showed."""
    token, _, numbers = target.partition(":")
    card = await interaction.client.moderation.lookups.card(interaction.guild_id or 0, token)
    first, last = map(int, numbers.split("-")) if numbers else (0, card.cases[0].number)
    return replace(card, cases=tuple(case for case in card.cases if first <= case.number <= last))


def _participants(interaction: Interaction) -> ClickedBy:
    member, message = member_of(interaction), interaction.message
    if message and not message.flags.ephemeral:
        return ClickedBy(member, interaction.permissions)
    review_id = interaction.client.moderation.servers.review_channel(member.guild.id)
    return ClickedBy(member, review_permissions(member, review_id))
