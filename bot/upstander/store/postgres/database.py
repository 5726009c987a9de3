"""The database that several processes share.

A process's locks are on the connection that it writes with, so one that has lost them cannot write.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from time import monotonic
from typing import Any, Self

from sqlalchemy import Executable, text
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from upstander.rules.shards import Shards
from upstander.store.database import Database, Row, SharedConnection
from upstander.store.faults import DatabaseHealth, ShardsLost, StoreUnavailable
from upstander.store.postgres.claims import claim, reclaim
from upstander.store.postgres.connections import (
    DRIVER_ERRORS,
    close,
    driver_of,
    engine_for,
    new_health,
)
from upstander.store.postgres.locks import WRITES_KEY, ShardLocks

HEARTBEAT_SECONDS = 1
SILENCE_SECONDS = 15  # the server then ends the session, and a standby can take over
LEASE_SECONDS = 5  # for this long after a statement, the locks are taken to be held
GIVE_UP_SECONDS = 30  # without the database, the process then leaves Discord and waits
IDENTIFY_SECONDS = 5.5  # Discord allows one new session in five seconds

_CHANNEL = "upstander"
_PING = text("SELECT 1")
_BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED"
_BEGIN_BESIDE_OTHERS = f"{_BEGIN}; SELECT pg_advisory_xact_lock_shared({WRITES_KEY})"
_BEGIN_ALONE = f"{_BEGIN}; SELECT pg_advisory_xact_lock({WRITES_KEY}); NOTIFY {_CHANNEL}"
_LIMITS = (
    f"SET idle_session_timeout = '{SILENCE_SECONDS}s';"
    f"SET idle_in_transaction_session_timeout = '{SILENCE_SECONDS}s';"
    "SET lock_timeout = '5s'"
)
_NOW = "(1000 * extract(epoch FROM statement_timestamp()))::bigint"
# Big-endian bytes sort as their numbers do.
_TAKE_TURN = text(f"""
    INSERT INTO meta VALUES ('identified', int8send({_NOW}))
    ON CONFLICT (name) DO UPDATE SET value = excluded.value
    WHERE meta.value NOT BETWEEN int8send({_NOW} - :pause) AND int8send({_NOW} + :pause)
    OR meta.value = :reserved
    RETURNING value
