"""Pass what happens inside a server on to the workflow."""

from dataclasses import replace
from datetime import timedelta

import discord

from upstander.discord_layer.bot import Interaction
from upstander.discord_layer.cards.buttons import take_late_click
from upstander.discord_layer.gateway.access_events import AccessEvents
from upstander.discord_layer.gateway.automod import blocked_post
from upstander.discord_layer.messages import post_of, title_of
from upstander.rules.sources import Source

# An app has this long to fill in its reply, and a resumed session replays less.
_RECENT = timedelta(minutes=15)


class ServerEvents(AccessEvents):
    async def on_interaction(self, interaction: Interaction) -> None:
        await take_late_click(interaction)
        if isinstance(interaction.user, discord.Member):
            await self.check_vouching(interaction.user)

    # Messages and threads

    async def on_message(self, message: discord.Message) -> None:
        if self._is_for_screening(message):
            await self.moderation.live.receive(post_of(message), is_new=True)

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        message = event.message
        # A pin repeats the whole message, with the time of an edit that may be years old.
        age = discord.utils.utcnow() - (message.edited_at or message.created_at)
        if age > _RECENT or not self._is_for_screening(message):
            return
        post = post_of(message)
        # Another app's deferred reply gets its text with no edit time.
        if post.is_edit or message.author.bot:
            await self.moderation.live.receive(post, is_new=False)
        # A pin or a link preview has no edit time either, and only the preview is new.
        elif previews := tuple(part for part in post.parts if part.source is Source.PREVIEW):
            await self.moderation.live.receive(
                replace(post, parts=previews, files=()), is_new=False
            )

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self.moderation.live.note_deleted(event.channel_id, [event.message_id])
        await self._replace_cards(event.guild_id, event.channel_id, {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self.moderation.live.note_deleted(event.channel_id, event.message_ids)
        await self._replace_cards(event.guild_id, event.channel_id, event.message_ids)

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

    async def _replace_cards(self, guild_id: int | None, channel_id: int, ids: set[int]) -> None:
        if guild_id:
            await self.moderation.outbox.replace_cards(guild_id, channel_id, ids)
