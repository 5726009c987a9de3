"""Threads that were archived while the bot was away. A new session lists only active ones."""

import logging
from collections.abc import AsyncIterator
from datetime import datetime, timedelta

import discord

from upstander.discord_layer.errors import translate_errors
from upstander.workflow.platform import Refused, Unavailable

log = logging.getLogger(__name__)

SOONEST_ARCHIVED = timedelta(hours=1)  # after its last message, unless someone closes it

Parent = discord.TextChannel | discord.ForumChannel


async def archived_since(parent: Parent, since: datetime) -> list[discord.Thread]:
    threads = []
    try:
        with translate_errors():
            for listing in _listings(parent):
                async for thread in listing:  # the latest to be archived comes first
                    if thread.archive_timestamp < since:
                        break
                    threads.append(thread)
    except (Refused, Unavailable) as error:
        log.warning("The archived threads of channel %d were not all checked. %s", parent.id, error)
    return threads


def _listings(parent: Parent) -> list[AsyncIterator[discord.Thread]]:
    held = parent.permissions_for(parent.guild.me)
    if not (held.view_channel and held.read_message_history):
        return []
    listings = [parent.archived_threads(limit=None)]
    if isinstance(parent, discord.TextChannel) and held.manage_threads and not parent.is_news():
        listings.append(parent.archived_threads(limit=None, private=True))
    return listings
