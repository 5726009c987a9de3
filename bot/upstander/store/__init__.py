"""The state folder: a SQLite database and the key to the text in it."""

import sqlite3
from contextlib import AsyncExitStack
from pathlib import Path

from upstander.store.answers import AnswerStore
from upstander.store.appeals import AppealStore
from upstander.store.cards import CardStore
from upstander.store.cases import CaseStore
from upstander.store.cipher import Cipher
from upstander.store.database import Database
from upstander.store.faults import StoreUnavailable
from upstander.store.figures import FigureStore
from upstander.store.guilds import GuildStore
from upstander.store.intake import Intake
from upstander.store.key import unlock
from upstander.store.outages import OutageStore
from upstander.store.progress import ProgressStore
from upstander.store.retention import Retention
from upstander.store.thresholds import ThresholdStore
from upstander_classifier.errors import UpstanderError

DATABASE_FILE = "upstander.db"
KEY_FILE = "upstander.key"


class Store:
    def __init__(self, database: Database, cipher: Cipher) -> None:
        self.database = database
        self.guilds = GuildStore(database, cipher)
        self.thresholds = ThresholdStore(database)
        self.cases = CaseStore(database, cipher)
        self.intake = Intake(database, cipher)
        self.answers = AnswerStore(database, cipher)
        self.appeals = AppealStore(database, cipher)
        self.cards = CardStore(database, cipher)
        self.progress = ProgressStore(database)
        self.outages = OutageStore(database)
        self.figures = FigureStore(database)
        self.retention = Retention(database)

    @classmethod
    async def open(cls, folder: Path, key: str | None = None) -> "Store":
        try:
            async with AsyncExitStack() as on_failure:
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                database = await Database.open(folder / DATABASE_FILE)
                on_failure.push_async_callback(database.close)
                store = cls(database, await unlock(database, folder / KEY_FILE, key))
                await store.guilds.load()
                await store.thresholds.load()
                on_failure.pop_all()
        except StoreUnavailable as error:
            raise UpstanderError(f"Cannot use the database in {folder}. {error.advice}") from error
        except (OSError, sqlite3.Error) as error:
            raise UpstanderError(
                f"Cannot open the state folder {folder}: {error}. Check state_dir in config.yaml, "
                "and that this user may write there."
            ) from error
        database.watch.is_quiet = False
        return store

    async def close(self) -> None:
        await self.database.close()
