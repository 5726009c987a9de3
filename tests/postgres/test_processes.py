"""Real processes on the loopback Discord."""

import asyncio
import signal

import aiohttp
import pytest
from aiohttp.test_utils import unused_port

from loopback.fleet import Fleet
from loopback.ledger import Ledger, written_chat
from loopback.service import Discord, until
from support import HATE, PATIENCE
from upstander.discord_layer.cards.buttons import Button
from upstander.rules.shards import Shards

pytestmark = pytest.mark.postgres

FIRST, SECOND = Shards(2, (0,)), Shards(2, (1,))


@pytest.fixture
async def discord():
    async with Discord(servers=2, deadline_seconds=PATIENCE) as discord:
        yield discord


@pytest.fixture
async def fleet(discord, postgres, tmp_path):
    async with Fleet(tmp_path, discord, postgres, upkeep_seconds=0.5) as fleet:
        yield fleet


@pytest.fixture
def ledger(discord, classifier):
    return Ledger(discord, classifier, written_chat())


async def test_an_appeal_crosses_processes_after_a_restart_of_postgres(
    discord, fleet, ledger, postgres
):
    processes = await fleet.start(FIRST, SECOND)
    await discord.set_up()
    await asyncio.to_thread(postgres.stop, crash=True)
    try:
        server = discord.servers[1]
        author_id = ledger.offend(server.chats[0]).author_id
        for process in processes:
            await process.logged("Nothing can be saved")
    finally:
        await asyncio.to_thread(postgres.start)
    for process in processes:
        await process.logged("The database works again")
    await ledger.settle(fleet)
    assert ledger.faults(fleet) == {} and len(discord.gateway.identifies) == 2

    discord.click(server.cards[0], "Timeout")
    inboxes = discord.rest.private_chats
    await until(lambda: author_id in inboxes and inboxes[author_id].messages)
    opened = discord.click(inboxes[author_id].messages[0], "Appeal", by=author_id)
    await until(lambda: opened.form)
    discord.submit(opened, author_id, plea="I was quoting someone")
    await until(lambda: len(server.cards) == 2)
    assert "I was quoting someone" in str(server.cards[1].extras)
    assert fleet.query("SELECT id FROM guilds WHERE removed_at IS NOT NULL") == []
    assert postgres.password not in fleet.whole_log


async def test_a_standby_replaces_a_frozen_process_which_then_stands_by(discord, fleet, ledger):
    [frozen] = await fleet.start(Shards(1, (0,)))
    await discord.set_up()
    [standby] = await fleet.start(Shards(2, (0, 1)), until="Standing by")
    frozen.send_signal(signal.SIGSTOP)
    for server in discord.servers:
        ledger.offend(server.chats[0])  # it reads these when it wakes
    await standby.logged("Connected as")
    frozen.send_signal(signal.SIGCONT)
    await frozen.logged("Standing by")
    await ledger.settle(fleet)
    assert ledger.faults(fleet) == {}
    assert (await frozen.stop()).returncode == 0


async def test_a_process_that_starts_during_an_outage_waits_without_backing_off(fleet, postgres):
    await asyncio.to_thread(postgres.stop)
    try:
        process = await fleet.launch(FIRST, "--retry")
        await process.logged("Waiting for the database")
    finally:
        await asyncio.to_thread(postgres.start)
    await process.logged("Connected as")
    assert "Trying again in" not in process.log


async def test_a_standby_is_unhealthy_while_it_cannot_reach_the_database(fleet, postgres):
    async def health_becomes(status):
        async with asyncio.timeout(PATIENCE), aiohttp.ClientSession() as session:
            url = f"http://127.0.0.1:{port}/healthz"
            while (await session.get(url)).status != status:  # noqa: ASYNC110
                await asyncio.sleep(0.1)

    await fleet.start(FIRST)
    standby = await fleet.launch(FIRST, UPSTANDER_HEALTH_PORT=(port := unused_port()))
    await standby.logged("Standing by")
    await health_becomes(200)
    await asyncio.to_thread(postgres.stop)
    try:
        await health_becomes(503)
    finally:
        await asyncio.to_thread(postgres.start)
    await health_becomes(200)


async def test_an_erasure_makes_every_process_save_what_it_has_read(discord, postgres, tmp_path):
    """Or after a crash, catching up would store the erased member's text again."""
    here, there, member_id = *discord.servers, 1234

    def read_to():
        return fleet.query("SELECT scored_to_id FROM guilds WHERE id = ?", there.id)[0][0]

    async with Fleet(tmp_path, discord, postgres, upkeep_seconds=3600) as fleet:
        await fleet.start(FIRST, SECOND)
        await discord.set_up()
        said = discord.say(there.chats[0], HATE, member_id)
        await until(lambda: there.cards)
        assert read_to() < said.id
        erase = {"custom_id": Button("erase", "", "x").custom_id, "component_type": 2}
        discord._interact(here.chats[0], 3, erase, member_id, message=there.cards[0].json())
        await until(lambda: read_to() >= said.id)
