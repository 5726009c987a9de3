"""The discord.py client: it opens the resources, runs the upkeep and follows connections."""

import asyncio
import logging
import sys
from contextlib import suppress
from datetime import datetime
from typing import Any

import discord
from discord.ext import tasks

from upstander.discord_layer.cards import clicks, pictures  # noqa: F401  (they register handlers)
from upstander.discord_layer.cards.buttons import Button, Menu
from upstander.discord_layer.commands import COMMANDS
from upstander.discord_layer.commands.tree import CommandTree
from upstander.discord_layer.gateway.archived_threads import SOONEST_ARCHIVED
from upstander.discord_layer.gateway.clock import tell_time
from upstander.discord_layer.gateway.downloads import with_download_limits
from upstander.discord_layer.gateway.event_filter import (
    Event,
    drop_events,
    drop_lost_servers_on_ready,
    repeat_detector,
)
from upstander.discord_layer.gateway.events import ServerEvents
from upstander.discord_layer.gateway.greeting import greet
from upstander.discord_layer.gateway.pacing import pace_reconnection, pace_start, request_pacing
from upstander.discord_layer.gateway.platform import DiscordPlatform
from upstander.discord_layer.locales import MemberLocales
from upstander.discord_layer.messages import category_of, visibility_of
from upstander.discord_layer.throttle import Throttle
from upstander.rules.snowflakes import time_of
from upstander.settings import Settings
from upstander.workflow.faults import ALREADY_LOGGED
from upstander.workflow.intake.scorers import scorer_for
from upstander.workflow.moderation import Moderation
from upstander_classifier.scoring.scorer import Scorer

log = logging.getLogger(__name__)

RETRY_SECONDS = 30


