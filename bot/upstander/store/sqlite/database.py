"""Open the SQLite file, bring it to the latest format, and keep erased text out of its log."""

import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import aiosqlite
from sqlalchemy import Executable, NullPool, text
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.ext.asyncio import create_async_engine

from upstander.store.database import Database, Row, SharedConnection
from upstander.store.faults import DatabaseHealth
from upstander.store.migrations import LATEST_FORMAT, check_format, upgrade
from upstander.store.sqlite.driver import QuickConnection
from upstander.store.sqlite.lock import sole_use
from upstander.store.sqlite.prepared import PreparedStatement
from upstander_classifier.errors import UpstanderError

DATABASE_FILE = "upstander.db"

_OLDEST_SQLITE = (3, 35)  # the first with RETURNING
_BUSY_MILLISECONDS = 5000
_BEGIN = text("BEGIN IMMEDIATE")
_DISK = "Check that the disk of the state folder is not full, and can be written"
_ADVICE = {
    sqlite3.SQLITE_BUSY: "Another program has locked the database. Close it",
    sqlite3.SQLITE_FULL: _DISK,
    sqlite3.SQLITE_IOERR: _DISK,
    sqlite3.SQLITE_READONLY: _DISK,
    sqlite3.SQLITE_CANTOPEN: _DISK,
}

# By statement, and then by the names of its parameters.
_prepared = WeakKeyDictionary[Executable, dict[tuple[str, ...], PreparedStatement]]()


class SqliteConnection(SharedConnection):
    """Prepares each statement object that is run a second time."""

    async def _execute(self, statement: Executable, parameters: Any) -> Sequence[Row]:
        known, connection = _prepared.get(statement), self._connection.sync_connection
        assert connection
        if known is None or not isinstance(parameters, dict) or connection.invalidated:
            _prepared.setdefault(statement, {})
            return await super()._execute(statement, parameters)
        if (names := tuple(parameters)) not in known:
            known[names] = PreparedStatement(statement, names, connection.dialect)
        if not known[names].is_usable:
            return await super()._execute(statement, parameters)
        try:
            driver: Any = connection.connection.driver_connection
            return await known[names].run(driver, parameters)
        except SQLAlchemyError:
            with self.health.noting_faults():  # entered only now, since each case runs many
                raise


class SqliteDatabase(SqliteConnection, Database):
    _log_may_hold_erased_text = True  # the last run may have ended before it cleared the log

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator[Database]:
        check_sqlite_version()
        async with AsyncExitStack() as resources:
            resources.enter_context(sole_use(path.parent))
            if not path.exists():
                path.touch(mode=0o600)
            engine = create_async_engine(
                "sqlite+aiosqlite://",
                async_creator=lambda: _connect(path),
                poolclass=NullPool,
                isolation_level="AUTOCOMMIT",
                hide_parameters=True,
            )
            health = DatabaseHealth(_advice_for)
            with health.noting_faults():
                writer = await resources.enter_async_context(engine.connect())
                reader = await resources.enter_async_context(engine.connect())
                database = cls(writer, SqliteConnection(reader, health))
                await database._migrate(path)
            try:
                yield database
            finally:
                async with database.reports.reading(), database.reading():
                    await resources.aclose()

    def note_erasure(self) -> None:
        self._log_may_hold_erased_text = True

    async def clear_log(self) -> None:
        """A reader, such as a backup, prevents this. The next call then tries again."""
        if not self._log_may_hold_erased_text:
            return
        async with self.reading():
            await self.run(text("PRAGMA busy_timeout = 100"))  # clicks wait meanwhile
            try:
                was_busy = await self.scalar(text("PRAGMA wal_checkpoint(TRUNCATE)"))
                self._log_may_hold_erased_text = bool(was_busy)
            finally:
                if not self._connection.invalidated:
                    await self.run(text(f"PRAGMA busy_timeout = {_BUSY_MILLISECONDS}"))

    async def _begin(self) -> None:
        await self.run(_BEGIN)

    async def _migrate(self, path: Path) -> None:
        found = await self.scalar(text("PRAGMA user_version"))
        if found or await self.run(text("SELECT 1 FROM sqlite_schema")):
            check_format(path, found)
        await self.run(text("PRAGMA journal_mode = WAL"))
        if found == LATEST_FORMAT:
            return
        # A migration may copy a table and drop the old one, which must not delete what it owns.
        await self.run(text("PRAGMA foreign_keys = OFF"))
        async with self.transaction():
            await self._connection.run_sync(upgrade, found)
            # Every release reads this, and refuses a format that is newer than its own.
            await self.run(text(f"PRAGMA user_version = {LATEST_FORMAT}"))
        await self.run(text("PRAGMA foreign_keys = ON"))


def require_database(folder: Path) -> None:
    if not (folder / DATABASE_FILE).exists():
        raise UpstanderError(f"There is no database in {folder}. Check state_dir in config.yaml.")


def check_sqlite_version() -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise UpstanderError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Upstander needs 3.35 or later. "
            "Use a newer system or Python, or the Docker image."
        )


async def _connect(path: Path) -> aiosqlite.Connection:
    connect = partial(
        sqlite3.connect, path, timeout=_BUSY_MILLISECONDS / 1000, isolation_level=None
    )
    connection = await QuickConnection(connect, iter_chunk_size=64)
    try:
        await connection.executescript(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
            "PRAGMA secure_delete = ON;"  # erased text must not stay in free pages
        )
    except BaseException:
        await connection.close()
        raise
    return connection


def _advice_for(error: BaseException | None) -> str | None:
    return _ADVICE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
