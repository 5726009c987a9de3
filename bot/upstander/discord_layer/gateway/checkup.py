"""Ask Discord whether the bot could work. This opens no gateway session and posts nothing."""

from collections.abc import AsyncIterator, Mapping

import discord

from upstander.discord_layer.gateway.login import NO_INTENT, explain_login_errors, read_token
from upstander.discord_layer.permissions import MODERATING, POSTING, THREADS, invite_link, missing
from upstander.rules.shards import Shards
from upstander.terminal import one_safe_line


async def check_application(
    token: str, review_channels: Mapping[int, int], shards: Shards
) -> AsyncIterator[tuple[str, str]]:
    """Yield a level and a sentence for the token, the intent and each server of the shards."""
    with explain_login_errors():
        async with discord.Client(intents=discord.Intents(guilds=True)) as client:
            await client.login(read_token(token))
            assert client.user and client.application
            yield "ok", f"The token is that of {one_safe_line(client.user.name)}"
            flags = client.application.flags
            if not (flags.gateway_message_content or flags.gateway_message_content_limited):
                yield "FAIL", NO_INTENT
            servers = [server async for server in client.fetch_guilds(limit=None)]
            if not servers:
                yield "warn", f"It is in no server. Invite it: {invite_link(client.application.id)}"
            for server in (each for each in servers if shards.has(each.id)):
                guild = await client.fetch_guild(server.id)
                me = await guild.fetch_member(client.user.id)
                level, text = await _check_server(me, review_channels.get(guild.id))
                yield level, f"{one_safe_line(guild.name)}: {text}"


async def _check_server(me: discord.Member, review_id: int | None) -> tuple[str, str]:
    if review_id is None:
        return "warn", "an admin must run /setup."
    review = discord.utils.get(await me.guild.fetch_channels(), id=review_id)
    if review is None:
        return "FAIL", "the review channel is gone. Run /setup again."
    channel = f"#{one_safe_line(review.name)}"
    if lacking := missing(POSTING, review.permissions_for(me)):
        return "FAIL", f"the bot lacks {', '.join(lacking)} in {channel}."
    if lacking := missing(MODERATING, me.guild_permissions):
        return "warn", f"the bot's role lacks {', '.join(lacking)}, so some buttons will not work."
    if missing(THREADS, me.guild_permissions):
        return "warn", "the bot's role lacks Manage Threads, so private threads go unchecked."
    return "ok", f"cards go to {channel}"
