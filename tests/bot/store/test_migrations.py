"""A database of the first released format opens whole, and migrations lead to `tables.py`."""

import re
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pytest
from alembic.script import ScriptDirectory
from sqlalchemy import text

from support import query
from upstander.rules.actions import ActionKind
from upstander.rules.cases import Status
from upstander.rules.plans import banning_action_id, plan_undo
from upstander.rules.thresholds import ThresholdKind
from upstander.store import Store, migrations
from upstander.store.intake import Outcome
from upstander.store.migrations import FOLDER, LATEST_FORMAT, OLDEST_FORMAT
from upstander.store.sqlite import database as sqlite_database
from upstander_classifier import UpstanderError

pytestmark = pytest.mark.sqlite

SCHEMA = Path(__file__).with_name("format_3_schema.sql").read_text()
ROWS = Path(__file__).with_name("format_3_rows.sql").read_text()
KEY = re.search(r"Key: (\S+)", ROWS)[1]
TABLE_PARTS = (
    # Format 3 declared its booleans as INTEGER, which is how SQLite stores them either way.
    "SELECT name, replace(type, 'BOOLEAN', 'INTEGER'), [notnull] OR pk, dflt_value, pk"
    " FROM pragma_table_info(?)",
    "SELECT [from], [table], on_delete FROM pragma_foreign_key_list(?)",
    "SELECT (SELECT group_concat(name) FROM pragma_index_info(each.name))"
    " FROM pragma_index_list(?) AS each WHERE origin = 'u'",
)


@pytest.fixture
def format_3(tmp_path):
    with closing(sqlite3.connect(tmp_path / "upstander.db")) as database:
        database.executescript(f"BEGIN; {SCHEMA} {ROWS} PRAGMA user_version = 3; COMMIT;")
    return tmp_path


@pytest.fixture
async def store(format_3):
    store = await Store.open(format_3, KEY)
    yield store
    await store.close()


@pytest.fixture
def add_migration(tmp_path, monkeypatch):
    """Act as a later release, whose one further migration has this body."""

    def add(body):
        folder, number = shutil.copytree(FOLDER, tmp_path / "100% later"), LATEST_FORMAT + 1
        (folder / f"versions/{number:03}_later.py").write_text(
            f"import sqlalchemy as sa\nfrom alembic import op\nrevision = '{number}'\n"
            f"down_revision = '{LATEST_FORMAT}'\ndef upgrade():\n    {body}\n"
        )
        monkeypatch.setattr(migrations, "FOLDER", folder)
        for module in (migrations, sqlite_database):
            monkeypatch.setattr(module, "LATEST_FORMAT", number)

    return add


def schema_of(folder):
    """Every column, key, index, check and table option, however its SQL was written."""
    found = set()
    for kind, name, sql in query(folder, "SELECT type, name, sql FROM sqlite_schema"):
        if kind == "index" and sql:
            found.add(re.sub(r'[\s()"]', "", sql))
        elif kind == "table" and name != "alembic_version":
            facts = re.findall(r"AUTOINCREMENT|WITHOUT ROWID|CHECK \(.*?\)\)", sql)
            facts += [row for part in TABLE_PARTS for row in query(folder, part, name)]
            found.update((name, fact) for fact in facts)
    return found


def test_the_revisions_are_one_line_numbered_like_their_files():
    revisions = list(ScriptDirectory(str(FOLDER)).walk_revisions())[::-1]
    numbers = list(range(OLDEST_FORMAT, LATEST_FORMAT + 1))
    assert [int(each.revision) for each in revisions] == numbers
    assert sorted(int(file.name[:3]) for file in FOLDER.glob("versions/*.py")) == numbers
    assert [each.down_revision for each in revisions[1:]] == [str(n) for n in numbers[:-1]]


async def test_an_upgraded_database_agrees_with_the_tables(store, format_3):
    new = format_3 / "new"
    await (await Store.open(new)).close()
    assert schema_of(format_3) == schema_of(new)
    for folder in (format_3, new):
        assert query(folder, "PRAGMA user_version") == [(LATEST_FORMAT,)]


