"""The workflow's requests, made through discord.py."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from typing import Any

import aiohttp
import discord

from upstander.discord_layer.buttons import card_view, is_message_of
from upstander.discord_layer.cards import card_embed, card_heading
from upstander.discord_layer.permissions import Audience, cannot_post_without
from upstander.rules.decisions import timeout_is_needed
from upstander.rules.records import Action, ActionKind, ActionState, Card, Case
from upstander.workflow.platform import Gone, Refused, Unavailable

# Allows for a host whose clock runs ahead of Discord's.
_CLOCK_SLACK = timedelta(minutes=5)
_SYSTEM_MESSAGE = 50021
_REFUSALS = {
    10007: "The author has left the server.",
    50001: "I cannot see that channel.",
    50013: "I lack the permission there, or my role is not high enough.",
    60003: "This server requires two-factor authentication of the bot's owner.",
    160005: "The thread is locked.",
}


@contextmanager
def _translated() -> Iterator[None]:
    """Sort discord.py's errors into those worth trying again and those that are not."""
    try:
        yield
    except discord.HTTPException as error:
        if error.status >= 500 or error.status == 429:
            raise Unavailable(f"Discord answered {error.status}.") from error
        reason = _REFUSALS.get(error.code, f"Discord refused (code {error.code or error.status}).")
        raise (Gone if isinstance(error, discord.NotFound) else Refused)(reason) from error
    except (OSError, aiohttp.ClientError) as error:
        raise Unavailable(f"Discord cannot be reached ({type(error).__name__}).") from error


class DiscordPlatform:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    def now(self) -> datetime:
        return discord.utils.utcnow()

    def why_cannot_post(self, guild_id: int, channel_id: int) -> str | None:
        guild = self._guild(guild_id)
        channel = guild.get_channel(channel_id)
        if channel is None:
            return "The review channel is gone. Run /setup again."
        if lacking := cannot_post_without(channel):
            return f"The bot lacks {', '.join(lacking)} in the review channel."
        return None

    async def post_card(self, card: Card, channel_id: int) -> int:
        channel = self._client.get_partial_messageable(channel_id)
        with _translated():
            message = await channel.send(nonce=card.token, **self._render(card, channel_id))
        return int(message.id)

    async def find_card(self, card: Card, channel_id: int, since: datetime) -> int | None:
        guild = self._guild(card.guild_id)
        if self.why_cannot_post(guild.id, channel_id):
            return None
        channel = self._client.get_partial_messageable(channel_id)
        start = discord.utils.time_snowflake(since - _CLOCK_SLACK)
        with _translated():
            async for message in channel.history(limit=None):
                if message.id < start:
                    break
                if message.author.id == guild.me.id and is_message_of(card, message):
                    return message.id
        return None

    async def edit_card(self, card: Card, channel_id: int, message_id: int) -> None:
        with _translated():
            await self._message(channel_id, message_id).edit(**self._render(card, channel_id))

    async def carry_out(self, case: Case, action: Action) -> ActionState:
        post = case.post
        reason = f"Upstander case {case.number}, confirmed by moderator {action.moderator_id}"
        if action.kind is ActionKind.DELETE:
            with suppress(Gone), _translated():
                try:
                    await self._message(post.channel_id, post.message_id).delete()
                except discord.HTTPException as error:
                    if error.code != _SYSTEM_MESSAGE:
                        raise
                    return ActionState.SKIPPED
            return ActionState.DONE
        guild = self._guild(post.guild_id)
        with _translated():
            if action.kind is ActionKind.BAN:
                # discord.py would also purge a day of the member's messages.
                member_id = discord.Object(post.author_id)
                await guild.ban(member_id, reason=reason, delete_message_seconds=0)
                return ActionState.DONE
            assert action.until is not None
            member = await guild.fetch_member(post.author_id)
            current = member.timed_out_until
            if current and abs(current - action.until) < timedelta(seconds=1):
                return ActionState.DONE  # applied just before a crash
            if not timeout_is_needed(action.until, current, self.now()):
                return ActionState.SKIPPED
            await member.timeout(action.until, reason=reason)
        return ActionState.DONE

    def _render(self, card: Card, channel_id: int) -> dict[str, Any]:
        review = self._guild(card.guild_id).get_channel(channel_id)
        show_text = review is not None and Audience(review).may_see(card.case.post.place)
        return {
            "content": card_heading(card.case),
            "embed": card_embed(card.case, show_text),
            "view": card_view(card, show_text),
        }

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)

    def _guild(self, guild_id: int) -> discord.Guild:
        guild = self._client.get_guild(guild_id)
        if guild is None or guild.unavailable:
            raise Unavailable("The server is not available to the bot.")
        return guild