""")


class _Reader(SharedConnection):
    def drop(self) -> None:
        if not self._connection.invalidated:
            driver_of(self._connection).terminate()

    async def reconnect(self) -> None:
        async with self.reading():
            await self._connection.invalidate()

    async def close(self) -> None:
        await close(self._connection)


class PostgresDatabase(Database):
    _reader: _Reader

    def __init__(
        self, engine: AsyncEngine, writer: AsyncConnection, reader: _Reader, locks: ShardLocks
    ) -> None:
        super().__init__(writer, reader)
        self.shards = locks.shards
        self._engine, self._locks = engine, locks
        self._driver = driver_of(writer)
        self._confirmed_at = monotonic()
        self._has_news = False
        self._reserved_turn: bytes | None = None

    @classmethod
    @asynccontextmanager
    async def open(
        cls, url: str, shards: Shards, on_standby: Callable[[bool], object] | None
    ) -> AsyncIterator[Self]:
        """Wait for the shards. With no `on_standby`, refuse instead."""
        engine, health, locks = engine_for(url), new_health(), ShardLocks(shards)
        writer = await claim(engine, health, locks, on_standby)
        database = cls(engine, writer, await _open_reader(engine, health, writer), locks)
        try:
            yield database
        finally:
            await database._close()

    async def keep_shards(
        self, on_news: Callable[[], Awaitable[None]], on_return: Callable[[], Awaitable[None]]
    ) -> None:
        watched = None
        try:
            while True:
                if monotonic() - self._confirmed_at > GIVE_UP_SECONDS and self._driver.is_closed():
                    raise ShardsLost("The database has been out of reach for too long.")
                with suppress(StoreUnavailable):
                    async with self._dropping_a_silent_server():
                        if self._driver.is_closed():
                            await self._reconnect()
                        if watched is not self._driver:
                            await self._watch()
                            if watched:
                                await on_news()  # what was sent meanwhile is not kept
                                await on_return()
                            watched = self._driver
                        await self.run(_PING)
                        if self._has_news:
                            self._has_news = False
                            await on_news()
                await asyncio.sleep(HEARTBEAT_SECONDS)
        except ShardsLost:
            self._drop()
            raise

    async def confirm_shards(self) -> None:
        if self._driver.is_closed() or monotonic() - self._confirmed_at > LEASE_SECONDS:
            await self.run(_PING)

    async def reserve_turn_to_identify(self) -> None:
        self._reserved_turn = await self._take_turn(None)

    async def wait_for_turn_to_identify(self) -> None:
        reserved, self._reserved_turn = self._reserved_turn, None
        await self._take_turn(reserved)

    async def _take_turn(self, reserved: bytes | None) -> bytes:
        """Return its time. If the last turn is the reserved one, it begins anew at once."""
        pause = round(1000 * IDENTIFY_SECONDS)
        while True:
            with suppress(StoreUnavailable):
                if taken := await self.scalar(_TAKE_TURN, pause=pause, reserved=reserved):
                    return bytes(taken)
            await asyncio.sleep(IDENTIFY_SECONDS / 20)

    async def _begin(self) -> None:
        """Processes write side by side, since each has its own servers. One that crosses waits."""
        with self.health.noting_faults():
            await self._check_connection(is_in_transaction=False)
            await self._driver.execute(
                _BEGIN_ALONE if self.is_across_servers else _BEGIN_BESIDE_OTHERS
            )

    async def _execute(self, statement: Executable, parameters: Any) -> Sequence[Row]:
        with self.health.noting_faults():
            await self._check_connection(is_in_transaction=self._on_commit is not None)
        sent_at = monotonic()
        rows = await super()._execute(statement, parameters)
        self._confirmed_at = sent_at
        return rows

    async def _check_connection(self, is_in_transaction: bool) -> None:
        if self._driver.is_closed():  # SQLAlchemy would reconnect, without the locks
            raise ConnectionError("the connection has ended")
        if self._driver.is_in_transaction() and not is_in_transaction:
            await self._driver.execute("ROLLBACK")  # a task was cancelled as it rolled back

    async def _watch(self) -> None:
        async with self.reading():
            with self.health.noting_faults():
                await self._driver.execute(_LIMITS)
                await self._driver.add_listener(_CHANNEL, self._note_news)

    def _note_news(self, *notification: object) -> None:
        self._has_news = True

    async def _reconnect(self) -> None:
        self._reader.drop()
        await self._reader.reconnect()
        async with self._lock:
            await self._connection.invalidate()
            writer = await reclaim(self._engine, self.health, self._locks)
            await close(self._connection)
            self._connection, self._driver = writer, driver_of(writer)
            self._confirmed_at = monotonic()

    @asynccontextmanager
    async def _dropping_a_silent_server(self) -> AsyncIterator[None]:
        """When a network fails, a statement gets no answer and no error."""
        timer = asyncio.get_running_loop().call_later(GIVE_UP_SECONDS, self._drop)
        try:
            yield
        finally:
            timer.cancel()

    def _drop(self) -> None:
        self._driver.terminate()
        self._reader.drop()

    async def _close(self) -> None:
        async with self._dropping_a_silent_server(), self._reader.reading(), self.reading():
            # Closing would free the locks too, but perhaps not before the next start looks.
            with suppress(*DRIVER_ERRORS):
                await self._driver.execute("SELECT pg_advisory_unlock_all()")
            await self._reader.close()
            await close(self._connection)


async def _open_reader(
    engine: AsyncEngine, health: DatabaseHealth, writer: AsyncConnection
) -> _Reader:
    try:
        with health.noting_faults():
            return _Reader(await engine.connect(), health)
    except BaseException:
        await close(writer)
        raise
