"""The workflow's parts, put together, and the upkeep that retries whatever is left undone."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime, timedelta

from upstander.rules.posts import Part, Post
from upstander.rules.thresholds import is_paused
from upstander.settings import Settings
from upstander.store import Store
from upstander.store.faults import StoreUnavailable
from upstander.workflow.actions import Actions
from upstander.workflow.catch_up import PASSING_FAULTS, CatchUp
from upstander.workflow.insight import Insight
from upstander.workflow.outbox import Outbox
from upstander.workflow.platform import Platform
from upstander.workflow.progress import Progress
from upstander.workflow.review import Review
from upstander.workflow.scoring import Scoring
from upstander.workflow.screening import Screening
from upstander_classifier.scoring.scorer import Scorer

_EXPIRY_INTERVAL = timedelta(hours=1)
_MOST_MISSED_TITLES = 1000
_DOWNLOADS_IN_A_SERVER = 8


class Moderation:
    def __init__(
        self, store: Store, scorer: Scorer, platform: Platform, settings: Settings
    ) -> None:
        self.store = store
        self.scoring = scoring = Scoring(store, scorer)
        self.progress = progress = Progress(store, platform)
        self.outbox = outbox = Outbox(store, scoring, platform)
        self.actions = actions = Actions(store, platform, outbox)
        self.screening = screening = Screening(store, scoring, platform, progress, outbox, actions)
        self.review = Review(store, platform, outbox, actions)
        self.insight = Insight(store, scoring, platform, progress)
        reach = timedelta(hours=settings.catch_up_hours)
        self.catch_up = CatchUp(store, scoring, platform, progress, screening, outbox, reach)
        self._platform = platform
        self._settings = settings
        self._expired_at: datetime | None = None
        self._downloads: defaultdict[int, asyncio.Semaphore] = defaultdict(
            lambda: asyncio.Semaphore(_DOWNLOADS_IN_A_SERVER)
        )
        self._announcing = asyncio.Lock()  # an upkeep at connection may overlap a timed one
        self._missed_titles: deque[tuple[Post, Part]] = deque(maxlen=_MOST_MISSED_TITLES)

    async def receive(
        self, post: Post, is_new: bool, complete: Callable[[Post], Awaitable[Post]] | None = None
    ) -> None:
        """Screen a live message, or leave it to be read from history if that cannot be done now.

        `complete` fetches the parts that did not come with it.
        """
        if not self.screening.watches(post):
            return
        where = (post.guild_id, post.channel_id, post.message_id)
        if not self.progress.begin(post):
            self.progress.miss(*where, is_new)
            return
        try:
            if complete:
                async with self._downloads[post.guild_id]:  # so that few files are in memory
                    await self.screening.screen(await complete(post), is_new)
            else:
                await self.screening.screen(post, is_new)
            self.progress.screened += 1
        except BaseException as error:  # also a shutdown
            self.progress.miss(*where, is_new)
            if not isinstance(error, PASSING_FAULTS):
                raise
        finally:
            self.progress.end(post)

    async def receive_title(self, post: Post, title: Part) -> None:
        """History holds no titles, so one that cannot be screened now waits in memory."""
        if not self.screening.watches(post):
            return
        try:
            await self.screening.screen_name(post, title, owner_id=post.channel_id)
        except PASSING_FAULTS:
            self._missed_titles.append((post, title))

    def text_days(self, guild_id: int) -> int:
        return self.store.guilds.policy(guild_id).keeps_text_for(self._settings.text_days)

    async def expire(self, guild_id: int) -> None:
        now = self._platform.now()
        await self.store.retention.expire(guild_id, now - timedelta(self.text_days(guild_id)), now)

    async def upkeep(self) -> None:
        """Save progress, forget what is due, and pick up what a crash or an outage left."""
        await self.progress.save()
        for guild_id in await self.store.answers.guilds_with_pending():
            self.actions.workers.wake(guild_id)
        for guild_id in await self.store.progress.guilds_behind():
            self.catch_up.workers.wake(guild_id)
        await self._forget()
        await self.wake_cards()
        async with self._announcing:
            await self._announce_new_model()
        for _ in range(len(self._missed_titles)):
            if self._missed_titles:
                await self.receive_title(*self._missed_titles.popleft())

    async def wake_cards(self) -> None:
        for guild_id in await self.store.cards.guilds_with_pending():
            self.outbox.wake(guild_id)

    async def stop(self) -> None:
        outbox = self.outbox
        for each in (self.catch_up.workers, self.actions.workers, outbox.privacy_checks):
            await each.stop()
        await outbox.workers.stop()
        try:
            with suppress(StoreUnavailable):  # the next start reads from the last saved mark
                await self.progress.save()
        finally:
            await self.store.close()

    async def _forget(self) -> None:
        now, store = self._platform.now(), self.store
        await store.retention.erase_due(now)
        if self._expired_at and now - self._expired_at < _EXPIRY_INTERVAL:
            return
        self._expired_at = now
        removed_before = now - timedelta(days=self._settings.removed_days)
        for guild_id in await store.retention.purge_removed(removed_before):
            store.guilds.forget(guild_id)
            await store.thresholds.reload(guild_id)
        for guild_id in await store.guilds.ids():
            await self.expire(guild_id)

    async def _announce_new_model(self) -> None:
        manifest = self.scoring.manifest
        for guild_id in await self.store.guilds.unaware_of(manifest.id):
            notice = (
                "I have a new model, and its scores differ from the last one's. Presets follow it, "
                "and thresholds set by number return to its defaults: I now flag at "
                f"{self.scoring.limits(guild_id, None).flag:g}. Admins can see `/threshold show`."
            )
            if any(is_paused(s, manifest) for s in self.store.thresholds.chosen(guild_id).values()):
                notice += "\n⚠️ **Automatic deletion is paused** until an admin sets it again."
            if await self.outbox.announce(guild_id, notice):
                await self.store.guilds.mark_aware(guild_id, manifest.id)