class Upstander(ServerEvents):
    def __init__(self, settings: Settings, scorer: Scorer) -> None:
        pacing = request_pacing(settings.shards.share, self._confirm_shards)
        super().__init__(
            intents=discord.Intents(
                guilds=True,
                guild_messages=True,
                message_content=True,
                auto_moderation_execution=True,
            ),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,  # edits arrive whole, so no message needs to be remembered
            http_trace=tell_time(with_download_limits(pacing), self._note_time),
            shard_count=settings.shard_count,
            shard_ids=list(settings.shard_ids or ()) or None,  # type: ignore[arg-type]
        )
        self.settings = settings
        self.throttle = Throttle()
        self.locales = MemberLocales()
        self.tree = CommandTree(self)
        for command in COMMANDS:
            self.tree.add_command(command)
        self.is_standby = False
        self._is_open = False
        self._scorer = scorer
        self._interrupted: dict[int, set[int]] = {}  # servers, by the shard that lost its link

    async def setup_hook(self) -> None:
        await self._scorer.open()
        self.moderation = await Moderation.open(
            self._scorer, DiscordPlatform(self, self.locales), self.settings, self._stand_by
        )
        self.is_standby, self._is_open = False, True
        drop_events(self, "MESSAGE_CREATE", self._defer_if_full)
        drop_events(self, "INTERACTION_CREATE", repeat_detector())
        drop_lost_servers_on_ready(self)
        self._upkeep.start()
        self.add_dynamic_items(Button, Menu)
        if 0 in self.settings.shards.ids:  # the commands are the whole bot's
            await self.tree.sync()

    def _stand_by(self, can_take_over: bool) -> None:
        self.is_standby = can_take_over

    async def _confirm_shards(self) -> None:
        if self._is_open:
            await self.moderation.cluster.confirm_shards()

    async def connect(self, *, reconnect: bool = True) -> None:
        """Raise if another process takes this one's shards."""
        keeping = self.moderation.cluster.keep_shards(lambda: self.dispatch("database_return"))
        both = [asyncio.create_task(keeping), asyncio.create_task(self._listen(reconnect))]
        try:
            [first, *_], _ = await asyncio.wait(both, return_when=asyncio.FIRST_COMPLETED)
            first.result()
        finally:
            both[0].cancel()
            _cancel_until_done(both[1])

    async def _listen(self, reconnect: bool) -> None:
        await pace_start(self)
        await super().connect(reconnect=reconnect)

    async def launch_shard(self, gateway: Any, shard_id: int, *, initial: bool = False) -> None:
        # When many start at once, a socket that was opened first would time out in the queue.
        if self.settings.shards.share < 1:
            await self.moderation.cluster.reserve_turn_to_identify()
        await super().launch_shard(gateway, shard_id, initial=initial)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if self.settings.shards.share == 1:  # it pauses between shards, as the turns below do
            await super().before_identify_hook(shard_id, initial=initial)
        if not initial:
            with suppress(ALREADY_LOGGED):  # the next line waits for the database
                await pace_reconnection(self)
        if self.settings.shards.share < 1:
            await self.moderation.cluster.wait_for_turn_to_identify()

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
                await self._run_upkeep()
            except Exception:  # the loop would end, and with it all retries
                await self.on_error("upkeep")

    async def _run_upkeep(self) -> None:
        await self.moderation.probe_database()
        for guild in self.guilds:
            is_linked = not guild.unavailable and guild.shard_id not in self._interrupted
            if is_linked and not self.moderation.coverage.is_live(guild.id):
                await self._connect(guild)  # the first try failed
        await self.moderation.upkeep()

    async def on_error(self, event: str, /, *args: object, **kwargs: object) -> None:
        if not isinstance(sys.exception(), ALREADY_LOGGED):
            log.exception("A fault in %s", event)

    @_upkeep.after_loop
    async def _release(self) -> None:
        # Here rather than in close(), so that cancelling the bot's tasks also ends the
        # database's threads, which would keep the process alive.
        await self.moderation.stop()
        await self._scorer.close()

    async def on_ready(self) -> None:
        log.info("Connected as %s, in %d servers", self.user, len(self.guilds))
        await self._note_membership()
        for guild in self.guilds:
            await self._welcome(guild, just_joined=False)  # it may have joined while offline
        await self._run_upkeep()

    async def on_database_return(self) -> None:
        if self.is_ready():
            await self._run_upkeep()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._connect(guild)
        await self._note_membership()
        await self._welcome(guild, just_joined=True)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self._connect(guild)
        if self.is_ready():
            await self._welcome(guild, just_joined=False)

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.moderation.coverage.disconnect([guild.id])

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.moderation.coverage.disconnect([guild.id])
        await self._note_membership()

    async def on_shard_disconnect(self, shard_id: int) -> None:
        guild_ids = [guild.id for guild in self.guilds if guild.shard_id == shard_id]
        were_live = self.moderation.coverage.disconnect(guild_ids)
        self._interrupted.setdefault(shard_id, set()).update(were_live)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.moderation.coverage.resume(self._interrupted.pop(shard_id, ()))

    async def on_shard_connect(self, shard_id: int) -> None:
        self._interrupted.pop(shard_id, None)  # a fresh session replays nothing

    async def on_shard_ready(self, shard_id: int) -> None:
        await self._note_membership()  # on_ready comes again only if every shard has reconnected

    async def _note_membership(self) -> None:
        if self.is_ready():  # until then the list is not whole
            present = [guild.id for guild in self.guilds]
            await self.moderation.servers.note_membership(present)

    async def _connect(self, guild: discord.Guild) -> None:
        moderation = self.moderation
        policy = moderation.servers.policy(guild.id)
        last_ids = {
            channel.id: channel.last_message_id
            for channel in (*guild.channels, *guild.threads)
            if isinstance(channel, discord.abc.Messageable) and channel.last_message_id
            if (parent := guild.get_channel(visibility_of(channel).channel_id))
            if not policy.exempts_channel(channel.id, parent.id, category_of(channel))
            if parent.permissions_for(guild.me).view_channel
        }
        missed_after = await moderation.coverage.connect(guild.id, last_ids)
        moderation.catch_up.workers.wake(guild.id)
        moderation.visibility.checks.wake(guild.id)
        for thread in guild.threads:
            if missed_after and thread.id > missed_after:
                await self._screen_title(thread, is_edit=False)
        if missed_after and discord.utils.utcnow() - time_of(missed_after) > SOONEST_ARCHIVED:
            await self._catch_up_on_archived_threads(guild, missed_after)

    async def _welcome(self, guild: discord.Guild, just_joined: bool) -> None:
        servers = self.moderation.servers
        if not guild.unavailable and await servers.claim_greeting(guild.id, just_joined):
            await greet(guild)

    def _note_time(self, time: datetime) -> None:
        if hasattr(self, "moderation"):  # logging in comes first
            self.moderation.coverage.note_discords_time(time)

    def _defer_if_full(self, event: Event) -> bool:
        """Skip parsing a flood's messages, which would delay clicks and other servers."""
        moderation, guild_id = self.moderation, int(event.get("guild_id") or 0)
        if not guild_id or not moderation.admission.is_full(guild_id):
            return False
        moderation.coverage.defer(guild_id, int(event["channel_id"]), int(event["id"]), is_new=True)
        return True


def _cancel_until_done(task: asyncio.Task[None]) -> None:
    """discord.py swallows a cancellation that comes while a shard reconnects."""
    if task.cancel():
        task.get_loop().call_later(0.2, _cancel_until_done, task)


def create_bot(settings: Settings) -> Upstander:
    """Return the bot, not yet started."""
    return Upstander(settings, scorer_for(settings))
