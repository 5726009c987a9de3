"""What a card offers beside a verdict: clearing messages, removing copies and pausing invites."""

from datetime import timedelta

import discord
from discord import ButtonStyle

from upstander.discord_layer.bot import Interaction
from upstander.discord_layer.cards.buttons import Button, on_click
from upstander.discord_layer.cards.interactions import (
    ask,
    clicked_by,
    clicked_card,
    require_moderator,
    target_in,
)
from upstander.discord_layer.cards.targets import Reach, Target
from upstander.discord_layer.errors import translate_errors
from upstander.discord_layer.replies import (
    acknowledge,
    acknowledged_in_time,
    guild_of,
    member_of,
    tell,
)
from upstander_classifier.errors import UpstanderError

_PAUSE_HOURS = (1, 12)


def clear_buttons(target: Target) -> list[Button]:
    return [
        Button("clear", target.with_detail(hours), f"Clear their last {name}", ButtonStyle.danger)
        for hours, name in ((1, "hour"), (24, "day"))
    ]


@on_click("ask_clear")
async def ask_clear(interaction: Interaction, target: str) -> None:
    require_moderator(interaction)
    question = (
        "Delete everything else that the sanctioned members posted in the hour or day up to "
        "their sanction, where you have Manage Messages? Undo cannot bring it back."
    )
    await ask(interaction, question, *clear_buttons(target_in(target)))


@on_click("clear")
async def clear(interaction: Interaction, argument: str) -> None:
    target, review = target_in(argument), interaction.client.moderation.review
    async with acknowledged_in_time(interaction):
        card = await clicked_card(interaction, target, Reach.ALL_ACTS)
        length = timedelta(hours=target.detail or 1)
        saved = await review.save_clearing(card.cases, length, clicked_by(interaction))
    if problem := await review.carry_out(saved):
        await tell(interaction, problem)
    else:
        await interaction.edit_original_response(content="Cleared.", view=None)


@on_click("ask_copies")
async def ask_copies(interaction: Interaction, target: str) -> None:
    require_moderator(interaction)
    question = (
        "For the next hour, delete this text at once whenever anyone posts it? Copies still get "
        "a card. Quotations, forwards and objections are left alone, and Undo stops it."
    )
    await ask(
        interaction, question, Button("copies", target, "Yes, remove copies", ButtonStyle.danger)
    )


@on_click("copies")
async def remove_copies(interaction: Interaction, target: str) -> None:
    await acknowledge(interaction)
    card = await clicked_card(interaction, target_in(target))
    await interaction.client.moderation.review.remove_copies(card.cases, clicked_by(interaction))
    await interaction.edit_original_response(content="Copies are removed for an hour.", view=None)


@on_click("ask_pause_invites")
async def ask_pause_invites(interaction: Interaction, _: str) -> None:
    _require_manage_server(interaction)
    choices = (Button("pause_invites", hours, f"For {hours} h") for hours in _PAUSE_HOURS)
    await ask(interaction, "Pause invites, so that nobody can join?", *choices)


@on_click("pause_invites")
async def pause_invites(interaction: Interaction, hours: str) -> None:
    await acknowledge(interaction)
    _require_manage_server(interaction)
    guild, now = guild_of(interaction), discord.utils.utcnow()
    if not guild.me.guild_permissions.manage_guild:
        raise UpstanderError(
            "I lack the Manage Server permission. Pause invites in the server's menu."
        )
    until = max(now + timedelta(hours=int(hours)), guild.invites_paused_until or now)
    # The request sets both pauses, so one of private messages must be sent again.
    messages_until = guild.dms_paused_until if guild.dms_paused() else None
    with translate_errors():
        await interaction.client.http.edit_incident_actions(
            guild.id,
            {
                "invites_disabled_until": until.isoformat(),
                "dms_disabled_until": messages_until.isoformat() if messages_until else None,
            },
        )
    done = f"Invites are paused until {discord.utils.format_dt(until)}."
    await interaction.edit_original_response(content=done, view=None)
    await interaction.client.moderation.outbox.announce(
        guild.id,
        f"{interaction.user.mention} paused invites until {discord.utils.format_dt(until)}.",
    )


def _require_manage_server(interaction: Interaction) -> None:
    if not member_of(interaction).guild_permissions.manage_guild:
        raise UpstanderError("You need the Manage Server permission to pause invites.")
