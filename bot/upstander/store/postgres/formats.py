"""Create or upgrade the tables."""

from sqlalchemy.ext.asyncio import AsyncConnection

from upstander.store.migrations import LATEST_FORMAT, check_format, upgrade
from upstander.store.postgres.connections import Driver, driver_of
from upstander.store.postgres.locks import held_shards
from upstander.store.postgres.origin import note_origin, refuse_unmarked_restore
from upstander_classifier.errors import UpstanderError

_NAME = "The PostgreSQL database"


async def read_format(driver: Driver) -> int:
    """0 for an empty database. Raise if it cannot be used."""
    listed = await driver.fetch("SELECT tablename FROM pg_tables WHERE schemaname = current_schema")
    tables = {name for [name] in listed}
    if not tables:
        return 0
    if not {"alembic_version", "meta", "guilds"} <= tables:
        raise UpstanderError(f"{_NAME} holds other tables. Give Upstander a database of its own.")
    found = int(await driver.fetchval("SELECT version_num FROM alembic_version") or 0)
    check_format(_NAME, found)
    return found


async def migrate(connection: AsyncConnection) -> None:
    """Call inside `one_at_a_time`."""
    driver = driver_of(connection)
    found = await read_format(driver)
    if found:
        await refuse_unmarked_restore(driver)
    if found == LATEST_FORMAT:
        return
    if await held_shards(driver):
        raise UpstanderError(
            f"{_NAME} needs an upgrade, but an older Upstander is running on it. "
            "Stop every process before starting the new version."
        )
    await connection.run_sync(upgrade, found)
    await note_origin(driver)
