"""The SQLite connections, the migrations and transactions."""

import asyncio
import json
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from sqlite3 import Row

import aiosqlite

from upstander_classifier.errors import UpstanderError

MIGRATIONS = sorted(Path(__file__).with_name("migrations").glob("*.sql"))
AMONG = "IN (SELECT value FROM json_each(?))"  # takes `id_list`, of any length
DAY_SECONDS = 24 * 60 * 60


class Transaction:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *values: object) -> list[Row]:
        return list(await self._connection.execute_fetchall(sql, values))

    async def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        await self._connection.executemany(sql, rows)

    async def insert(self, table: str, **row: object) -> int:
        [[row_id]] = await self.run(
            f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
            " RETURNING id",
            *row.values(),
        )
        return int(row_id)


class Database:
    def __init__(self, connection: aiosqlite.Connection, second: aiosqlite.Connection) -> None:
        self._connection = connection
        self._second = second
        # Tasks share the connection, so one must not read or write inside another's transaction.
        self._turn = asyncio.Lock()
        # For reads that may be long, and must not hold up a click or a new case.
        self.reports = Transaction(second)

    @classmethod
    async def open(cls, path: Path) -> "Database":
        path.touch(mode=0o600)
        async with AsyncExitStack() as on_failure:
            first, second = [
                await on_failure.enter_async_context(aiosqlite.connect(path, isolation_level=None))
                for _ in range(2)
            ]
            first.row_factory = second.row_factory = Row
            database = cls(first, second)
            await database._migrate(path)
            on_failure.pop_all()
        return database

    async def _migrate(self, path: Path) -> None:
        version = (await self.run("PRAGMA user_version"))[0][0]
        if version > len(MIGRATIONS):
            raise UpstanderError(f"{path} was made by a newer Upstander. Upgrade to open it.")
        await self._connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
            "PRAGMA secure_delete = ON;"  # erased text must not linger in free pages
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
    async def reading(self) -> AsyncIterator[Transaction]:
        """Several reads with no write between them."""
        async with self._turn:
            yield Transaction(self._connection)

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
            await self._second.close()
            await self._connection.close()


def id_list(ids: Iterable[int]) -> str:
    return json.dumps(list(ids))


def day_of(time: datetime) -> int:
    return int(time.timestamp() // DAY_SECONDS)


def to_time(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def to_optional_time(seconds: float | None) -> datetime | None:
    return None if seconds is None else to_time(seconds)
