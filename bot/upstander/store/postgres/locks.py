"""Advisory locks on shards. PostgreSQL ends each with its session, however that ends."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from upstander.rules.shards import MOST_SHARDS, Shards
from upstander.store.postgres.connections import Driver

# A lock's key is two numbers. A shard's is (_OURS + shard_count, its id).
_OURS = 0x5550_0000
_CLAIMS_KEY = f"{_OURS}, 1"
WRITES_KEY = f"{_OURS}, 2"

_HELD = f"""
    SELECT classid::bigint - {_OURS}, array_agg(objid::bigint ORDER BY objid) FROM pg_locks
    WHERE locktype = 'advisory' AND objsubid = 2 AND granted
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
    AND classid::bigint BETWEEN {_OURS + 1} AND {_OURS + MOST_SHARDS}
    GROUP BY classid ORDER BY classid
"""


async def held_shards(driver: Driver) -> list[Shards]:
    """Those that any process runs, by shard_count."""
    return [Shards(count, tuple(ids)) for count, ids in await driver.fetch(_HELD)]


@asynccontextmanager
async def one_at_a_time(driver: Driver) -> AsyncIterator[None]:
    """A transaction during which no other process takes shards or changes the format."""
    async with driver.transaction(isolation="read_committed"):
        await driver.execute(f"SELECT pg_advisory_xact_lock({_CLAIMS_KEY})")
        yield


class ShardLocks:
    """One process's locks. It signs its shards in `meta`, to learn if another has had them."""

    def __init__(self, shards: Shards) -> None:
        self.shards = shards
        self._names = [f"shard {shards.count} {each}" for each in shards.ids]
        self._signature = os.urandom(16)

    async def are_free(self, driver: Driver) -> bool:
        return not any(self.shards.overlaps(held) for held in await held_shards(driver))

    async def take(self, driver: Driver) -> None:
        """Call inside `one_at_a_time`, once `are_free`."""
        await driver.execute(
            "SELECT pg_advisory_lock($1, id) FROM unnest($2::int[]) AS id",
            _OURS + self.shards.count,
            self.shards.ids,
        )
        signed = await driver.fetch("SELECT name FROM meta WHERE name LIKE 'shard %'")
        replaced = [name for [name] in signed if self.shards.overlaps(_shard_named(name))]
        await driver.execute("DELETE FROM meta WHERE name = ANY($1)", replaced)
        await driver.execute(
            "INSERT INTO meta SELECT unnest($1::text[]), $2", self._names, self._signature
        )

    async def were_taken_over(self, driver: Driver) -> bool:
        signed = await driver.fetchval(
            "SELECT count(*) FROM meta WHERE name = ANY($1) AND value = $2",
            self._names,
            self._signature,
        )
        return bool(signed < len(self._names))


def _shard_named(name: str) -> Shards:
    _, count, shard_id = name.split()
    return Shards(int(count), (int(shard_id),))