async def test_a_migration_may_rebuild_a_table_and_older_releases_then_refuse_it(
    format_3, add_migration, monkeypatch
):
    add_migration(
        "with op.batch_alter_table('guilds', recreate='always') as guilds:"
        " guilds.add_column(sa.Column('later', sa.Text))"
    )
    store = await Store.open(format_3, KEY)
    assert (await store.cases.get(3)).has_text
    assert await store.database.scalar(text("PRAGMA foreign_keys")) == 1
    await store.close()
    assert query(format_3, "SELECT later FROM guilds") == [(None,)]
    assert query(format_3, "PRAGMA user_version") == [(LATEST_FORMAT + 1,)]
    monkeypatch.undo()
    with pytest.raises(UpstanderError, match="newer Upstander"):
        await Store.open(format_3, KEY)


async def test_a_migration_that_fails_changes_nothing(format_3, add_migration):
    add_migration("op.add_column('guilds', sa.Column('later', sa.Text)); 1 / 0")
    before = query(format_3, "SELECT sql FROM sqlite_schema")
    with pytest.raises(ZeroDivisionError):
        await Store.open(format_3, KEY)
    assert query(format_3, "SELECT sql FROM sqlite_schema") == before
    assert query(format_3, "PRAGMA user_version") == [(3,)]


@pytest.mark.parametrize(
    ("version", "message"),
    [
        (0, "not an Upstander"),
        (-1, "not an Upstander"),
        (1, "a8df632"),
        (2, "a8df632"),
        (999, "newer"),
    ],
)
async def test_another_format_is_refused_untouched(format_3, version, message):
    query(format_3, f"PRAGMA user_version = {version}")
    before = (format_3 / "upstander.db").read_bytes()
    with pytest.raises(UpstanderError, match=message):
        await Store.open(format_3, KEY)
    assert (format_3 / "upstander.db").read_bytes() == before


async def test_every_record_survives(store, tmp_path):
    confirmed, dismissed, waiting = [await store.cases.get(n) for n in (1, 2, 3)]
    guild_id = confirmed.post.guild_id
    assert (
        confirmed.finding.text.startswith("immigrants") and confirmed.post.author_name == "author"
    )
    assert confirmed.verdict.is_hate and confirmed.verdict.moderator_id
    assert (dismissed.status, waiting.status) == (Status.DISMISSED, Status.OPEN)
    [timeout] = confirmed.in_force(ActionKind.TIMEOUT)
    assert timeout.until - timeout.requested_at == timedelta(hours=1)
    assert plan_undo(confirmed, is_pardon=False).steps[0] is ActionKind.LIFT_TIMEOUT
    assert store.thresholds.chosen(guild_id)[None, ThresholdKind.FLAG].level == 0.6
    [queued] = await store.cards.queue(guild_id, 0, 10)
    assert queued.card.lead == waiting and queued.card.channel_id == store.guilds.review_channel(
        guild_id
    )
    assert await store.cards.guilds_with_pending() == []
    assert await store.cards.exposures(guild_id) == {
        queued.card.channel_id: {waiting.post.visibility}
    }
    assert query(tmp_path, "PRAGMA foreign_key_check") == []


async def test_old_cases_still_prevent_repeats(store):
    dismissed = await store.cases.get(2)
    post, finding, now = dismissed.post, dismissed.finding, dismissed.created_at
    assert await store.intake.add(post, finding, now) is Outcome.KNOWN
    again = replace(post, message_id=1)
    assert await store.intake.add(again, finding, now) is Outcome.DISMISSED_BEFORE


async def test_a_ban_made_before_the_upgrade_is_known_as_ours(store):
    case = await store.cases.get(1)
    ban = replace(case.actions[0], kind=ActionKind.BAN)
    reason = f"Upstander case 1, confirmed by moderator {ban.moderator_id}"
    assert banning_action_id(reason, replace(case, actions=(ban,))) == ban.id
