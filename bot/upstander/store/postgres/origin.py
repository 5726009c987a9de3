"""Recognise a database that was loaded from a dump, by the new ids that its tables get."""

from upstander.store.postgres.connections import Driver
from upstander_classifier.errors import UpstanderError

_TABLE_IDS = "oidsend('meta'::regclass) || oidsend('cases'::regclass)"


async def note_origin(driver: Driver) -> None:
    await driver.execute(
        f"INSERT INTO meta VALUES ('origin', {_TABLE_IDS})"
        " ON CONFLICT (name) DO UPDATE SET value = excluded.value"
    )


async def refuse_unmarked_restore(driver: Driver) -> None:
    """A dump holds text that was erased since, and sanctions that were carried out since."""
    if await driver.fetchval(f"SELECT value <> {_TABLE_IDS} FROM meta WHERE name = 'origin'"):
        raise UpstanderError(
            "The PostgreSQL database was restored from a dump. "
            "Run `upstander mark-restored` first: see docs/scaling.md."
        )
