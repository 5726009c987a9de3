"""A database of each format opens whole."""

import re
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from support import query
from upstander.rules.actions import ActionKind
from upstander.rules.cases import Status
from upstander.rules.plans import banning_action_id, plan_undo
from upstander.rules.thresholds import ThresholdKind
from upstander.store import Store
from upstander.store.database import MIGRATIONS
from upstander.store.intake import Outcome

DATABASES = Path(__file__).with_name("databases")


@pytest.fixture(params=range(1, len(MIGRATIONS) + 1))
async def store(request, tmp_path):
    version = request.param
    rows = (DATABASES / f"version_{version}.sql").read_text()
    schema = "".join(migration.read_text() for migration in MIGRATIONS[:version])
    with closing(sqlite3.connect(tmp_path / "upstander.db")) as database:
        database.executescript(f"{schema} {rows} PRAGMA user_version = {version};")
    store = await Store.open(tmp_path, re.search(r"Key: (\S+)", rows)[1])
    yield store
    await store.close()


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
    assert await store.intake.add(post, finding, now, False) is Outcome.KNOWN
    again = replace(post, message_id=1)
    assert await store.intake.add(again, finding, now, False) is Outcome.DISMISSED_BEFORE


@pytest.mark.parametrize("store", [1], indirect=True)
async def test_old_text_gets_its_full_term_from_the_upgrade(store):
    now, guild_id = datetime.now(UTC), (await store.cases.get(1)).post.guild_id
    await store.retention.expire(guild_id, now - timedelta(days=30), now)
    assert (await store.cases.get(1)).has_text
    await store.retention.expire(guild_id, now + timedelta(minutes=1), now)
    assert not (await store.cases.get(1)).has_text


async def test_a_ban_made_before_the_upgrade_is_known_as_ours(store):
    case = await store.cases.get(1)
    ban = replace(case.actions[0], kind=ActionKind.BAN)
    reason = f"Upstander case 1, confirmed by moderator {ban.moderator_id}"
    assert banning_action_id(reason, replace(case, actions=(ban,))) == ban.id
