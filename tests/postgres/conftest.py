import asyncio
from contextlib import AsyncExitStack

import pytest

from postgres_server import KEY
from stock import Stock
from upstander.rules.shards import ALL_SHARDS
from upstander.store import SharedDatabase, Store


@pytest.fixture
async def open_store(tmp_path, database_url, monkeypatch):
    """Each store that it opens stands for a process."""
    monkeypatch.setattr("upstander.store.postgres.claims.POLL_SECONDS", 0.05)
    monkeypatch.setattr("upstander.store.postgres.database.HEARTBEAT_SECONDS", 0.05)
    async with AsyncExitStack() as stores:

        async def open_store(shards=ALL_SHARDS, on_standby=None, key=KEY):
            shared = SharedDatabase(database_url, shards, on_standby)
            store = await Store.open(tmp_path, key, shared)
            stores.push_async_callback(store.close)
            return store

        yield open_store


@pytest.fixture
def stock_in():
    async def stock_in(store, shard_id=0):
        stock = Stock(store)
        stock.guild_id += shard_id << 22
        stock._message_id += shard_id << 22
        await store.guilds.set_up(stock.guild_id, stock.review_id, "model", 1)
        return stock

    return stock_in


@pytest.fixture
async def background():
    """Start a task that ends with the test."""
    tasks = []

    def start(work):
        tasks.append(asyncio.create_task(work))
        return tasks[-1]

    yield start
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
