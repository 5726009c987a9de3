"""The message that a case replied to. It is someone else's, so it is fetched and never stored."""

from contextlib import suppress

import discord

from upstander.discord_layer.errors import translate_errors
from upstander.discord_layer.messages import post_of
from upstander.workflow.platform import CardView, Refused, Unavailable


async def fetch_replied_to(client: discord.Client, view: CardView) -> str | None:
    card, post = view.card, view.card.lead.post
    is_open_case = card.is_open and len(card.cases) == 1 and not card.appeal
    if not (is_open_case and post.reply_to_id and post.visibility in view.readable):
        return None
    channel = client.get_partial_messageable(post.channel_id, guild_id=post.guild_id)
    with suppress(Refused, Unavailable), translate_errors():
        parts = post_of(await channel.fetch_message(post.reply_to_id)).parts
        return parts[0].text if parts else None
    return None
