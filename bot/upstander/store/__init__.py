"""All that the bot keeps: a database, and the key to the text in it."""

from contextlib import AbstractAsyncContextManager, AsyncExitStack
from pathlib import Path

from upstander.store.answers import AnswerStore
from upstander.store.appeals import AppealStore
from upstander.store.cards import CardStore
from upstander.store.cases import CaseStore
from upstander.store.cipher import Cipher
from upstander.store.copies import CopyStore
from upstander.store.database import Database
from upstander.store.figures import FigureStore
from upstander.store.guilds import GuildStore
from upstander.store.incidents import IncidentStore
from upstander.store.intake import Intake
from upstander.store.key import KEY_FILE, unlock
from upstander.store.opening import SharedDatabase, explaining_errors, open_database
from upstander.store.outages import OutageStore
from upstander.store.past_verdicts import PastVerdicts
from upstander.store.pictures import PictureStore
from upstander.store.progress import ProgressStore
from upstander.store.restores import RestoreStore
from upstander.store.retention import Retention
from upstander.store.sqlite.database import DATABASE_FILE
from upstander.store.thresholds import ThresholdStore
from upstander.store.visibility import VisibilityStore

__all__ = ["DATABASE_FILE", "KEY_FILE", "SharedDatabase", "Store"]


class Store:
    def __init__(self, database: Database, cipher: Cipher) -> None:
        self.database = database
        self.guilds = GuildStore(database, cipher)
        self.thresholds = ThresholdStore(database)
        self.cases = CaseStore(database, cipher)
        self.past_verdicts = PastVerdicts(database, cipher)
        self.incidents = IncidentStore(database, cipher)
        self.pictures = PictureStore(database, cipher)
        self.intake = Intake(database, cipher, self.past_verdicts, self.incidents, self.pictures)
        self.answers = AnswerStore(database, cipher, self.past_verdicts)
        self.restores = RestoreStore(database)
        self.copies = CopyStore(database)
        self.appeals = AppealStore(database, cipher)
        self.cards = CardStore(database, cipher)
        self.visibility = VisibilityStore(database)
        self.progress = ProgressStore(database)
        self.outages = OutageStore(database)
        self.figures = FigureStore(database)
        self.retention = Retention(database)
        self._resources = AsyncExitStack()

    @classmethod
    async def open(
        cls, folder: Path, key: str | None = None, shared: SharedDatabase | None = None
    ) -> "Store":
        """Open the SQLite file in `folder`, unless a shared database is given."""
        with explaining_errors(folder, shared):
            async with AsyncExitStack() as resources:
                database = await resources.enter_async_context(open_database(folder, key, shared))
                store = cls(database, await unlock(database, folder / KEY_FILE, key))
                await store.load()
                store._resources = resources.pop_all()
        database.health.is_quiet = False
        return store

    async def load(self) -> None:
        """Read what is kept in memory."""
        await self.restores.load()
        await self.guilds.load()
        await self.thresholds.load()
        await self.visibility.load()

    def transaction(self) -> AbstractAsyncContextManager[None]:
        """Make the store calls that this task awaits inside into one transaction.

        All other writes wait meanwhile, so await nothing else inside: not Discord, and not another
        task. Let errors pass out of it, which undoes everything.
        """
        return self.database.transaction()

    async def close(self) -> None:
        await self._resources.aclose()
