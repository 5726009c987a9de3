"""/threshold: see and change the score at which a message gets a card."""

from typing import TYPE_CHECKING

import discord
from discord import app_commands
from discord.utils import format_dt

from upstander.discord_layer.replies import tell
from upstander.workflow.moderation import Moderation

if TYPE_CHECKING:
    from upstander.discord_layer.client import Upstander

threshold_command = app_commands.Group(
    name="threshold",
    description="The score at which a message gets a card",
    guild_only=True,
    default_permissions=discord.Permissions(manage_guild=True),
)


@threshold_command.command(name="show", description="Show this server's threshold")
async def show(interaction: discord.Interaction["Upstander"]) -> None:
    assert interaction.guild_id
    await tell(interaction, _describe(interaction.client.moderation, interaction.guild_id))


@threshold_command.command(name="set", description="Change this server's threshold")
@app_commands.describe(flag="From 0 to 1. Lower catches more hate, and raises more false alarms")
async def change(
    interaction: discord.Interaction["Upstander"], flag: app_commands.Range[float, 0.0, 1.0]
) -> None:
    assert interaction.guild_id
    if flag == 0:
        await tell(interaction, "At 0 every message would get a card. Choose a higher number.")
        return
    moderation = interaction.client.moderation
    before = moderation.threshold(interaction.guild_id).value
    await moderation.set_threshold(interaction.guild_id, flag, interaction.user.id)
    description = _describe(moderation, interaction.guild_id)
    await tell(interaction, f"Changed from {before:g}. {description}")


def _describe(moderation: Moderation, guild_id: int) -> str:
    threshold = moderation.threshold(guild_id)
    lines = [f"A message gets a card when its hate score is **{threshold.value:g}** or more."]
    if threshold.set_by and threshold.set_at:
        lines.append(
            f"<@{threshold.set_by}> set this on {format_dt(threshold.set_at, 'D')}. "
            f"The model's default is {moderation.default_threshold.value:g}."
        )
    else:
        lines.append("This is the model's default. Change it with `/threshold set`.")
    lines.append("Lower catches more hate, and raises more false alarms.")
    if problem := moderation.why_no_cards(guild_id):
        lines.append(f"⚠️ {problem}")
    return "\n".join(lines)
