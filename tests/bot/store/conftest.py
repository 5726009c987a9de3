import pytest

from postgres_server import KEY
from stock import Stock
from upstander.store import SharedDatabase, Store


@pytest.fixture
async def store(tmp_path, chosen_database):
    if chosen_database:
        store = await Store.open(tmp_path, KEY, SharedDatabase(chosen_database))
    else:
        store = await Store.open(tmp_path)
    yield store
    await store.close()


@pytest.fixture
async def stock(store):
    await store.guilds.set_up(Stock.guild_id, Stock.review_id, "model", 1)
    return Stock(store)
