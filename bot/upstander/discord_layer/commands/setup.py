"""/setup: choose the review channel, and learn what the bot can and cannot do."""

from collections.abc import Sequence

import discord
from discord import app_commands

from upstander.discord_layer.bot import Interaction
from upstander.discord_layer.cards.audience import Audience
from upstander.discord_layer.commands.tree import ADMINS, only_for
from upstander.discord_layer.permissions import (
    MODERATING,
    cannot_post_without,
    everyone_can_read,
    missing,
)
from upstander.discord_layer.replies import tell
from upstander.rules.posts import VisibilityScope
from upstander.workflow.intake.extraction import LARGEST_FILE

_CHANNELS_TO_NAME = 10  # three such lists must fit in one message


@app_commands.command(name="setup", description="Choose the private channel for review cards")
@app_commands.describe(channel="A text channel that only moderators can read")
@only_for(ADMINS)
async def setup(interaction: Interaction, channel: discord.TextChannel) -> None:
    if refusal := _refuse(channel):
        await tell(interaction, refusal)
        return
    guild, moderation = channel.guild, interaction.client.moderation
    usable = [each.id for each in guild.text_channels if not cannot_post_without(each)]
    model_id = moderation.scoring.manifest.id
    await moderation.servers.set_up(guild.id, channel.id, model_id, interaction.id, usable)
    await tell(interaction, _summary(channel, moderation.servers.policy(guild.id).readers_role))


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


def _summary(review: discord.TextChannel, readers_role: int | None) -> str:
    guild = review.guild
    held = {
        channel: channel.permissions_for(guild.me)
        for channel in guild.channels
        if not isinstance(channel, discord.CategoryChannel)
    }
    closed = [channel for channel in held if not held[channel].view_channel]
    no_delete = [c for c in held if held[c].view_channel and not held[c].manage_messages]
    lines = [
        f"Cards will appear in {review.mention}. By default I only flag: nothing is deleted and "
        "nobody is punished until a moderator clicks. `/scan` tells how many cards to expect, and "
        "`/help` lists the rest.",
        "",
        "**What I cannot see**",
        f"- Images, video, voice, and text files over {LARGEST_FILE // 1024} KB.",
        "- Hate in other languages: I understand English.",
        "- Private threads that I have not been added to.",
        f"- Channels closed to me: {_list(closed) or 'none'}.",
    ]
    audience = Audience(review, readers_role)
    if hidden := [
        c for c in held if held[c].view_channel and not audience.may_see(VisibilityScope(c.id))
    ]:
        lines += [
            "",
            f"Cards from {_list(hidden)} keep their text behind a button, since a role or member "
            f"that can read {review.mention} has no View Channel of its own there. If all its "
            "readers also hold a role that has, name it with `/policy readers`.",
        ]
    lacking = missing(MODERATING, guild.me.guild_permissions)
    if lacking or no_delete:
        lines += ["", "**Buttons that will not work yet**"]
    if lacking:
        lines.append(f"- My role lacks **{', '.join(lacking)}**.")
    if no_delete:
        lines.append(f"- I cannot delete without **Manage Messages** in {_list(no_delete)}.")
    return "\n".join(lines)


def _list(channels: Sequence[discord.abc.GuildChannel]) -> str:
    named = ", ".join(channel.mention for channel in channels[:_CHANNELS_TO_NAME])
    rest = len(channels) - _CHANNELS_TO_NAME
    return f"{named} and {rest} more" if rest > 0 else named
