"""Tell the bot that PostgreSQL's own tools have put a backup in the database's place."""

from datetime import UTC, datetime
from pathlib import Path

from upstander.store import SharedDatabase, Store
from upstander.store.opening import explaining_errors
from upstander.store.postgres_admin.copying import skip_ids
from upstander.store.restores import RESTORED
from upstander.store.tables import actions, meta


async def mark_restored(folder: Path, key: str | None, url: str) -> None:
    shared = SharedDatabase(url)
    store = await Store.open(folder, key, shared)
    try:
        with explaining_errors(folder, shared):
            async with store.transaction():
                # Bans and Appeal buttons name later actions, whose ids must not be used again.
                await skip_ids(store.database, actions, int(datetime.now(UTC).timestamp() * 1000))
                await store.database.run(meta.insert(), name=RESTORED, value=b"")
                await store.restores.load()  # now, while no process is running
    finally:
        await store.close()
