"""Who holds which shards, and what a process may touch."""

import asyncio
from datetime import timedelta

import pytest

from loopback.service import until
from postgres_server import query
from support import PATIENCE
from upstander.rules.actions import ActionKind, ActionState
from upstander.rules.plans import Plan
from upstander.rules.shards import NO_SHARDS, Shards
from upstander.store.faults import ShardsLost, StoreUnavailable
from upstander.store.migrations import LATEST_FORMAT
from upstander_classifier import UpstanderError

pytestmark = pytest.mark.postgres

FIRST, SECOND = Shards(2, (0,)), Shards(2, (1,))


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    monkeypatch.setattr("upstander.store.postgres.database.GIVE_UP_SECONDS", PATIENCE)


def keeping(store, heard):
    async def note(word):
        heard.append(word)

    return store.database.keep_shards(lambda: note("news"), lambda: note("return"))


def end_sessions(url):
    query(
        url,
        "SELECT pg_terminate_backend(pid, 100000) FROM pg_stat_activity"
        " WHERE application_name = 'upstander' AND datname = current_database()",
    )


@pytest.mark.parametrize("wanted", [FIRST, Shards(4, (2,)), Shards(3, (1,)), Shards(1, (0,))])
async def test_a_process_waits_for_overlapping_shards(open_store, stock_in, background, wanted):
    owner, waits = await open_store(FIRST), asyncio.Event()
    standby = background(open_store(wanted, lambda _: waits.set()))
    await asyncio.wait_for(waits.wait(), PATIENCE)
    await (await open_store(Shards(4, (1, 3)))).close()  # it overlaps no owner, so it starts
    stock = await stock_in(owner)
    assert not standby.done()
    await owner.close()
    successor = await asyncio.wait_for(standby, PATIENCE)
    is_known = successor.guilds.review_channel(stock.guild_id) == stock.review_id
    assert is_known == wanted.has(stock.guild_id)


async def test_of_processes_that_start_at_once_only_one_gets_the_shards(open_store):
    layouts = [FIRST, FIRST, Shards(3, (0,)), Shards(5, (1,))]
    results = await asyncio.gather(*map(open_store, layouts), return_exceptions=True)
    assert sum("Stop it first" in str(each) for each in results) == 3, results


async def test_a_process_that_lost_its_lock_saves_nothing(open_store, stock_in, database_url):
    stock = await stock_in(await open_store(FIRST))
    end_sessions(database_url)
    await (await open_store(FIRST)).close()  # even once the other has gone again
    for _ in range(2):
        with pytest.raises(StoreUnavailable):
            await stock.add("words")
        with pytest.raises(StoreUnavailable):
            await stock.store.database.confirm_shards()
    with pytest.raises(ShardsLost, match="taken over"):
        await asyncio.wait_for(keeping(stock.store, []), PATIENCE)
    assert query(database_url, "SELECT * FROM cases") == []


async def test_reports_wait_out_a_stopped_server(open_store, postgres):
    store = await open_store()
    await asyncio.to_thread(postgres.stop)
    try:
        for _ in range(3):  # the first finds the connection closed, and the others cannot open one
            with pytest.raises(StoreUnavailable):
                await store.progress.backlog()
    finally:
        await asyncio.to_thread(postgres.start)
    assert await store.progress.backlog() == (0, 0, 0)


async def test_a_cancelled_statement_keeps_the_lock(open_store, stock_in):
    stock = await stock_in(await open_store())
    for turns in range(30):
        task = asyncio.create_task(stock.add("same words"))
        for _ in range(turns):
            await asyncio.sleep(0)
        task.cancel()
        await asyncio.wait([task])
    await stock.add("other words")
    with pytest.raises(UpstanderError, match="Stop it first"):
        await open_store()


