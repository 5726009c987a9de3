"""Tell the bot that PostgreSQL's own tools have put a backup in the database's place."""

from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import quote, urlsplit

from sqlalchemy import text

from upstander.store import SharedDatabase, Store
from upstander.store.contents import COUNTS
from upstander.store.database import Parameters
from upstander.store.key import KEY_FILE, cipher_for
from upstander.store.opening import explaining_errors
from upstander.store.postgres.connections import Driver, driver_of, visiting
from upstander.store.postgres.formats import read_format
from upstander.store.postgres.locks import held_shards, one_at_a_time
from upstander.store.postgres.origin import note_origin
from upstander.store.restored_erasures import ASK_AGAIN, ERASURES
from upstander.store.restores import RESTORED
from upstander_classifier.errors import UpstanderError

_REPLACED = "the replaced database"
_IDENTITY = "SELECT current_database(), pg_postmaster_start_time()"
_MARK = f"INSERT INTO meta VALUES ('{RESTORED}', '') ON CONFLICT DO NOTHING"
_SKIP_ACTION_IDS = (
    "SELECT setval(pg_get_serial_sequence('actions', 'id'), greatest(max(id), $1)) FROM actions"
)


async def mark_restored(folder: Path, key: str | None, url: str, replaced: str | None) -> int:
    """`replaced` is a URL, or a name on the same server. Return how many erasures it held."""
    now = datetime.now(UTC)
    async with visiting(url) as restored, one_at_a_time(driver := driver_of(restored)):
        key_check, erasures = await _key_check(driver, "the restored database"), []
        cipher_for(key_check, folder / KEY_FILE, key)
        if replaced:
            erasures = await _read_erasures(_url_of(replaced, url), driver, key_check)
        for statement in ASK_AGAIN if erasures else ():
            await restored.execute(text(statement), erasures)
        # Bans and Appeal buttons name later actions, whose ids must not be used again.
        await driver.execute(_SKIP_ACTION_IDS, int(now.timestamp() * 1000))
        await driver.execute(_MARK)
        await note_origin(driver)
    shared = SharedDatabase(url)
    store = await Store.open(folder, key, shared)  # it acts on the mark, while no process runs
    try:
        with explaining_errors(folder, shared):
            await store.retention.erase_due(now)
    finally:
        await store.close()
    return len(erasures)


async def _read_erasures(url: str, restored: Driver, key_check: bytes | None) -> list[Parameters]:
    own_identity = await restored.fetchrow(_IDENTITY)
    async with visiting(url, _REPLACED) as replaced:
        driver = driver_of(replaced)
        if await driver.fetchrow(_IDENTITY) == own_identity:
            raise UpstanderError("That is the restored database. Name the one that it replaces.")
        if await _key_check(driver, _REPLACED) != key_check:
            raise UpstanderError("The replaced database has another key, so it is another bot's.")
        return [dict(row) for row in await driver.fetch(ERASURES)]


async def _key_check(driver: Driver, name: str) -> bytes | None:
    """Raise unless the database has Upstander's tables, and no process."""
    if not await read_format(driver):
        raise UpstanderError(f"There are no tables in {name}.")
    if await held_shards(driver):
        raise UpstanderError(f"Upstander is using {name}. Stop every process first.")
    key_check: bytes | None = (await driver.fetchrow(COUNTS))[-1]
    return key_check


def _url_of(name_or_url: str, url: str) -> str:
    if "://" in name_or_url:
        return name_or_url
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc}/{quote(name_or_url, safe='')}?{parts.query}"
