"""Get a connection that holds the locks of some shards, waiting as a standby if need be."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from upstander.store.faults import DatabaseHealth, ShardsLost, StoreUnavailable
from upstander.store.postgres.connections import close, driver_of
from upstander.store.postgres.formats import migrate
from upstander.store.postgres.locks import ShardLocks, one_at_a_time
from upstander_classifier.errors import UpstanderError

log = logging.getLogger(__name__)

POLL_SECONDS = 1
GRACE_SECONDS = 10  # after an outage, for the last owner to come back with its Discord sessions


async def claim(
    engine: AsyncEngine,
    health: DatabaseHealth,
    locks: ShardLocks,
    on_standby: Callable[[bool], object] | None,
) -> AsyncConnection:
    """With no `on_standby`, raise rather than wait for another process or for the server."""
    fault, is_standby = None, False
    while True:
        try:
            async with _new_connection(engine, health) as connection:
                await asyncio.sleep(GRACE_SECONDS if fault and is_standby else 0)
                fault = None
                while not await _try_to_take(connection, locks):
                    if on_standby is None:
                        raise UpstanderError("Upstander is using this database. Stop it first.")
                    if not is_standby:
                        log.info("Standing by, while another process runs %s", locks.shards)
                    on_standby(True)
                    is_standby = True
                    await asyncio.sleep(POLL_SECONDS)
                health.note_write()
                return connection
        except StoreUnavailable as error:
            if on_standby is None:
                raise
            on_standby(False)
            if fault is None or fault.advice != error.advice:
                log.warning("Waiting for the database. %s", error.advice)
            fault = error
        await asyncio.sleep(POLL_SECONDS)


async def reclaim(
    engine: AsyncEngine, health: DatabaseHealth, locks: ShardLocks
) -> AsyncConnection:
    """After a lost connection, take the same locks, unless another process has had them."""
    async with _new_connection(engine, health) as connection:
        driver = driver_of(connection)
        async with one_at_a_time(driver):
            await migrate(connection)  # it refuses a format that has become newer
            if await locks.were_taken_over(driver):
                raise ShardsLost(f"Another process has taken over {locks.shards}.")
            if not await locks.are_free(driver):
                raise ConnectionError("the server has not yet ended the last session")
            await locks.take(driver)
        return connection


async def _try_to_take(connection: AsyncConnection, locks: ShardLocks) -> bool:
    driver = driver_of(connection)
    if not await locks.are_free(driver):  # a standby asks often, and must hold up nobody
        return False
    async with one_at_a_time(driver):
        if not await locks.are_free(driver):
            return False
        await migrate(connection)
        await locks.take(driver)
    return True


@asynccontextmanager
async def _new_connection(
    engine: AsyncEngine, health: DatabaseHealth
) -> AsyncIterator[AsyncConnection]:
    """It stays open unless there is an error."""
    with health.noting_faults():
        connection = await engine.connect()
        try:
            yield connection
        except BaseException:
            await close(connection)
            raise