async def test_a_process_touches_only_its_own_servers(open_store, stock_in, database_url):
    mine, theirs = await open_store(FIRST), await stock_in(await open_store(SECOND), 1)
    case = await theirs.case("words", delete=True)
    await theirs.store.outages.note(theirs.guild_id, 1)
    await mine.retention.request_erasure(case.post.author_id, theirs.now)
    before = [query(database_url, f"SELECT * FROM {table}") for table in ("guilds", "cases")]
    much_later = theirs.now + timedelta(days=999)
    await mine.load()
    await mine.guilds.note_membership([], theirs.now)
    await mine.retention.erase_judged(much_later)
    await mine.retention.erase_due(much_later)
    assert before == [query(database_url, f"SELECT * FROM {t}") for t in ("guilds", "cases")]
    for store, expected in ((mine, []), (theirs.store, [theirs.guild_id])):
        assert await store.guilds.ids() == expected
        assert await store.guilds.unaware_of("newer") == expected
        assert await store.cards.guilds_with_pending() == expected
        assert await store.answers.guilds_with_pending() == expected
        assert await store.progress.guilds_behind() == expected
    await theirs.store.guilds.note_membership([], theirs.now)
    assert await mine.retention.purge_removed(much_later) == []
    assert await theirs.store.retention.purge_removed(much_later) == [theirs.guild_id]


async def test_an_erasure_reaches_the_other_process(open_store, stock_in, background):
    mine, theirs = await open_store(FIRST), await stock_in(await open_store(SECOND), 1)
    case, heard = await theirs.case("words"), []
    await theirs.store.answers.claim([Plan(case, (), True)], 1, theirs.now)
    background(keeping(theirs.store, heard))
    await until(lambda: theirs.store.database._driver._listeners)
    assert await mine.retention.request_erasure(case.post.author_id, theirs.now) == (1, 0)
    await until(lambda: "news" in heard)
    assert not (await theirs.store.cases.get(case.id)).has_text


async def test_a_process_looks_for_the_news_that_it_missed_in_an_outage(
    open_store, background, database_url
):
    store, heard = await open_store(SECOND), []
    background(keeping(store, heard))
    await until(lambda: store.database._driver._listeners)
    await asyncio.to_thread(end_sessions, database_url)
    await until(lambda: "return" in heard)
    assert "news" in heard


async def test_two_processes_cannot_both_add_one_appeal(open_store, stock_in):
    other, stock = await open_store(FIRST), await stock_in(await open_store(SECOND), 1)
    case = await stock.case("words")
    await stock.store.answers.claim([Plan(case, (ActionKind.WARN,), True)], 1, stock.now)
    case = await stock.store.cases.get(case.id)
    [warning] = case.actions
    await stock.store.answers.finish(case, warning, ActionState.DONE)
    both = [
        s.appeals.add(warning.id, stock.author_id, "no", stock.now) for s in (other, stock.store)
    ]
    results = await asyncio.gather(*both, return_exceptions=True)
    assert sum("already appealed" in str(each) for each in results) == 1, results


async def test_a_reserved_turn_to_identify_serves_its_holder_once(open_store, monkeypatch):
    monkeypatch.setattr("upstander.store.postgres.database.IDENTIFY_SECONDS", 10 * PATIENCE)
    holder, other = (await open_store(FIRST)).database, (await open_store(SECOND)).database
    await holder.reserve_turn_to_identify()
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(other.wait_for_turn_to_identify(), 0.3)
    await asyncio.wait_for(holder.wait_for_turn_to_identify(), PATIENCE)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(holder.wait_for_turn_to_identify(), 0.3)


async def test_the_key_must_be_given_and_the_same(open_store, tmp_path):
    with pytest.raises(UpstanderError, match="every process needs the same key"):
        await open_store(key=None)
    await open_store(FIRST)
    for shards in (SECOND, NO_SHARDS):
        with pytest.raises(UpstanderError, match="UPSTANDER_KEY is not the key"):
            await open_store(shards, key="x" * 32)
    assert not list(tmp_path.iterdir())


async def test_tables_are_not_changed_under_a_running_process(open_store, database_url):
    await open_store(FIRST)
    for version, words in ((LATEST_FORMAT - 1, "Stop every process"), (999, "newer Upstander")):
        query(database_url, "UPDATE alembic_version SET version_num = ?", str(version))
        with pytest.raises(UpstanderError, match=words):
            await open_store(SECOND)


async def test_another_programs_database_is_left_alone(open_store, database_url):
    query(database_url, "CREATE TABLE theirs ()")
    with pytest.raises(UpstanderError, match="other tables"):
        await open_store()
