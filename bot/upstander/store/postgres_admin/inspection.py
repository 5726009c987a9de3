"""Look into a PostgreSQL database, and change nothing."""

from dataclasses import dataclass

from upstander.rules.shards import Shards
from upstander.store.contents import COUNTS, REVIEW_CHANNELS, Contents
from upstander.store.postgres.connections import Driver, driver_of, visiting
from upstander.store.postgres.formats import read_format
from upstander.store.postgres.locks import held_shards
from upstander.store.postgres.origin import refuse_unmarked_restore
from upstander_classifier.errors import UpstanderError

_SETTINGS_OFF = (
    "SELECT name FROM pg_settings WHERE setting = 'off'"
    " AND name IN ('autovacuum', 'fsync', 'synchronous_commit') ORDER BY name"
)
_MAY_WRITE = (
    "SELECT has_schema_privilege(current_schema, 'CREATE')"
    " AND current_setting('transaction_read_only') = 'off'"
)


@dataclass(frozen=True, slots=True)
class Inspection:
    server_version: int
    settings_off: list[str]  # of those that keep what is saved, and clear what is erased
    running: list[Shards]
    contents: Contents | None  # None: it is empty


async def inspect_database(url: str) -> Inspection:
    async with visiting(url) as connection:
        return await _inspect(driver_of(connection))


async def _inspect(driver: Driver) -> Inspection:
    if not await driver.fetchval(_MAY_WRITE):
        raise UpstanderError("The user in database_url must own the database, on the primary.")
    contents = None
    if version := await read_format(driver):
        await refuse_unmarked_restore(driver)
        cases, pending_cards, key_check = await driver.fetchrow(COUNTS)
        reviews = dict(map(tuple, await driver.fetch(REVIEW_CHANNELS)))
        contents = Contents(version, cases, pending_cards, reviews, key_check)
    return Inspection(
        server_version=driver.get_server_version().major,
        settings_off=[name for [name] in await driver.fetch(_SETTINGS_OFF)],
        running=await held_shards(driver),
        contents=contents,
    )
