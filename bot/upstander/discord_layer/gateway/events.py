"""Pass what happens inside a server on to the workflow."""

import asyncio
from dataclasses import replace
from datetime import timedelta
from functools import cached_property

import discord

from upstander.discord_layer.bot import Interaction
from upstander.discord_layer.cards.buttons import take_late_click
from upstander.discord_layer.gateway.access_events import AccessEvents
from upstander.discord_layer.gateway.archived_threads import Parent, archived_since
from upstander.discord_layer.gateway.automod import blocked_post
from upstander.discord_layer.messages import post_of, title_of
from upstander.rules.snowflakes import time_of
from upstander.rules.sources import Source

# An app has this long to fill in its reply, and a resumed session replays less.
_RECENT = timedelta(minutes=15)
_LISTINGS_AT_ONCE = 2  # more would take Discord's rate limit from cards


class ServerEvents(AccessEvents):
    @cached_property
    def _listing_threads(self) -> asyncio.Semaphore:
        return asyncio.Semaphore(_LISTINGS_AT_ONCE)

    async def on_interaction(self, interaction: Interaction) -> None:
        interaction.client.locales.remember(interaction)
        await take_late_click(interaction)
        if isinstance(interaction.user, discord.Member):
            await self.check_vouching(interaction.user)

    # Messages and threads

    async def on_message(self, message: discord.Message) -> None:
        self.moderation.coverage.note_discords_time(message.created_at)
        if self._is_for_screening(message):
            await self.moderation.live.receive(post_of(message), is_new=True)

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        message = event.message
        if message.edited_at and message.guild and self._is_for_screening(message):
            await self.moderation.outbox.note_edit(message.guild.id, message.id, message.edited_at)
        # A pin repeats the whole message, with the time of an edit that may be years old.
        age = self.moderation.coverage.now() - (message.edited_at or message.created_at)
        if age > _RECENT or not self._is_for_screening(message):
            return
        post = post_of(message)
        # Another app's deferred reply gets its text with no edit time.
        if post.is_edit or message.author.bot:
            await self.moderation.live.receive(post, is_new=False)
            return
        # A pin or a link preview has no edit time either, and only the preview is new.
        texts = tuple(part for part in post.parts if part.source is Source.PREVIEW)
        pictures = tuple(file for file in post.files if file.source is Source.PREVIEW)
        if texts or pictures:
            previews = replace(post, parts=texts, files=pictures)
            await self.moderation.live.receive(previews, is_new=False)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self.moderation.live.note_deleted(event.channel_id, [event.message_id])
        await self._note_deletions(event.guild_id, event.channel_id, {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self.moderation.live.note_deleted(event.channel_id, event.message_ids)
        await self._note_deletions(event.guild_id, event.channel_id, event.message_ids)

    async def on_automod_action(self, event: discord.AutoModAction) -> None:
        if self.moderation.servers.policy(event.guild_id).automod and (
            found := blocked_post(event)
        ):
            post, text = found
            await self.moderation.live.receive_unposted(post, text, owner_id=post.author_id)

    async def on_thread_create(self, thread: discord.Thread) -> None:
        await self._screen_title(thread, is_edit=False)

    async def on_thread_update(self, before: discord.Thread, after: discord.Thread) -> None:
        if before.name != after.name:
            await self._screen_title(after, is_edit=True)

    async def on_thread_join(self, thread: discord.Thread) -> None:
        # Also an update to a thread that was not cached, which may have been a new name.
        await self._screen_title(thread, is_edit=True)

    def _is_for_screening(self, message: discord.Message) -> bool:
        return message.guild is not None and message.author != self.user

    async def _screen_title(self, thread: discord.Thread, is_edit: bool) -> None:
        post, title = title_of(thread, is_edit)
        await self.moderation.live.receive_unposted(post, title, owner_id=thread.id)

    async def _catch_up_on_archived_threads(self, guild: discord.Guild, after_id: int) -> None:
        moderation, reach = self.moderation, timedelta(hours=self.settings.catch_up_hours)
        since = max(time_of(after_id), moderation.coverage.now() - reach)
        policy = moderation.servers.policy(guild.id)
        parents: list[Parent] = [*guild.text_channels, *guild.forums]
        for parent in parents:
            if policy.exempts_channel(parent.id, parent.id, parent.category_id):
                continue
            async with self._listing_threads:
                threads = await archived_since(parent, since)
            for thread in threads:
                if (last_id := thread.last_message_id or 0) > after_id:
                    moderation.coverage.defer_range(guild.id, thread.id, after_id, last_id)
                if thread.id > after_id:
                    await self._screen_title(thread, is_edit=False)

    async def _note_deletions(self, guild_id: int | None, channel_id: int, ids: set[int]) -> None:
        if guild_id:
            await self.moderation.outbox.note_deletions(guild_id, channel_id, ids)
