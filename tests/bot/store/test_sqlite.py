"""What only SQLite needs."""

import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import timedelta

import pytest
from sqlalchemy import bindparam, func, select, text
from sqlalchemy.exc import DBAPIError

from support import query
from upstander.rules.plans import Plan
from upstander.store import Store
from upstander.store.portable import among
from upstander.store.rows import CASES
from upstander.store.sqlite import driver
from upstander.store.tables import cases
from upstander_classifier import UpstanderError

pytestmark = pytest.mark.sqlite


def is_on_disk(folder, sealed):
    return any(sealed in file.read_bytes() for file in folder.glob("upstander.db*"))


@pytest.mark.parametrize("backup_is_reading", [False, True])
@pytest.mark.parametrize("cause", ["expiry", "erasure", "removal"])
async def test_forgotten_text_leaves_the_disk(store, stock, tmp_path, cause, backup_is_reading):
    retention, now = store.retention, stock.now
    await retention.erase_due(now)
    await store.answers.claim([Plan(await stock.case("words"), (), True)], 1, now)
    with closing(sqlite3.connect(tmp_path / "upstander.db", isolation_level=None)) as backup:
        if backup_is_reading:
            backup.execute("BEGIN")
        [(sealed,)] = backup.execute("SELECT sealed FROM cases")
        if cause == "expiry":
            await retention.expire(stock.guild_id, now, now)
        elif cause == "erasure":
            await retention.request_erasure(stock.author_id, now)
        else:
            await store.guilds.note_membership([], now)
            await retention.purge_removed(now)
        assert is_on_disk(tmp_path, sealed) == backup_is_reading
    await retention.erase_due(now + timedelta(seconds=30))  # the next upkeep
    assert not is_on_disk(tmp_path, sealed)


async def test_text_left_in_the_log_by_a_crash_is_cleared(store, stock, tmp_path):
    await stock.add("words")
    [(sealed,)] = query(tmp_path, "SELECT sealed FROM cases")
    query(tmp_path, "UPDATE cases SET sealed = zeroblob(length(sealed))")
    crashed = tmp_path / "crashed"
    crashed.mkdir()
    for name in ("upstander.db", "upstander.db-wal", "upstander.key"):
        (crashed / name).write_bytes((tmp_path / name).read_bytes())
    restarted = await Store.open(crashed)
    assert is_on_disk(crashed, sealed)
    await restarted.retention.erase_due(stock.now)
    assert not is_on_disk(crashed, sealed)
    await restarted.close()


async def test_everyday_queries_do_not_read_a_whole_server(store, stock, tmp_path):
    """Counts SQLite's steps, since a query that misses its index is wrong only in its speed."""
    guild_id, now, others = stock.guild_id, stock.now, 2000
    case = await stock.case("words")
    copies = f"WITH n(i) AS (SELECT 2 UNION SELECT i + 1 FROM n WHERE i < {others}) INSERT INTO"
    query(
        tmp_path,
        f"{copies} cards (id, token, guild_id, channel_id, message_id, shown_revision, priority)"
        f" SELECT i, i, {guild_id}, 1, i, 1, 0.5 FROM n",
    )
    columns = [name for [name] in query(tmp_path, "SELECT name FROM pragma_table_info('cases')")]
    distinct = ("id", "number", "card_id", "message_id", "author_id")
    values = ", ".join("i" if name in distinct else name for name in columns)
    query(tmp_path, f"{copies} cases SELECT {values} FROM n, cases WHERE id = 1")
    await store.cards.mark_shown(await store.cards.of_case(guild_id, 1), 1, revision=1)
    steps = []
    for shared in (store.database, store.database.reports):
        connection = (await shared._connection.get_raw_connection()).driver_connection
        await connection.set_progress_handler(lambda: steps.append(1), 1)
    calls = [
        lambda: store.cards.guilds_with_pending(),
        lambda: store.cards.next_pending(guild_id, (), True),
        lambda: store.cards.post_again(guild_id, [5]),
        lambda: store.cards.queue(guild_id, 0, 2),
        lambda: stock.add("other"),
        lambda: stock.add("a first case, not a denial", author_id=2**61, delete=True),
        lambda: store.cases.note_change([case.post.message_id], None),
        lambda: store.cases.of_same_act(case),
        lambda: store.cards.of_message(guild_id, case.post.message_id),
        lambda: store.cards.of_open_appeal(case),
        lambda: store.cases.by_author(stock.author_id, guild_id, 10),
        lambda: store.cases.record_of(guild_id, stock.author_id, now),
        lambda: store.answers.claim([Plan(case, (), True)], 1, now),
        lambda: store.answers.pending(guild_id),
        lambda: store.progress.backlog(),
        lambda: store.retention.expire(guild_id, now - timedelta(days=1), now),
        lambda: store.retention.request_erasure(stock.author_id, now),
    ]
    costs = {}
    for number, call in enumerate(calls):
        steps.clear()
        await call()
        costs[number] = len(steps)
    assert {number: cost for number, cost in costs.items() if not 0 < cost < 2 * others} == {}


