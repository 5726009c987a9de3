"""The real process through each kind of outage: it says why, stays up and loses nothing."""

import os
import sqlite3
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import aiohttp
import pytest
from aiohttp.test_utils import unused_port

from loopback.process import Process
from loopback.service import until
from support import HATE, PATIENCE
from upstander.rules.snowflakes import first_id_at


async def page(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/{path}") as response:
        return response.status, await response.text()


def offend_everywhere(discord, ledger):
    for server in discord.servers:
        ledger.chat(server.chats[0])
        ledger.offend(server.chats[0])


async def assert_whole(bot, ledger):
    await ledger.settle(bot)
    assert bot.is_running and ledger.faults(bot) == {}


async def test_a_forbidden_or_deleted_review_channel(discord, bot, ledger):
    forbidden, deleted = discord.servers
    await bot.start()
    await discord.set_up()
    offend_everywhere(discord, ledger)
    await ledger.settle(bot)
    discord.let_bot_see(forbidden.review, False)
    discord.delete_review(deleted)
    offend_everywhere(discord, ledger)
    await bot.logged("are saved and waiting. The bot lacks View Channel")
    await bot.logged("are saved and waiting. The review channel is gone. Run /setup again.")
    discord.let_bot_see(forbidden.review, True)
    discord.create_review(deleted)
    await discord.command(deleted, "setup", channel=deleted.review)
    await assert_whole(bot, ledger)
    assert not discord.front.answers["403"] and not discord.front.answers["404"]


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's file size")
async def test_a_full_disk(discord, bot, ledger):
    import resource

    bot.environment["UPSTANDER_HEALTH_PORT"] = port = unused_port()
    await bot.start()
    await discord.set_up()
    offend_everywhere(discord, ledger)
    await ledger.settle(bot)
    assert (await page(port, "healthz"))[0] == 200

    usual = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    offend_everywhere(discord, ledger)
    click = discord.click(discord.servers[0].cards[0], "Confirm")
    await until(lambda: "cannot save" in click.text)
    await bot.logged("Check that the disk")
    status, text = await page(port, "healthz")
    assert status == 503 and "database" in text
    assert "upstander_healthy 0" in (await page(port, "metrics"))[1]

    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, usual)
    await assert_whole(bot, ledger)
    await bot.logged("The database works again")
    metrics = (await page(port, "metrics"))[1]
    assert "upstander_healthy 1" in metrics and "upstander_cards_pending 0" in metrics


@pytest.mark.skipif(sys.platform != "linux", reason="each thread has a priority of its own")
async def test_the_models_threads_give_way_to_the_event_loop(discord, bot, ledger):
    await bot.start()
    await discord.set_up()
    offend_everywhere(discord, ledger)
    await assert_whole(bot, ledger)
    threads = [int(each.name) for each in Path(f"/proc/{bot.pid}/task").iterdir()]
    niceness = {each: os.getpriority(os.PRIO_PROCESS, each) for each in threads}
    assert niceness[bot.pid] == os.nice(0)
    assert max(niceness.values()) == min(19, os.nice(0) + 5)


async def test_a_locked_database(discord, bot, ledger):
    await bot.start()
    await discord.set_up()
    with closing(sqlite3.connect(bot.state_dir / "upstander.db", timeout=PATIENCE)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        offend_everywhere(discord, ledger)
        await bot.logged("Another program has locked the database")
    await assert_whole(bot, ledger)


async def test_a_click_that_cannot_be_saved_in_time_is_not_passed_off_as_done(discord, bot, ledger):
    await bot.start()
    await discord.set_up()
    server = discord.servers[0]
    ledger.offend(server.chats[0])
    await ledger.settle(bot)
    [card] = server.cards
    with closing(sqlite3.connect(bot.state_dir / "upstander.db", timeout=PATIENCE)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        click = discord.click(card, "Not hate")
        await until(lambda: click.acknowledged_after is not None)
        assert "not saved yet" in click.text


async def test_a_long_stop_with_a_lost_key_is_caught_up_on_and_announced(discord, bot, ledger):
    busy, quiet = discord.servers
    await bot.start()
    await discord.set_up()
    await bot.stop()
    # As if it had been down for two days, which is beyond its reach.
    stopped = first_id_at(datetime.now(UTC) - timedelta(days=2))
    bot.query("UPDATE guilds SET watched_from_id = ?1, scored_to_id = ?1", stopped)
    ledger.offend(busy.chats[0])
    key = (bot.state_dir / "upstander.key").rename(bot.folder / "mislaid")
    await bot.launch("run", "--retry")
    await bot.logged("upstander.key is missing")
    assert len(discord.gateway.identifies) == 1
    key.rename(bot.state_dir / "upstander.key")
    await assert_whole(bot, ledger)
    await until(lambda: busy.notices and quiet.notices)
    [told], [told_quiet] = busy.notices, quiet.notices
    assert "I was offline" in told and f"<#{busy.chats[0].id}> may be unchecked" in told
    assert "I was offline" in told_quiet


async def test_the_classifier_service_is_down_at_the_start_and_again_later(
    discord, ledger, tmp_path
):
    port = unused_port()
    url = f"http://127.0.0.1:{port}"
    ports, serve = [discord.port, port], ("serve", "--port", port)
    async with (
        Process(tmp_path, ports, upkeep_seconds=0.5, UPSTANDER_CLASSIFIER_URL=url) as bot,
        Process(tmp_path, [discord.port]) as service,
    ):
        await bot.launch("run", "--retry")
        await until(lambda: discord.front.answers)
        await service.launch(*serve)
        await bot.logged("Connected as")
        await discord.set_up()
        await service.kill()
        offend_everywhere(discord, ledger)
        await bot.logged(f"Cannot use the classifier at {url}")
        await service.launch(*serve)
        await assert_whole(bot, ledger)
        assert len(discord.gateway.identifies) == 1


async def test_odd_text_and_a_flood_of_files_are_all_screened(discord, bot, ledger):
    odd, flooded = discord.servers
    await bot.start()
    await discord.set_up()
    await discord.command(odd, "policy block", terms="zorblat")
    for piece in ("\ud800", "\x00", "*", "||", "`", "\u0301", "\U0001f3fd", "\n"):
        discord.say(odd.chats[0], f"zorblat {piece * 1900}")
    await until(lambda: bot.query("SELECT count(*) FROM cases") == [(8,)])
    await bot.stop()
    # More in one page of history than the model's queue holds.
    for number in range(40):
        discord.say(flooded.chats[0], "", file=f"{number}{' ' * 60_000}.")
    last = discord.say(flooded.chats[0], "", file=HATE)
    await bot.start()
    await until(lambda: bot.query("SELECT 1 FROM cases WHERE message_id = ?", last.id))
    await assert_whole(bot, ledger)
