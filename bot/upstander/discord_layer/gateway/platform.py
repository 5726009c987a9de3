"""The workflow's requests, made through discord.py."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import Any

import discord

from upstander.discord_layer.cards.buttons import first_argument, has_button_for
from upstander.discord_layer.cards.rendering import render
from upstander.discord_layer.cards.reply_context import fetch_replied_to
from upstander.discord_layer.cards.targets import Target
from upstander.discord_layer.cards.words import card_link
from upstander.discord_layer.errors import translate_errors
from upstander.discord_layer.gateway.automod import DiscordAutoMod
from upstander.discord_layer.gateway.downloads import download
from upstander.discord_layer.gateway.enforcement import CLOCK_SLACK, Enforcement
from upstander.discord_layer.messages import category_of, post_of, role_ids_of, visibility_of
from upstander.discord_layer.permissions import (
    EDITING,
    POSTING,
    access_of,
    find_member,
    missing,
    roles_of,
)
from upstander.rules.access import ChannelAccess, ServerRoles
from upstander.rules.cases import Card
from upstander.rules.findings import Origin
from upstander.rules.posts import File, Post
from upstander.rules.snowflakes import time_of
from upstander.workflow.platform import (
    CardView,
    Gone,
    HistoryPage,
    PostedCard,
    Refused,
)

_PAGE = 100
_RETIRED = (
    "*This case was lost when a backup was restored. A message that is still up gets a new card. "
    "A sanction given here stands until you lift it by hand.*"
)


class DiscordPlatform(Enforcement):
    @property
    def automod(self) -> DiscordAutoMod:
        return DiscordAutoMod(self._guild)

    def now(self) -> datetime:
        return discord.utils.utcnow()

    def why_cannot_post(self, guild_id: int, channel_id: int) -> str | None:
        return self._why_not(POSTING, guild_id, channel_id)

    def why_cannot_edit(self, guild_id: int, channel_id: int) -> str | None:
        return self._why_not(EDITING, guild_id, channel_id)

    def _why_not(self, needed: discord.Permissions, guild_id: int, channel_id: int) -> str | None:
        channel = self._guild(guild_id).get_channel(channel_id)
        if channel is None:
            return "The review channel is gone. Run /setup again."
        if lacking := missing(needed, channel.permissions_for(channel.guild.me)):
            return f"The bot lacks {', '.join(lacking)} in the review channel."
        return None

    def roles(self, guild_id: int) -> ServerRoles:
        return roles_of(self._guild(guild_id))

    def access(self, guild_id: int, channel_id: int) -> ChannelAccess | None:
        channel = self._guild(guild_id).get_channel(channel_id)
        return access_of(channel) if channel else None

    def category_of(self, guild_id: int, channel_id: int) -> int | None:
        guild = self._client.get_guild(guild_id)
        return category_of(guild.get_channel_or_thread(channel_id)) if guild else None

    def channels_in(self, guild_id: int, category_id: int) -> list[int]:
        channels = self._guild(guild_id).channels
        return [channel.id for channel in channels if channel.category_id == category_id]

    async def remove_card(self, channel_id: int, message_id: int) -> None:
        with suppress(Gone), translate_errors():
            await self._message(channel_id, message_id).delete()

    async def post_card(self, view: CardView, channel_id: int) -> int:
        card, shown = view.card, await self._render(view)
        if role_id := self._pinged_role(view):
            shown["allowed_mentions"] = discord.AllowedMentions(roles=[discord.Object(role_id)])
        with translate_errors():
            channel = self._client.get_partial_messageable(channel_id)
            message = await channel.send(nonce=card.token, **shown)
        return int(message.id)

    async def find_card(self, card: Card, channel_id: int, since: datetime) -> int | None:
        guild = self._guild(card.guild_id)
        if self.why_cannot_post(guild.id, channel_id):
            return None
        channel = self._client.get_partial_messageable(channel_id)
        start = discord.utils.time_snowflake(since - CLOCK_SLACK)
        with translate_errors():
            async for message in channel.history(limit=None):
                if message.id < start:
                    break
                if message.author.id == guild.me.id and has_button_for(message, card.token):
                    return message.id
        return None

    async def cards_since(
        self, guild_id: int, channel_id: int, since: datetime
    ) -> list[PostedCard]:
        own_id, found = self._guild(guild_id).me.id, []
        with translate_errors():
            async for each in self._client.get_partial_messageable(channel_id).history(limit=None):
                if each.created_at < since:
                    break
                target = Target.parse(first_argument(each))
                if each.author.id == own_id and each.embeds and target:
                    changed_at = each.edited_at or each.created_at
                    found.append(
                        PostedCard(
                            each.id, target.token, target.last or 0, changed_at, each.content
                        )
                    )
        return found

    async def retire_card(self, channel_id: int, card: PostedCard) -> None:
        content = f"{card.heading}\n{_RETIRED}"
        with suppress(Gone), translate_errors():
            message = self._message(channel_id, card.message_id)
            await message.edit(content=content, embed=None, view=None)

    async def edit_card(self, view: CardView, channel_id: int, message_id: int) -> None:
        shown = await self._render(view)
        with translate_errors():
            await self._message(channel_id, message_id).edit(**shown)

    async def announce(self, channel_id: int, text: str) -> None:
        with translate_errors():
            await self._client.get_partial_messageable(channel_id).send(text)

    async def announce_reopening(self, view: CardView, channel_id: int) -> None:
        link = card_link(view.card)
        text = f"A judged message has more to review, as case {view.lead.number}: {link}"
        mentions = discord.AllowedMentions.none()
        if role_id := self._pinged_role(view):
            text, mentions.roles = f"<@&{role_id}> {text}", [discord.Object(role_id)]
        with translate_errors():
            channel = self._client.get_partial_messageable(channel_id)
            await channel.send(text, allowed_mentions=mentions, nonce=f"reopened{view.lead.id}")

    async def with_member(self, post: Post) -> Post:
        member = None
        with suppress(Refused):
            member = await find_member(self._guild(post.guild_id), post.author_id)
        if member is None:
            return post
        return replace(
            post, role_ids=role_ids_of(member), author_name=member.name, joined_at=member.joined_at
        )

    async def with_parent(self, post: Post) -> Post:
        with translate_errors():
            thread = await self._client.fetch_channel(post.channel_id)
        return replace(post, visibility=visibility_of(thread), category_id=category_of(thread))

    async def download(self, file: File) -> bytes:
        return await download(self._client, file.url)

    async def history(
        self, guild_id: int, channel_id: int, after_id: int, before_id: int
    ) -> HistoryPage:
        guild = self._guild(guild_id)
        with translate_errors():
            channel = guild.get_channel_or_thread(channel_id) or await guild.fetch_channel(
                channel_id
            )
            if not isinstance(channel, discord.abc.Messageable):
                return HistoryPage([], None)
            held = channel.permissions_for(guild.me)
            # Discord answers with an empty list, not a refusal, and a voice chat needs Connect.
            is_voice = isinstance(channel, discord.VoiceChannel | discord.StageChannel)
            if not held.read_message_history or (is_voice and not held.connect):
                raise Refused(f"I may not read the history of {channel.mention}.")
            before = discord.Object(before_id)
            page = [message async for message in channel.history(limit=_PAGE, before=before)]
        wanted = [m for m in reversed(page) if m.id > after_id]
        # The page reaches back past the gap, and so shows edits made in it at no cost.
        since = time_of(after_id)
        edited = [m for m in page if m.id <= after_id and m.edited_at and m.edited_at > since]
        posts = [post_of(m) for m in (*reversed(edited), *wanted) if m.author.id != guild.me.id]
        return HistoryPage(posts, wanted[0].id if len(wanted) == _PAGE else None)

    async def _render(self, view: CardView) -> dict[str, Any]:
        may_pause_invites = self._guild(view.card.guild_id).me.guild_permissions.manage_guild
        shown = render(view, await fetch_replied_to(self._client, view), may_pause_invites)
        if role_id := self._pinged_role(view):
            shown["content"] = f"<@&{role_id}> {shown['content']}"
        return shown

    def _pinged_role(self, view: CardView) -> int | None:
        card, role_id = view.card, view.policy.ping_role
        if card.is_quiet:
            return None
        is_urgent = card.is_open and (card.appeal or card.lead.finding.origin != Origin.SPOT_CHECK)
        return role_id if is_urgent and self._guild(card.guild_id).get_role(role_id or 0) else None
