"""The SQLite connections, the migrations and transactions."""

import asyncio
import json
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from sqlite3 import Row

import aiosqlite

from upstander.store.faults import Watch
from upstander.store.lock import sole_use
from upstander_classifier.errors import UpstanderError

MIGRATIONS = sorted(Path(__file__).with_name("migrations").glob("*.sql"))
AMONG = "IN (SELECT value FROM json_each(?))"  # takes `id_list`, of any length
DAY_SECONDS = 24 * 60 * 60


class Transaction:
    def __init__(self, connection: aiosqlite.Connection, watch: Watch) -> None:
        self._connection = connection
        self._watch = watch

    async def run(self, sql: str, *values: object) -> list[Row]:
        with self._watch.noting_faults():
            return list(await self._connection.execute_fetchall(sql, values))

    async def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with self._watch.noting_faults():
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
        self._resources = AsyncExitStack()
        self.watch = Watch()
        self._statements = Transaction(connection, self.watch)
        # Tasks share the connection, so one must not read or write inside another's transaction.
        self._turn = asyncio.Lock()
        # For reads that may be long, and must not hold up a click or a new case.
        self.reports = Transaction(second, self.watch)

    @classmethod
    async def open(cls, path: Path) -> "Database":
        async with AsyncExitStack() as on_failure:
            on_failure.enter_context(sole_use(path.parent))
            if not path.exists():
                path.touch(mode=0o600)
            first, second = [
                await on_failure.enter_async_context(aiosqlite.connect(path, isolation_level=None))
                for _ in range(2)
            ]
            first.row_factory = second.row_factory = Row
            database = cls(first, second)
            with database.watch.noting_faults():
                await database._migrate(path)
            database._resources = on_failure.pop_all()
        return database

    async def _migrate(self, path: Path) -> None:
        version = (await self.run("PRAGMA user_version"))[0][0]
        refuse_newer(path, version)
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
            return await self._statements.run(sql, *values)

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Transaction]:
        """Several reads with no write between them."""
        async with self._turn:
            yield self._statements

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with self._turn:
            try:
                await self._statements.run("BEGIN IMMEDIATE")
                yield self._statements
                await self._statements.run("COMMIT")
            except BaseException:
                await self._connection.rollback()
                raise

    async def try_a_write(self) -> None:
        """Only a write that reaches the disk shows that a fault is over."""
        if self.watch.fault:
            await self.run("REPLACE INTO meta VALUES ('probe', randomblob(8))")
            self.watch.note_write()

    async def close(self) -> None:
        async with self._turn:
            await self._resources.aclose()


def refuse_newer(path: Path, version: int) -> None:
    if version > len(MIGRATIONS):
        raise UpstanderError(f"{path} was made by a newer Upstander. Upgrade to open it.")


def id_list(ids: Iterable[int]) -> str:
    return json.dumps(list(ids))


def day_of(time: datetime) -> int:
    return int(time.timestamp() // DAY_SECONDS)


def to_time(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def to_optional_time(seconds: float | None) -> datetime | None:
    return None if seconds is None else to_time(seconds)
