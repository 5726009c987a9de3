"""One SQLite connection, its migrations and its transactions."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from sqlite3 import Row

import aiosqlite

from upstander_classifier.errors import UpstanderError

MIGRATIONS = sorted(Path(__file__).with_name("migrations").glob("*.sql"))


class Transaction:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *values: object) -> list[Row]:
        return list(await self._connection.execute_fetchall(sql, values))


class Database:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        # Tasks share the connection, so one must not read or write inside another's transaction.
        self._turn = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> "Database":
        path.touch(mode=0o600)
        connection = await aiosqlite.connect(path, isolation_level=None)
        connection.row_factory = Row
        database = cls(connection)
        try:
            await database._migrate(path)
        except BaseException:
            await connection.close()
            raise
        return database

    async def _migrate(self, path: Path) -> None:
        version = (await self.run("PRAGMA user_version"))[0][0]
        if version > len(MIGRATIONS):
            raise UpstanderError(f"{path} was made by a newer Upstander. Upgrade to open it.")
        await self._connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
        )
        for number, migration in enumerate(MIGRATIONS[version:], start=version + 1):
            await self._connection.executescript(
                f"BEGIN; {migration.read_text('utf-8')}; PRAGMA user_version = {number}; COMMIT;"
            )

    async def run(self, sql: str, *values: object) -> list[Row]:
        """Run one statement as a transaction of its own."""
        async with self._turn:
            return await Transaction(self._connection).run(sql, *values)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with self._turn:
            try:
                await self._connection.execute("BEGIN IMMEDIATE")
                yield Transaction(self._connection)
                await self._connection.commit()
            except BaseException:
                await self._connection.rollback()
                raise

    async def close(self) -> None:
        async with self._turn:
            await self._connection.close()


def to_time(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def to_optional_time(seconds: float | None) -> datetime | None:
    return None if seconds is None else to_time(seconds)
