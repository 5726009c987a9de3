"""`copy-to-postgres`, `mark-restored` and `doctor`."""

import os
import subprocess
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta

import pytest

from postgres_server import KEY, name_of, program, query
from support import assert_one_clear_error, upstander
from upstander import Settings
from upstander.rules.plans import Plan
from upstander.rules.shards import Shards
from upstander.store import SharedDatabase, Store
from upstander.store.postgres_admin import copying
from upstander.store.postgres_admin.inspection import inspect_database
from upstander.store.postgres_admin.restoring import mark_restored
from upstander.workflow.moderation import check_store
from upstander_classifier import UpstanderError

pytestmark = pytest.mark.postgres


@asynccontextmanager
async def opened(folder, url):
    store = await Store.open(folder, KEY, SharedDatabase(url))
    try:
        yield store
    finally:
        await store.close()


@pytest.fixture
def run(tmp_path, database_url):
    def run(*arguments, url=database_url):
        given = {"STATE_DIR": str(tmp_path), "DATABASE_URL": url, "KEY": KEY}
        environment = os.environ | {f"UPSTANDER_{name}": value for name, value in given.items()}
        return upstander(*arguments, env=environment, cwd=tmp_path)

    return run


@pytest.fixture
async def sqlite_cases(tmp_path, stock_in):
    store = await Store.open(tmp_path, KEY)
    stock = await stock_in(store)
    await store.guilds.change_policy(stock.guild_id, lambda _: {"strike_days": 5})
    cases = [await stock.case(text, delete=True) for text in ("apples", "bicycle", "chimney")]
    await store.close()
    return cases


async def test_a_copy_is_whole_and_the_bot_goes_on_from_it(
    sqlite_cases, run, open_store, stock_in, tmp_path, database_url
):
    with pytest.raises(UpstanderError, match="copy-to-postgres"):
        await check_store(Settings(state_dir=tmp_path, database_url=database_url, key=KEY))
    result = run("copy-to-postgres")
    assert "all match. Servers: 1. Cases: 3." in result.stdout, result.stderr
    with pytest.raises(UpstanderError, match="has servers already"):
        await copying.copy_state(tmp_path, KEY, database_url)
    stock = await stock_in(await open_store())
    assert await stock.store.cases.get_many([1, 2, 3]) == sqlite_cases
    assert stock.store.guilds.policy(stock.guild_id).strike_days == 5
    stock._message_id += 10
    new = await stock.case("dolphin", author_id=5, delete=True)
    assert (new.id, new.number, new.actions[0].id) == (4, 4, 4)


async def test_a_copy_that_differs_is_not_saved(
    sqlite_cases, open_store, tmp_path, database_url, monkeypatch
):
    monkeypatch.setattr(copying, "_PAGE_ROWS", 2)
    await (await open_store()).close()
    query(database_url, "ALTER TABLE cases ALTER hate TYPE real")
    with pytest.raises(UpstanderError, match="cases differs"):
        await copying.copy_state(tmp_path, KEY, database_url)
    assert query(database_url, "SELECT * FROM guilds") == []


@pytest.fixture
def dump_and_restore(postgres, database_url, tmp_path):
    """As the docs say. Return the restored database's URL."""

    def dump_and_restore():
        dump, url = tmp_path / "dump", postgres.new_database()
        for name, *arguments in (
            ("pg_dump", "--format=custom", f"--file={dump}", database_url),
            ("pg_restore", "--no-owner", "--single-transaction", f"--dbname={url}", dump),
        ):
            subprocess.run([program(name), *arguments], check=True)
        return url

    return dump_and_restore


async def test_a_restored_dump_is_refused_until_it_is_marked(
    open_store, stock_in, run, dump_and_restore, tmp_path
):
    stock = await stock_in(await open_store())
    case = await stock.case("words", delete=True)
    url = dump_and_restore()
    assert_one_clear_error(run("mark-restored", url=url), "--lost")
    with pytest.raises(UpstanderError, match="mark-restored"):
        await Store.open(tmp_path, KEY, SharedDatabase(url))
    with pytest.raises(UpstanderError, match="mark-restored"):
        await inspect_database(url)
    assert "is back" in run("mark-restored", "--lost", url=url).stdout
    async with opened(tmp_path, url) as restored:
        assert (await restored.cases.get(case.id)).finding.text == "words"
        assert await restored.answers.guilds_with_pending() == []
        assert stock.guild_id in restored.restores.unsearched
    assert query(url, "SELECT nextval('actions_id_seq') > 1e12") == [(True,)]


async def test_a_restore_brings_back_no_text_that_was_erased_since(
    open_store, stock_in, run, dump_and_restore, database_url, tmp_path
):
    stock = await stock_in(store := await open_store())
    stock.now = datetime.now(UTC)
    judged = await stock.case("one thing")
    await store.answers.claim([Plan(judged, (), False)], stock.moderator_id, stock.now)
    cases = [judged, await stock.case("quite another"), await stock.case("else", author_id=7)]
    url = dump_and_restore()
    assert await store.retention.request_erasure(stock.author_id, stock.now) == (1, 1)
    await store.close()
    result = run("mark-restored", name_of(database_url), url=url)
    assert "carried over: 2." in result.stdout, result.stderr
    async with opened(tmp_path, url) as restored:
        assert [(await restored.cases.get(c.id)).has_text for c in cases] == [False, True, True]
        await restored.retention.erase_judged(stock.now + timedelta(days=8))
        assert [(await restored.cases.get(c.id)).has_text for c in cases] == [False, False, True]


async def test_a_wrong_replaced_database_marks_nothing(
    open_store, dump_and_restore, postgres, database_url, tmp_path
):
    await open_store()
    url, empty, foreign = dump_and_restore(), postgres.new_database(), postgres.new_database()
    await (await Store.open(tmp_path, "x" * 32, SharedDatabase(foreign))).close()
    for replaced, words in (
        (database_url, "Stop every process"),
        (name_of(url), "That is the restored"),
        (empty, "no tables in the replaced"),
        (foreign, "another bot's"),
        ("misspelt", 'replaced database.*"misspelt" does not exist'),
    ):
        with pytest.raises(UpstanderError, match=words):
            await mark_restored(tmp_path, KEY, url, replaced)
    with pytest.raises(UpstanderError, match="mark-restored"):
        await Store.open(tmp_path, KEY, SharedDatabase(url))


async def test_doctor_names_the_shards_that_nobody_runs(open_store, stock_in, run):
    await (await stock_in(await open_store(Shards(4, (0,))))).add("words")
    result = run("doctor", "--offline")
    assert result.returncode == 0, result.stdout + result.stderr
    for words in ("Cases: 1.", "shard 0 of 4. No process has the other 75%", "fsync is off"):
        assert words in result.stdout


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("@", "x@", "Check the user and password"),
        ("@", "[x]@", "percent-encode|Check the user and password"),
        ("/test", "/other", "Create the database"),
        ("=disable", "=perhaps", "port and options"),
    ],
)
async def test_a_wrong_url_is_explained_without_its_password(
    postgres, database_url, tmp_path, old, new, words
):
    settings = Settings(state_dir=tmp_path, database_url=database_url.replace(old, new), key=KEY)
    with pytest.raises(UpstanderError, match=words) as error:
        await check_store(settings)
    assert postgres.password not in str(error.getrepr(style="native"))


def test_doctor_fails_clearly_while_the_server_is_down(postgres, run):
    postgres.stop()
    try:
        result = run("doctor", "--offline")
    finally:
        postgres.start()
    assert_one_clear_error(result)
    assert "PostgreSQL is running" in result.stdout and postgres.password not in result.stdout
