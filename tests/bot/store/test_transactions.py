"""Tasks share one connection, and must neither see nor delay each other's work."""

import asyncio
from datetime import timedelta

import pytest

from upstander.rules.cases import Status
from upstander.rules.plans import Plan
from upstander.rules.thresholds import ThresholdKind, ThresholdSetting
from upstander.store import database


async def test_several_calls_are_saved_together_or_not_at_all(store, stock):
    guild_id, case = stock.guild_id, await stock.case("first")

    async def change_much():
        await store.answers.claim([Plan(case, (), True)], stock.moderator_id, stock.now)
        await store.guilds.change_policy(guild_id, lambda _: {"strike_days": 5})
        setting = ThresholdSetting(ThresholdKind.FLAG, None, 0.7, "m", 1, stock.now)
        await store.thresholds.change(guild_id, [setting])
        assert await store.cards.count_open(guild_id) == 0

    with pytest.raises(ZeroDivisionError):
        async with store.transaction():
            await change_much()
            raise ZeroDivisionError
    assert await store.cases.get(case.id) == case
    assert store.guilds.policy(guild_id).strike_days == 90 and not store.thresholds.chosen(guild_id)
    async with store.transaction():
        await change_much()
    assert (await store.cases.get(case.id)).status is Status.CONFIRMED
    assert store.guilds.policy(guild_id).strike_days == 5 and store.thresholds.chosen(guild_id)


async def test_verdicts_given_at_once_each_see_the_strikes_before_them(store, stock):
    async def confirm(case):
        async with store.transaction():
            since = stock.now - timedelta(days=1)
            history = await store.cases.record_of(stock.guild_id, stock.author_id, since)
            await store.answers.claim([Plan(case, (), True)], stock.moderator_id, stock.now)
        return history.strikes

    cases = [await stock.later_case(text) for text in ("apples", "bicycle", "chimney")]
    assert await asyncio.gather(*map(confirm, cases)) == [0, 1, 2]


async def test_a_task_cancelled_at_any_point_leaves_the_store_whole(store, stock):
    for turns in range(0, 400, 7):
        task = asyncio.create_task(stock.add("same words"))
        for _ in range(turns):
            await asyncio.sleep(0)
        task.cancel()
        await asyncio.wait([task])
        assert task.cancelled() or task.result()
        await stock.add("same words")
    [waiting] = await store.cards.queue(stock.guild_id, 0, 10)
    assert waiting.open_cases == await store.cases.count(stock.guild_id)


async def test_a_click_is_saved_ahead_of_a_flood(store, stock):
    case = await stock.case("first")
    flood = [asyncio.create_task(stock.add("same words")) for _ in range(50)]
    await asyncio.sleep(0)
    await store.answers.claim([Plan(case, (), False)], stock.moderator_id, stock.now)
    assert sum(task.done() for task in flood) <= 2
    await asyncio.gather(*flood)


@pytest.mark.parametrize("job", ["expire", "erase"])
async def test_a_click_is_saved_between_the_batches_of_a_long_job(store, stock, monkeypatch, job):
    monkeypatch.setattr(database, "BATCH_ROWS", 2)
    case = await stock.case("first", author_id=7)
    flood = [await stock.case("same words") for _ in range(20)]
    await store.answers.claim([Plan(each, (), True) for each in flood], 1, stock.now)
    if job == "expire":
        work = store.retention.expire(stock.guild_id, stock.now, stock.now)
    else:
        work = store.retention.request_erasure(stock.author_id, stock.now)
    task = asyncio.create_task(work)
    while (await store.cases.get(flood[0].id)).has_text:
        pass
    async with store.transaction():
        assert await store.answers.claim([Plan(case, (), False)], 1, stock.now) == {}
        assert (await store.cases.get(flood[-1].id)).has_text
    await task
    assert not (await store.cases.get(flood[-1].id)).has_text
