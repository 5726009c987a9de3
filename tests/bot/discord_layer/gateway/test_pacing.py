import asyncio
from time import monotonic
from unittest.mock import AsyncMock

import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer

from support import PATIENCE
from upstander.discord_layer.gateway.pacing import (
    pace_reconnection,
    pause_before_connecting,
    request_pacing,
)
from upstander.discord_layer.urgency import hurry

DAY = 86_400


def pause(remaining, seconds_left):
    limits = discord.SessionStartLimits(
        total=1000, remaining=remaining, reset_after=1000 * seconds_left, max_concurrency=1
    )
    return pause_before_connecting(limits)


def test_a_day_of_crashes_never_uses_up_the_connections_and_never_waits_long():
    now, remaining, pauses = 0, 1000, []
    while now < DAY:
        pauses.append(pause(remaining, DAY - now))
        now, remaining = now + pauses[-1] + 2, remaining - 1
    assert remaining > 10 and max(pauses) < 200 and not any(pauses[:500])


def test_with_none_left_the_bot_waits_for_the_reset():
    assert pause(0, 5000) == 5000


async def test_one_failed_look_at_the_limits_does_not_end_a_connection():
    limits = discord.SessionStartLimits(total=1000, remaining=900, reset_after=1, max_concurrency=1)
    client = AsyncMock()
    client.fetch_session_start_limits.side_effect = [discord.GatewayNotFound(), limits]
    await pace_reconnection(client)
    assert client.fetch_session_start_limits.await_count == 2


@pytest.fixture
def allowance():
    return 1, 0.1


@pytest.fixture
async def paced(monkeypatch, allowance):
    """A client with that allowance, and when its server counted each request."""
    pacing, counted = "upstander.discord_layer.gateway.pacing", {}
    monkeypatch.setattr(f"{pacing}.request_allowance", lambda share: allowance)
    monkeypatch.setattr(f"{pacing}._SLOWEST_ANSWER", 300)
    monkeypatch.setattr("upstander.discord_layer.urgency._SECONDS", 300)

    async def count(request):
        await asyncio.sleep(0.3 * (request.match_info["name"] == "slow"))
        counted[request.match_info["name"]] = monotonic()
        return web.Response()

    app = web.Application()
    app.router.add_get("/api/{name}", count)
    hooks = request_pacing(1, AsyncMock())
    async with TestClient(TestServer(app), trace_configs=[hooks]) as client:
        yield client, counted


async def click(client):
    hurry()
    await client.get("/api/click")


async def test_a_request_that_is_held_up_does_not_arrive_with_the_next(paced):
    client, counted = paced
    await asyncio.gather(client.get("/api/slow"), client.get("/api/next"))
    assert counted["next"] >= counted["slow"] + 0.1


async def test_a_clicks_request_passes_those_that_wait(paced):
    client, counted = paced
    await asyncio.gather(*(client.get(f"/api/card{n}") for n in range(6)), click(client))
    assert list(counted).index("click") <= 2


@pytest.mark.parametrize("allowance", [(3, 10 * PATIENCE)])
async def test_a_backlog_does_not_take_every_slot_at_once(paced):
    client, counted = paced
    cards = [asyncio.create_task(client.get(f"/api/card{n}")) for n in range(6)]
    await cards[0]
    await asyncio.wait_for(click(client), PATIENCE)
    for card in cards:
        card.cancel()
    assert list(counted) == ["card0", "click"]
