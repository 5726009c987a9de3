"""The discord.py client: it opens the resources and turns events into workflow calls."""

import asyncio
import logging
import sys
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord
from discord.ext import tasks

from upstander.discord_layer.buttons import Button, take_late_click
from upstander.discord_layer.commands import COMMANDS
from upstander.discord_layer.commands.tree import CommandTree
from upstander.discord_layer.errors import translated
from upstander.discord_layer.notices import greet
from upstander.discord_layer.pacing import paced
from upstander.discord_layer.platform import DiscordPlatform
from upstander.discord_layer.posts import (
    category_of,
    place_of,
    post_of,
    title_of,
    with_files,
)
from upstander.discord_layer.sifting import Event, is_repeat, sift
from upstander.discord_layer.throttle import Throttle
from upstander.rules.posts import Post
from upstander.rules.sources import Source
from upstander.settings import Settings, reveal
from upstander.store import Store
from upstander.store.faults import StoreUnavailable
from upstander.workflow.moderation import Moderation
from upstander.workflow.platform import Refused
from upstander.workflow.scorers import scorer_for
from upstander_classifier.scoring.scorer import Scorer

log = logging.getLogger(__name__)

RETRY_SECONDS = 30


class Upstander(discord.AutoShardedClient):
    moderation: Moderation

    def __init__(self, settings: Settings, scorer: Scorer) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, guild_messages=True, message_content=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,  # edits arrive whole, so no message needs to be remembered
            http_trace=paced(),
        )
        self.settings = settings
        self.throttle = Throttle()
        self.tree = CommandTree(self)
        for command in COMMANDS:
            self.tree.add_command(command)
        self._scorer = scorer
        self._interrupted: dict[int, set[int]] = {}  # servers, by the shard that lost its link

    async def setup_hook(self) -> None:
        await self._scorer.open()
        store = await Store.open(self.settings.state_dir, reveal(self.settings.key))
        platform = DiscordPlatform(self, store.guilds)
        self.moderation = Moderation(store, self._scorer, platform, self.settings)
        sift(self, "MESSAGE_CREATE", self._is_left_for_later)
        sift(self, "INTERACTION_CREATE", is_repeat())
        self._upkeep.start()
        self.add_dynamic_items(Button)
        await self.tree.sync()

    async def close(self) -> None:
        await super().close()
        if upkeep := self._upkeep.get_task():
            self._upkeep.cancel()
            await asyncio.wait([upkeep])
        await self._scorer.close()  # also if the bot never got as far as its upkeep

    @tasks.loop(seconds=RETRY_SECONDS)
    async def _upkeep(self) -> None:
        if self.is_ready():
            try:
                await self._keep_up()
            except Exception:  # the loop would end, and with it all retries
                await self.on_error("upkeep")

    async def _keep_up(self) -> None:
        await self.moderation.store.database.try_a_write()
        for guild in self.guilds:
            is_linked = not guild.unavailable and guild.shard_id not in self._interrupted
            if is_linked and not self.moderation.progress.is_live(guild.id):
                await self._connect(guild)  # the first try met a fault
        await self.moderation.upkeep()

    async def on_error(self, event: str, /, *args: object, **kwargs: object) -> None:
        if not isinstance(sys.exception(), StoreUnavailable):  # which the store has logged
            log.exception("A fault in %s", event)

    @_upkeep.after_loop
    async def _release(self) -> None:
        # Here rather than in close(), so that cancelling the bot's tasks also ends the
        # database's threads, which would keep the process alive.
        await self.moderation.stop()
        await self._scorer.close()

    async def on_interaction(self, interaction: discord.Interaction["Upstander"]) -> None:
        await take_late_click(interaction)

    # Servers and connections

    async def on_ready(self) -> None:
        log.info("Connected as %s, in %d servers", self.user, len(self.guilds))
        await self._note_membership()
        for guild in self.guilds:
            await self._welcome(guild, just_joined=False)  # it may have joined while offline
        await self._keep_up()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._connect(guild)
        await self._note_membership()
        await self._welcome(guild, just_joined=True)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self._connect(guild)
        if self.is_ready():
            await self._welcome(guild, just_joined=False)

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.moderation.progress.disconnect([guild.id])

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.moderation.progress.disconnect([guild.id])
        await self._note_membership()

    async def on_shard_disconnect(self, shard_id: int) -> None:
        guild_ids = [guild.id for guild in self.guilds if guild.shard_id == shard_id]
        were_live = self.moderation.progress.disconnect(guild_ids)
        self._interrupted.setdefault(shard_id, set()).update(were_live)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.moderation.progress.resume(self._interrupted.pop(shard_id, ()))

    async def on_shard_connect(self, shard_id: int) -> None:
        self._interrupted.pop(shard_id, None)  # a fresh session replays nothing

    async def _note_membership(self) -> None:
        if self.is_ready():  # until then the list is not whole
            present = [guild.id for guild in self.guilds]
            await self.moderation.store.guilds.note_membership(present, discord.utils.utcnow())

    async def _connect(self, guild: discord.Guild) -> None:
        moderation = self.moderation
        exempt = moderation.store.guilds.policy(guild.id).exempt_channels
        last_ids = {
            channel.id: channel.last_message_id
            for channel in (*guild.channels, *guild.threads)
            if isinstance(channel, discord.abc.Messageable) and channel.last_message_id
            if exempt.isdisjoint((channel.id, place_of(channel).channel_id, category_of(channel)))
            if (parent := guild.get_channel(place_of(channel).channel_id))
            if parent.permissions_for(guild.me).view_channel
        }
        missed_after = await moderation.progress.connect(guild.id, last_ids)
        moderation.catch_up.workers.wake(guild.id)
        moderation.outbox.privacy_checks.wake(guild.id)
        for thread in guild.threads:
            if missed_after and thread.id > missed_after:
                await self._screen_title(thread, is_edit=False)

    async def _welcome(self, guild: discord.Guild, just_joined: bool) -> None:
        if guild.unavailable or not self.moderation.outbox.why_no_cards(guild.id):
            return
        guilds = self.moderation.store.guilds
        is_new = await guilds.claim_greeting(guild.id, discord.utils.utcnow())
        # A bot that is invited again has lost its role, and with it the review channel.
        if just_joined or (is_new and guilds.review_channel(guild.id) is None):
            await greet(guild)

    # Who can read what

    async def on_guild_channel_update(self, _: object, after: discord.abc.GuildChannel) -> None:
        self.moderation.outbox.privacy_checks.wake(after.guild.id)
        self.moderation.outbox.wake(after.guild.id)  # the review channel may be open again

    async def on_guild_role_update(self, _: object, after: discord.Role) -> None:
        self.moderation.outbox.privacy_checks.wake(after.guild.id)

    async def on_guild_role_delete(self, role: discord.Role) -> None:
        self.moderation.outbox.privacy_checks.wake(role.guild.id)

    # Messages and threads

    async def on_message(self, message: discord.Message) -> None:
        if self._is_for_screening(message):
            await self._screen(message, post_of(message), is_new=True)

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        message = event.message
        if not self._is_for_screening(message):
            return
        post = post_of(message)
        # Another app's deferred reply gets its text with no edit time.
        if post.is_edit or message.author.bot:
            await self._screen(message, post, is_new=False)
        # So does a pin or a link preview, and only the preview is new.
        elif previews := tuple(part for part in post.parts if part.source is Source.PREVIEW):
            await self.moderation.receive(replace(post, parts=previews), is_new=False)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._replace_cards(event, {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._replace_cards(event, event.message_ids)

    async def on_thread_create(self, thread: discord.Thread) -> None:
        await self._screen_title(thread, is_edit=False)

    async def on_thread_update(self, before: discord.Thread, after: discord.Thread) -> None:
        if before.name != after.name:
            await self._screen_title(after, is_edit=True)

    async def on_thread_join(self, thread: discord.Thread) -> None:
        # Also an update to a thread that was not cached, which may have been a new name.
        await self._screen_title(thread, is_edit=True)

    def _is_left_for_later(self, event: Event) -> bool:
        """In a flood, clicks and other servers' messages wait in the socket behind these."""
        progress, guild_id = self.moderation.progress, int(event.get("guild_id") or 0)
        if not guild_id or not progress.is_full(guild_id):
            return False
        progress.miss(guild_id, int(event["channel_id"]), int(event["id"]), is_new=True)
        return True

    def _is_for_screening(self, message: discord.Message) -> bool:
        return message.guild is not None and message.author != self.user

    async def _screen(self, message: discord.Message, post: Post, is_new: bool) -> None:
        is_uncached = isinstance(message.channel, discord.PartialMessageable)
        is_whole = not (is_uncached or message.attachments or message.message_snapshots)
        complete = None if is_whole else partial(self._complete, message)
        await self.moderation.receive(post, is_new, complete)

    async def _complete(self, message: discord.Message, post: Post) -> Post:
        if isinstance(message.channel, discord.PartialMessageable):  # a thread, of unknown parent
            with suppress(Refused), translated():
                thread = await self.fetch_channel(post.channel_id)
                post = replace(post, visibility=place_of(thread), category_id=category_of(thread))
        return await with_files(message, post)

    async def _screen_title(self, thread: discord.Thread, is_edit: bool) -> None:
        await self.moderation.receive_title(*title_of(thread, is_edit))

    async def _replace_cards(
        self,
        event: discord.RawMessageDeleteEvent | discord.RawBulkMessageDeleteEvent,
        message_ids: set[int],
    ) -> None:
        if event.guild_id:
            await self.moderation.outbox.replace_cards(
                event.guild_id, event.channel_id, message_ids
            )


def create_bot(settings: Settings) -> Upstander:
    """Return the bot, not yet started."""
    return Upstander(settings, scorer_for(settings))
