"""Copy a SQLite state into an empty PostgreSQL database, and compare the two."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack
from hashlib import sha256
from pathlib import Path

from sqlalchemy import Table, func, literal, select, text, tuple_

from upstander.store import SharedDatabase, Store
from upstander.store.database import Database, Row
from upstander.store.opening import explaining_errors
from upstander.store.sqlite.database import require_database
from upstander.store.tables import actions, meta, metadata
from upstander_classifier.errors import UpstanderError

_PAGE_ROWS = 2000
_LAST_ACTION = text("SELECT seq FROM sqlite_sequence WHERE name = 'actions'")


async def copy_state(folder: Path, key: str | None, url: str) -> dict[str, int]:
    """Return each table's number of rows. Nothing is saved unless every row matches."""
    require_database(folder)
    shared = SharedDatabase(url)
    async with AsyncExitStack() as stores:
        source = await Store.open(folder, key)
        stores.push_async_callback(source.close)
        target = await Store.open(folder, key, shared)
        stores.push_async_callback(target.close)
        if not await target.guilds.is_empty():
            raise UpstanderError("The PostgreSQL database has servers already. Use an empty one.")
        target.database.health.is_quiet = True
        with explaining_errors(folder, shared):
            return await _copy(source.database, target.database)


async def _skip_ids(database: Database, table: Table, last_used: int) -> None:
    """Have PostgreSQL number new rows from above these and all that the table holds."""
    last = max(last_used, await database.scalar(select(func.max(table.c.id))) or 0)
    restart = text("SELECT setval(pg_get_serial_sequence(:table, 'id'), :next, false)")
    await database.run(restart, table=table.name, next=last + 1)


async def _copy(source: Database, target: Database) -> dict[str, int]:
    counts = {}
    async with target.transaction():
        # `meta` is about the database itself, and opening it has stored the key's check.
        for table in (each for each in metadata.sorted_tables if each is not meta):
            copied = _Tally()
            async for page in _pages(source, table):
                await target.run_many(table.insert(), [row._asdict() for row in page])
                copied.add(page)
            await target.run(text(f"ANALYZE {table.name}"))
            await _compare(target, table, copied)
            counts[table.name] = copied.rows
            if table.autoincrement_column is not None:
                deleted_too = await source.scalar(_LAST_ACTION) if table is actions else 0
                await _skip_ids(target, table, deleted_too or 0)
    return counts


async def _compare(target: Database, table: Table, copied: "_Tally") -> None:
    found = _Tally()
    async for page in _pages(target, table):
        found.add(page)
    if (found.rows, found.checksum) != (copied.rows, copied.checksum):
        raise UpstanderError(f"The copy of the table {table.name} differs, so nothing was saved.")


async def _pages(database: Database, table: Table) -> AsyncIterator[Sequence[Row]]:
    key = list(table.primary_key)
    query = first = select(table).order_by(*key).limit(_PAGE_ROWS)
    while page := await database.run(query):
        yield page
        last = [literal(getattr(page[-1], column.name), column.type) for column in key]
        query = first.where(tuple_(*key) > tuple_(*last))


class _Tally:
    """A sum of hashes, since the two databases sort text differently."""

    rows = checksum = 0

    def add(self, page: Sequence[Row]) -> None:
        self.rows += len(page)
        for row in page:
            self.checksum += int.from_bytes(sha256(repr(tuple(row)).encode()).digest())
