"""The workflow's parts, put together, and the upkeep that retries whatever is left undone."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from typing import Self

from upstander.rules.shards import NO_SHARDS, Shards
from upstander.settings import Settings, reveal
from upstander.store import DATABASE_FILE, SharedDatabase, Store
from upstander.store.faults import StoreUnavailable
from upstander.workflow.admin.automod import AutoMod
from upstander.workflow.admin.doubtful_terms import DoubtfulTerms
from upstander.workflow.admin.privacy import Privacy
from upstander.workflow.admin.scan import Scanner
from upstander.workflow.admin.servers import Servers
from upstander.workflow.admin.statistics import Statistics
from upstander.workflow.admin.thresholds import Thresholds
from upstander.workflow.cluster import Cluster
from upstander.workflow.delivery.actions import Actions
from upstander.workflow.delivery.outbox import Outbox
from upstander.workflow.intake.admission import Admission
from upstander.workflow.intake.catch_up import CatchUp
from upstander.workflow.intake.coverage import Coverage
from upstander.workflow.intake.extraction import Extraction
from upstander.workflow.intake.file_reading import FileReading
from upstander.workflow.intake.files import FileScreening
from upstander.workflow.intake.history import History
from upstander.workflow.intake.live import LiveIntake
from upstander.workflow.intake.pictures import Pictures
from upstander.workflow.intake.proxies import Proxies
from upstander.workflow.intake.reports import Reports
from upstander.workflow.intake.scoring import Scoring
from upstander.workflow.intake.screening import Screening
from upstander.workflow.intake.skipped import Skipped
from upstander.workflow.platform import Platform
from upstander.workflow.review.answers import Review
from upstander.workflow.review.appeals import Appeals
from upstander.workflow.review.lookups import Lookups
from upstander_classifier.errors import UpstanderError
from upstander_classifier.scoring.scorer import Scorer


async def _open_store(
    settings: Settings, shards: Shards, on_standby: Callable[[bool], object] | None = None
) -> Store:
    url = reveal(settings.database_url)
    shared = SharedDatabase(url, shards, on_standby) if url else None
    return await Store.open(settings.state_dir, reveal(settings.key), shared)


async def check_store(settings: Settings, waits_for_postgres: bool = False) -> None:
    """Raise if the state folder, its database or its key cannot be used."""
    store = await _open_store(settings, NO_SHARDS, (lambda _: None) if waits_for_postgres else None)
    try:
        file = settings.state_dir / DATABASE_FILE
        if settings.database_url and file.exists() and await store.guilds.is_empty():
            raise UpstanderError(
                f"The PostgreSQL database is empty, and {file} holds this bot's state. "
                "Run `upstander copy-to-postgres`, or move that file away to start afresh."
            )
    finally:
        await store.close()


class Moderation:
    """All that the Discord layer may call. No part of it hands out the store."""

    def __init__(
        self, store: Store, scorer: Scorer, platform: Platform, settings: Settings
    ) -> None:
        self._store = store
        self.scoring = scoring = Scoring(store, scorer, platform.category_of)
        self.outbox = outbox = Outbox(store, platform, scoring.explain, scoring.language_of)
        self.visibility = outbox.visibility
        self.actions = actions = Actions(store, platform, outbox)

        self.admission = admission = Admission()
        self.coverage = coverage = Coverage(store, platform, admission)
        extraction = Extraction(platform)
        self.screening = screening = Screening(store, scoring, platform, coverage, outbox, actions)
        self._skipped = Skipped(platform, outbox)
        self.pictures = Pictures(store, platform, extraction, settings.read_pictures)
        reading = FileReading(extraction, self.pictures)
        files = FileScreening(scoring, reading, screening, self._skipped)
        self.proxies = proxies = Proxies(store, platform, outbox, actions)
        self.live = LiveIntake(admission, coverage, extraction, screening, files, proxies)
        history = History(platform, screening, files, proxies)
        self.reports = Reports(store, scoring, platform, extraction, reading, outbox)
        reach = timedelta(hours=settings.catch_up_hours)
        self.catch_up = CatchUp(
            store, scoring, platform, admission, coverage, history, outbox, reach
        )

        self.review = Review(store, platform, outbox, actions)
        self.appeals = Appeals(store, platform, outbox)
        self.lookups = Lookups(store, platform)

        self.privacy = Privacy(store, platform, outbox, self.pictures, coverage, settings)
        self.automod = AutoMod(store, platform, outbox)
        self.servers = Servers(store, platform, outbox, self.privacy, self.automod)
        self.thresholds = Thresholds(store, scoring, platform, outbox)
        self.statistics = Statistics(store, scoring, platform, coverage)
        self._doubtful_terms = DoubtfulTerms(store, outbox)
        self.cluster = Cluster(store, outbox, self.pictures, coverage)
        self.scanner = Scanner(store, scoring, screening, platform, reading)

    @classmethod
    async def open(
        cls,
        scorer: Scorer,
        platform: Platform,
        settings: Settings,
        on_standby: Callable[[bool], object],
    ) -> Self:
        """Wait for the shards. Meanwhile, tell `on_standby` whether it is fit to take over."""
        store = await _open_store(settings, settings.shards, on_standby)
        return cls(store, scorer, platform, settings)

    @property
    def has_database_fault(self) -> bool:
        return bool(self._store.database.health.fault)

    async def probe_database(self) -> None:
        await self._store.database.try_a_write()

    async def backlog(self) -> tuple[int, int, int] | None:
        """The pending cards, actions and gaps. None while the database is down."""
        with suppress(StoreUnavailable):
            return await self._store.progress.backlog()
        return None

    async def upkeep(self) -> None:
        """Save coverage, delete what is due, and resume what a crash or an outage left."""
        await self.coverage.save()
        for guild_id in await self._store.answers.guilds_with_pending():
            self.actions.wake(guild_id)
        for guild_id in await self._store.progress.guilds_behind():
            self.catch_up.workers.wake(guild_id)
        await self.privacy.delete_what_is_due()
        await self.outbox.wake_pending()
        await self.thresholds.announce_new_model()
        await self._doubtful_terms.announce()
        await self.automod.wake_all()
        await self._skipped.announce()
        await self.live.screen_what_waits()

    async def stop(self) -> None:
        outbox = self.outbox
        for each in (self.catch_up.workers, self.actions, self.visibility.checks):
            await each.stop()
        await self.automod.workers.stop()
        await outbox.workers.stop()
        await self.pictures.close()
        try:
            with suppress(StoreUnavailable):  # the next start reads from the last saved mark
                await self.coverage.save()
        finally:
            await self._store.close()
