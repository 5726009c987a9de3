"""The discord.py client: it opens the resources and turns events into workflow calls."""

import asyncio
import logging
from datetime import timedelta

import discord
from discord.ext import tasks

from upstander.discord_layer.buttons import CardButton
from upstander.discord_layer.command_tree import CommandTree
from upstander.discord_layer.notices import announce_new_model, greet
from upstander.discord_layer.permissions import place_of
from upstander.discord_layer.platform import DiscordPlatform
from upstander.discord_layer.setup_command import setup_command
from upstander.discord_layer.threshold_command import threshold_command
from upstander.rules.records import Post
from upstander.settings import Settings
from upstander.store import Store
from upstander.workflow.moderation import Moderation
from upstander_classifier import Classifier
from upstander_classifier.batcher import Batcher

log = logging.getLogger(__name__)

RETRY_SECONDS = 30


class Upstander(discord.AutoShardedClient):
    moderation: Moderation

    def __init__(self, settings: Settings) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, guild_messages=True, message_content=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,  # edits arrive whole, so no message needs to be remembered
        )
        self.settings = settings
        self.tree = CommandTree(self)
        self.tree.add_command(setup_command)
        self.tree.add_command(threshold_command)
        self._classifier = Classifier.load(settings.model, threads=settings.threads)

    async def setup_hook(self) -> None:
        key = self.settings.key
        self.moderation = Moderation(
            await Store.open(self.settings.state_dir, key.get_secret_value() if key else None),
            Batcher(self._classifier),
            DiscordPlatform(self),
            timedelta(minutes=self.settings.timeout_minutes),
        )
        self._upkeep.start()
        self.add_dynamic_items(CardButton)
        await self.tree.sync()

    async def close(self) -> None:
        await super().close()
        if upkeep := self._upkeep.get_task():
            self._upkeep.cancel()
            await asyncio.wait([upkeep])

    @tasks.loop(seconds=RETRY_SECONDS)
    async def _upkeep(self) -> None:
        if self.is_ready():
            try:
                await self.moderation.resume()
            except Exception:  # the loop would end, and with it all retries
                log.exception("Pending work is held up, and will be tried again")

    @_upkeep.after_loop
    async def _release(self) -> None:
        # Here rather than in close(), so that cancelling the bot's tasks also ends the
        # database's thread, which would keep the process alive.
        await self.moderation.outbox.stop()
        await self.moderation.store.close()

    async def on_ready(self) -> None:
        log.info("Connected as %s, in %d servers", self.user, len(self.guilds))
        await self.moderation.resume()
        for guild in self.guilds:
            await self._welcome(guild, just_joined=False)  # it may have joined while offline

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._welcome(guild, just_joined=True)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self.is_ready():
            await self._welcome(guild, just_joined=False)

    async def _welcome(self, guild: discord.Guild, just_joined: bool) -> None:
        if guild.unavailable:
            return
        if not self.moderation.why_no_cards(guild.id):
            await announce_new_model(guild, self.moderation)
            return
        guilds = self.moderation.store.guilds
        is_new = await guilds.claim_greeting(guild.id, discord.utils.utcnow())
        # A bot that is invited again has lost its role, and with it the review channel.
        if just_joined or (is_new and guilds.review_channel(guild.id) is None):
            await greet(guild)

    async def on_message(self, message: discord.Message) -> None:
        await self._screen(message, is_edit=False)

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        # A pin or a link preview also comes as an update, but sets no edit time.
        # Another app's deferred reply may get its text the same way.
        if event.message.edited_at or event.message.author.bot:
            await self._screen(event.message, is_edit=event.message.edited_at is not None)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        if event.guild_id:
            await self.moderation.replace_cards(
                event.guild_id, event.channel_id, [event.message_id]
            )

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        if event.guild_id:
            await self.moderation.replace_cards(event.guild_id, event.channel_id, event.message_ids)

    async def _screen(self, message: discord.Message, is_edit: bool) -> None:
        if message.guild is None or message.author == self.user:
            return
        await self.moderation.screen(
            Post(
                guild_id=message.guild.id,
                channel_id=message.channel.id,
                place=place_of(message),
                message_id=message.id,
                author_id=message.author.id,
                author_name=message.author.name,
                text=message.content,
                is_webhook=message.webhook_id is not None,
                is_edit=is_edit,
            )
        )


Interaction = discord.Interaction[Upstander]


def create_bot(settings: Settings) -> Upstander:
    """Return the bot, not yet started."""
    return Upstander(settings)
