"""The requests that delete messages, sanction members and tell them so."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta

import discord

from upstander.discord_layer.cards.notices import notice
from upstander.discord_layer.errors import translate_errors
from upstander.discord_layer.locales import MemberLocales
from upstander.discord_layer.permissions import find_member, permissions_of
from upstander.rules.actions import Action
from upstander.rules.authorization import MemberPermissions
from upstander.rules.cases import Case
from upstander.rules.posts import Post
from upstander.translations import LANGUAGES
from upstander.workflow.platform import Gone, Refused, Unavailable

# Allows for a host whose clock runs ahead of Discord's.
CLOCK_SLACK = timedelta(minutes=5)

_SYSTEM_MESSAGE = 50021
_CLOSED_THREAD = (50083, 160005)
_CLEARING = discord.Permissions(view_channel=True, read_message_history=True, manage_messages=True)


@dataclass
class Enforcement:
    _client: discord.Client
    _locales: MemberLocales

    def own_permissions(self, guild_id: int) -> MemberPermissions:
        return permissions_of(self._guild(guild_id).me)

    async def member(self, guild_id: int, member_id: int) -> MemberPermissions | None:
        member = await find_member(self._guild(guild_id), member_id)
        return permissions_of(member) if member else None

    async def delete(self, channel_id: int, message_id: int) -> bool:
        if not self._may_delete_in(channel_id):
            raise Refused(f"I lack the Manage Messages permission in <#{channel_id}>.")
        with suppress(Gone), translate_errors():
            try:
                await self._message(channel_id, message_id).delete()
            except discord.HTTPException as error:
                if error.code == _SYSTEM_MESSAGE:
                    return False
                if error.code not in _CLOSED_THREAD:
                    raise
                await self._delete_in_closed_thread(channel_id, message_id)
        return True

    async def delete_many(self, channel_id: int, message_ids: Sequence[int]) -> bool:
        if self._may_delete_in(channel_id):
            with suppress(Refused), translate_errors():
                await self._client.http.delete_messages(channel_id, list(message_ids))
                return True
        return False

    async def messages_by(
        self, guild_id: int, spans: Mapping[int, tuple[datetime, datetime]], moderator_id: int
    ) -> dict[int, set[int]]:
        guild = self._guild(guild_id)
        moderator = await find_member(guild, moderator_id)
        if moderator is None:
            raise Refused("The moderator who asked has left the server.")
        oldest_id = discord.utils.time_snowflake(min(start for start, _ in spans.values()))
        found: dict[int, set[int]] = {}
        for channel in (*guild.channels, *guild.threads):
            if not isinstance(channel, discord.abc.Messageable):
                continue
            is_orphan = isinstance(channel, discord.Thread) and channel.parent is None
            if is_orphan or (channel.last_message_id or 0) < oldest_id:
                continue
            if not all(
                channel.permissions_for(each) >= _CLEARING for each in (guild.me, moderator)
            ):
                continue
            with suppress(Refused), translate_errors():  # closed or deleted a moment ago
                async for message in channel.history(limit=None):
                    if message.id < oldest_id:
                        break
                    span = spans.get(message.author.id)
                    if span and span[0] <= message.created_at <= span[1] + timedelta(seconds=1):
                        found.setdefault(channel.id, set()).add(message.id)
        return found

    async def set_timeout(self, post: Post, until: datetime | None, reason: str) -> None:
        end = until and until.isoformat()
        with translate_errors():  # Member.timeout would need the member fetched a second time
            await self._client.http.edit_member(
                post.guild_id, post.author_id, communication_disabled_until=end, reason=reason
            )

    async def kick(self, post: Post, reason: str) -> None:
        with translate_errors():
            await self._guild(post.guild_id).kick(discord.Object(post.author_id), reason=reason)

    async def ban_reason(self, post: Post) -> str | None:
        with suppress(Gone), translate_errors():
            ban = await self._guild(post.guild_id).fetch_ban(discord.Object(post.author_id))
            return ban.reason or ""
        return None

    async def set_ban(self, post: Post, is_banned: bool, reason: str) -> None:
        guild, author = self._guild(post.guild_id), discord.Object(post.author_id)
        if is_banned:
            with translate_errors():  # discord.py would also purge a day of the member's messages
                await guild.ban(author, reason=reason, delete_message_seconds=0)
        else:
            with suppress(Gone), translate_errors():
                await guild.unban(author, reason=reason)

    async def tell_author(self, case: Case, action: Action) -> None:
        guild = self._guild(case.post.guild_id)
        language = self._locales.language_of(case.post.author_id, guild)
        shown = notice(case, action, guild.name, language)
        with translate_errors():
            channel = await self._client.create_dm(discord.Object(case.post.author_id))
            if action.was_attempted:
                # By now the quote may be erased, and the member's language forgotten.
                first_lines = {
                    notice(case, action, guild.name, each)["content"].partition("\n")[0]
                    for each in LANGUAGES
                }
                async for message in channel.history(limit=20):
                    is_recent = message.created_at > action.requested_at - CLOCK_SLACK
                    if is_recent and message.content.partition("\n")[0] in first_lines:
                        return
            await channel.send(nonce=f"notice{action.id}", **shown)

    async def _delete_in_closed_thread(self, thread_id: int, message_id: int) -> None:
        edit = self._client.http.edit_channel
        try:
            await edit(thread_id, archived=False, reason="Upstander: to delete a message")
        except discord.Forbidden as error:
            raise Refused(
                f"<#{thread_id}> is locked. Unlock it, or have an admin give me Manage Threads, "
                "and press again."
            ) from error
        try:
            await self._message(thread_id, message_id).delete()
        finally:
            await edit(thread_id, archived=True)

    def _may_delete_in(self, channel_id: int) -> bool:
        """In a raid, refused deletions would soon get the host banned."""
        channel = self._client.get_channel(channel_id)
        if isinstance(channel, discord.Thread):
            channel = channel.parent
        if isinstance(channel, discord.abc.GuildChannel):
            return channel.permissions_for(channel.guild.me).manage_messages
        return True

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)

    def _guild(self, guild_id: int) -> discord.Guild:
        guild = self._client.get_guild(guild_id)
        if guild is None or guild.unavailable:
            raise Unavailable("The server is not available to the bot.")
        return guild
