"""Ask a new server's admins to run /setup."""

import logging
from contextlib import suppress

import discord

log = logging.getLogger(__name__)

_GREETING = (
    "Hello, I am Upstander. I find hate speech and show it to your moderators.\n"
    "**Admins:** run `/setup channel:` and choose a private channel for my review cards. "
    "I can post none until then."
)


async def greet(guild: discord.Guild) -> None:
    # The channel for moderator notices comes first, since this is no news for members.
    for channel in (guild.public_updates_channel, guild.system_channel, *guild.text_channels):
        if channel and channel.permissions_for(guild.me).send_messages:
            with suppress(discord.HTTPException):
                await channel.send(_GREETING)
                return
    log.warning("Server %d has no channel open to the bot. Its admins must run /setup.", guild.id)
