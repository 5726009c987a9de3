"""/setup: choose the review channel, and learn what the bot can and cannot do."""

from collections.abc import Sequence

import discord
from discord import app_commands

from upstander.discord_layer.bot import Interaction
from upstander.discord_layer.cards.buttons import view_of
from upstander.discord_layer.commands.hidden_text import explain_hidden_text
from upstander.discord_layer.commands.tree import ADMINS, may_refuse, only_for
from upstander.discord_layer.permissions import (
    MODERATING,
    cannot_post_without,
    everyone_can_read,
    missing,
)
from upstander.discord_layer.quoting import name_channels
from upstander.discord_layer.replies import tell
from upstander.workflow.intake.extraction import LARGEST_FILE
from upstander_classifier import Language
from upstander_classifier.images import SCRIPTS_READ


@app_commands.command(name="setup", description="Choose the private channel for review cards")
@app_commands.describe(channel="A text channel that only moderators can read")
@only_for(ADMINS)
@may_refuse
async def setup(interaction: Interaction, channel: discord.TextChannel) -> None:
    if refusal := _refuse(channel):
        await tell(interaction, refusal)
        return
    guild, moderation = channel.guild, interaction.client.moderation
    usable = [each.id for each in guild.text_channels if not cannot_post_without(each)]
    model_id = moderation.scoring.manifest.id
    await moderation.servers.set_up(guild.id, channel.id, model_id, interaction.id, usable)
    hidden = await explain_hidden_text(interaction, channel.id)
    languages = moderation.scoring.manifest.languages
    summary = _summary(channel, moderation.pictures.are_read_in(guild.id), languages, hidden.lines)
    await tell(interaction, summary, view=view_of(*hidden.buttons))


def _refuse(channel: discord.TextChannel) -> str | None:
    if everyone_can_read(channel):
        return (
            f"@everyone can read {channel.mention}, and cards quote hate speech. "
            "Make the channel private or choose another, then run `/setup` again."
        )
    if lacking := cannot_post_without(channel):
        return (
            f"I lack these permissions in {channel.mention}: **{', '.join(lacking)}**. "
            "Give them to me under Edit Channel > Permissions, then run `/setup` again."
        )
    return None


def _summary(
    review: discord.TextChannel,
    reads_pictures: bool,
    languages: Sequence[str],
    hidden_text: list[str],
) -> str:
    guild = review.guild
    held = {
        channel: channel.permissions_for(guild.me)
        for channel in guild.channels
        if not isinstance(channel, discord.CategoryChannel)
    }
    closed = [channel.id for channel in held if not held[channel].view_channel]
    no_delete = [c.id for c in held if held[c].view_channel and not held[c].manage_messages]
    understood = ", ".join(str(Language(code, True).name) for code in languages)
    lines = [
        f"Cards will appear in {review.mention}. By default I only flag: nothing is deleted and "
        "nobody is punished until a moderator clicks. `/scan` tells how many cards to expect, and "
        "`/help` lists the rest.",
        "",
        "**What I cannot see**",
        f"- Images, beyond their {SCRIPTS_READ} text."
        if reads_pictures
        else "- Images: reading is off.",
        f"- Video, voice, and text files over {LARGEST_FILE // 1024} KB.",
        f"- Hate in any language but {understood}.",
        f"- Channels closed to me: {name_channels(closed) or 'none'}.",
    ]
    if not guild.me.guild_permissions.manage_threads:
        lines.append("- Private threads, until my role has **Manage Threads**.")
    lacking = missing(MODERATING, guild.me.guild_permissions)
    if lacking or no_delete:
        lines += ["", "**Buttons that will not work yet**"]
    if lacking:
        lines.append(f"- My role lacks **{', '.join(lacking)}**.")
    if no_delete:
        lines.append(
            f"- I cannot delete without **Manage Messages** in {name_channels(no_delete)}."
        )
    if hidden_text:
        lines += ["", "**Hidden text**", *hidden_text]
    return "\n".join(lines)