async def test_a_prepared_statement_gives_what_sqlalchemy_gives(store, stock):
    await stock.add("words", delete=True, earlier_ids=(1, 2))
    since = cases.c.created_at >= bindparam("since")
    statements = [
        CASES.where(since, among(cases.c.id, [1])),
        select(func.count(), func.max(cases.c.created_at), cases.c.is_lead).where(since),
        select(cases.c.source).where(since, cases.c.id.in_([1, 2])),
        cases.update().where(since).values(is_edit=True).returning(cases),
    ]
    for statement in statements:
        [first], [second] = [await store.database.run(statement, since=stock.now) for _ in range(2)]
        assert [repr(value) for value in first] == [repr(value) for value in second]
    assert first._asdict() == second._asdict()
    plain = text("SELECT 5")
    assert [await store.database.scalar(plain) for _ in range(2)] == [5, 5]


async def test_an_old_sqlite_is_refused_before_a_database_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(UpstanderError, match=r"needs 3\.35"):
        await Store.open(tmp_path)
    assert not list(tmp_path.iterdir())


def test_slow_imports_wait_until_they_are_needed(tmp_path):
    script = f"""
import asyncio, pathlib, sys
import upstander.cli
assert "sqlalchemy" not in sys.modules
from upstander.store import Store
from upstander.store.portable import among
from upstander.store.rows import CASES
from upstander.store.sqlite import driver
from upstander.store.tables import cases
async def reopen():
    for _ in range(2):
        await (await Store.open(pathlib.Path({str(tmp_path)!r}))).close()
asyncio.run(reopen())
assert "alembic" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)


async def test_quick_statements_take_no_round_of_the_event_loop(store, monkeypatch):
    monkeypatch.setattr(driver, "MOST_WAIT_SECONDS", 60)  # a busy machine is slow to wake a thread
    await asyncio.sleep(0)
    rounds = []
    asyncio.get_running_loop().call_soon(rounds.append, 1)
    async with store.transaction():
        assert await store.database.scalar(text("SELECT 1")) == 1
        with pytest.raises(DBAPIError, match="no such table"):
            await store.database.run(text("SELECT * FROM missing"))
    assert not rounds


async def test_a_slow_statement_leaves_the_event_loop_free(store, tmp_path):
    with closing(sqlite3.connect(tmp_path / "upstander.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        asyncio.get_running_loop().call_later(0.05, other.rollback)
        async with store.transaction():
            assert not other.in_transaction


async def test_an_endless_run_of_quick_statements_leaves_the_event_loop_free(store):
    other_work = asyncio.create_task(asyncio.sleep(0.01))
    while not other_work.done():
        await store.database.run(text("SELECT 1"))
