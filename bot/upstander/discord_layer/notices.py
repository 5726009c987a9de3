"""What the bot tells a server's admins unasked."""

import logging

import discord

from upstander.workflow.moderation import Moderation

log = logging.getLogger(__name__)

_GREETING = (
    "Hello, I am Upstander. I find hate speech and show it to your moderators.\n"
    "**Admins:** run `/setup channel:` and choose a private channel for my review cards. "
    "I can post none until then."
)


async def greet(guild: discord.Guild) -> None:
    # The channel for moderator notices comes first, since this is no news for members.
    for channel in (guild.public_updates_channel, guild.system_channel, *guild.text_channels):
        if channel and await _try_to_send(channel, _GREETING):
            return
    log.warning("Server %d has no channel open to the bot. Its admins must run /setup.", guild.id)


async def announce_new_model(guild: discord.Guild, moderation: Moderation) -> None:
    """Say once that a threshold chosen for another model no longer applies."""
    stale = moderation.stale_threshold(guild.id)
    channel = guild.get_channel(moderation.store.guilds.review_channel(guild.id) or 0)
    if not stale or not stale.set_by or not isinstance(channel, discord.TextChannel):
        return
    default = moderation.default_threshold.value
    notice = (
        f"I have a new model, and its scores differ from the last one's. Your threshold of "
        f"{stale.value:g} was for the old scores, so I now flag at the new default, {default:g}. "
        "Admins can change that with `/threshold set`."
    )
    if await _try_to_send(channel, notice):
        await moderation.set_threshold(guild.id, default, set_by=None)


async def _try_to_send(channel: discord.TextChannel, text: str) -> bool:
    if not channel.permissions_for(channel.guild.me).send_messages:
        return False
    try:
        await channel.send(text)
    except discord.HTTPException:
        return False
    return True
