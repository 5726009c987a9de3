from datetime import timedelta

import pytest

from upstander.rules.plans import Plan
from upstander.store import Store
from upstander.store.sqlite.backups import back_up, restore

pytestmark = pytest.mark.sqlite


async def test_a_restore_brings_back_no_text_that_was_erased_since(store, stock, tmp_path):
    judged = await stock.case("one thing")
    await store.answers.claim([Plan(judged, (), False)], stock.moderator_id, stock.now)
    waiting = await stock.case("quite another")
    other = await stock.case("something else again", author_id=7)
    back_up(tmp_path, tmp_path / "copy.db")
    assert await store.retention.request_erasure(stock.author_id, stock.now) == (1, 1)
    await store.close()
    restore(tmp_path / "copy.db", tmp_path, None)
    restored = await Store.open(tmp_path)
    try:
        for days, expected in ((0, [False, True, True]), (7, [False, False, True])):
            await restored.retention.erase_judged(stock.now + timedelta(days))
            cases = [await restored.cases.get(each.id) for each in (judged, waiting, other)]
            assert [case.has_text for case in cases] == expected
    finally:
        await restored.close()
