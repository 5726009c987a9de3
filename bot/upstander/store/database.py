"""Run statements and transactions. Tasks share one connection to write, and one for reports."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from contextvars import ContextVar
from datetime import datetime
from os import urandom
from typing import Any, TypeAlias, TypeVar

import sqlalchemy
from sqlalchemy import ColumnElement, Executable, Select, text, true
from sqlalchemy.exc import DBAPIError, ResourceClosedError
from sqlalchemy.ext.asyncio import AsyncConnection

from upstander.rules.shards import ALL_SHARDS
from upstander.store.faults import DatabaseHealth
from upstander.store.portable import in_shards, upsert
from upstander.store.tables import meta

DAY_SECONDS = 24 * 60 * 60
BATCH_ROWS = 500  # the most that one transaction of a long job changes

Row: TypeAlias = "sqlalchemy.Row[*tuple[Any, ...]]"
Parameters = Mapping[str, object]
Item = TypeVar("Item")

_COMMIT, _ROLLBACK = text("COMMIT"), text("ROLLBACK")
_is_across_servers = ContextVar("is_across_servers", default=False)


class SharedConnection:
    """A connection in autocommit mode, which one task uses at a time."""

    def __init__(self, connection: AsyncConnection, health: DatabaseHealth) -> None:
        self.health = health
        self._connection = connection
        self._lock = asyncio.Lock()
        self._holder: asyncio.Task[Any] | None = None

    async def run(self, statement: Executable, /, **parameters: object) -> Sequence[Row]:
        """Run a statement in this task's transaction, or else on its own."""
        if self._is_held:
            return await self._execute(statement, parameters)
        async with self.reading():
            return await self._execute(statement, parameters)

    async def scalars(self, statement: Executable, /, **parameters: object) -> list[Any]:
        """The first column."""
        return [row[0] for row in await self.run(statement, **parameters)]

    async def scalar(self, statement: Executable, /, **parameters: object) -> Any:
        """The first column of the first row, or None."""
        rows = await self.run(statement, **parameters)
        return rows[0][0] if rows else None

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[None]:
        """Hold the connection, so that no other task writes between this one's reads."""
        if self._is_held:
            yield
            return
        async with self._lock:
            self._holder = asyncio.current_task()
            try:
                if self._connection.invalidated:  # by a cancelled statement; this reconnects
                    await self._connection.rollback()
                yield
            finally:
                self._holder = None

    @property
    def _is_held(self) -> bool:
        return self._holder is asyncio.current_task()

    async def _execute(
        self, statement: Executable, parameters: Parameters | Sequence[Parameters]
    ) -> Sequence[Row]:
        with self.health.noting_faults():
            result = await self._connection.execute(statement, parameters)
        return result.all() if result.returns_rows else ()


class Database(SharedConnection):
    shards = ALL_SHARDS

    def __init__(self, writer: AsyncConnection, reader: SharedConnection) -> None:
        super().__init__(writer, reader.health)
        self._reader = reader
        self._background = asyncio.Lock()
        self._on_commit: list[Callable[[], object]] | None = None  # None outside a transaction

    @property
    def reports(self) -> SharedConnection:
        """For reads that may be long, and must not hold up a click or a new case."""
        return self if self._is_held else self._reader

    def is_own(self, guild_id: ColumnElement[int]) -> ColumnElement[bool]:
        """Whether a server is this process's. Every query that names no server needs this."""
        is_any = self.shards.share == 1 or self.is_across_servers
        return true() if is_any else in_shards(guild_id, self.shards)

    @contextmanager
    def across_servers(self) -> Iterator[None]:
        """Let this task's transactions change other processes' servers, and tell those of it."""
        token = _is_across_servers.set(True)
        try:
            yield
        finally:
            _is_across_servers.reset(token)

    @property
    def is_across_servers(self) -> bool:
        return _is_across_servers.get()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[None]:
        """Save all that this task does inside, or nothing. An inner transaction joins the outer."""
        async with self.reading():
            if self._on_commit is not None:
                yield
                return
            callbacks = self._on_commit = []
            try:
                await self._begin()
                yield
                await self.run(_COMMIT)
            except BaseException:
                if not self._connection.invalidated:
                    # The error may have ended the transaction, or the connection.
                    with suppress(DBAPIError, ResourceClosedError, OSError):
                        await self._connection.execute(_ROLLBACK)
                raise
            finally:
                self._on_commit = None
            for callback in callbacks:
                callback()

    @asynccontextmanager
    async def background_transaction(self) -> AsyncIterator[None]:
        """For writes that come in thousands. They queue apart, so a click waits for one at most."""
        if self._is_held:
            async with self.transaction():
                yield
        else:
            async with self._background, self.transaction():
                yield

    def on_commit(self, callback: Callable[[], object]) -> None:
        """Inside a transaction: update what is kept in memory, once the change is saved."""
        assert self._is_held and self._on_commit is not None
        self._on_commit.append(callback)

    async def run_many(self, statement: Executable, rows: Sequence[Parameters]) -> None:
        if rows:
            async with self.transaction():
                # One row alone can take the quick path of a prepared statement.
                await self._execute(statement, rows if len(rows) > 1 else rows[0])

    async def in_batches(
        self, ids: Select[Any], change: Callable[[list[Any]], Awaitable[object]]
    ) -> int:
        """Apply `change` until `ids` selects nothing, in short transactions. Return how many."""
        changed = 0
        while True:
            async with self.background_transaction():
                batch = await self.scalars(ids.limit(BATCH_ROWS))
                if batch:
                    await change(batch)
            changed += len(batch)
            if len(batch) < BATCH_ROWS:
                return changed

    async def try_a_write(self) -> None:
        """Only a write that reaches the disk shows that a fault is over."""
        if self.health.fault:
            probe = upsert(meta).values(name="probe", value=urandom(8))
            await self.run(
                probe.on_conflict_do_update(index_elements=["name"], set_=probe.excluded)
            )
            self.health.note_write()

    def note_erasure(self) -> None:
        """Text was erased, and the database's log may still hold a copy."""

    async def clear_log(self) -> None:
        """Remove erased text from the database's log, where the database allows that."""

    async def keep_shards(
        self, on_news: Callable[[], Awaitable[None]], on_return: Callable[[], Awaitable[None]]
    ) -> None:
        """Run until ShardsLost. Tell of other processes' changes, and of an outage's end."""
        await asyncio.Event().wait()

    async def confirm_shards(self) -> None:
        """Raise StoreUnavailable if another process may have taken over."""

    async def reserve_turn_to_identify(self) -> None:
        """Wait for a turn, and hold it for a few seconds for `wait_for_turn_to_identify`."""

    async def wait_for_turn_to_identify(self) -> None:
        """Wait until no other process has just opened a session with Discord."""

    async def _begin(self) -> None:
        raise NotImplementedError


def day_of(time: datetime) -> int:
    return int(time.timestamp() // DAY_SECONDS)


def batches(items: Sequence[Item]) -> list[Sequence[Item]]:
    return [items[start : start + BATCH_ROWS] for start in range(0, len(items), BATCH_ROWS)]
