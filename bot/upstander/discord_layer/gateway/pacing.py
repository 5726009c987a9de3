"""Stay under Discord's limits on requests and on connections.

discord.py only backs off once it has been refused. Many refused requests get the host banned, and
one connection too many in a day resets the bot's token.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from time import monotonic

import aiohttp
import discord

log = logging.getLogger(__name__)

_REQUESTS_A_SECOND = 45  # of Discord's 50, since requests do not arrive as evenly as they leave
_EXEMPT = ("/interactions/", "/webhooks/")
_SPARE_CONNECTIONS = 20  # for shards that connect at the same moment
_RETRIES = 2


def request_allowance(share: float) -> tuple[int, float]:
    """How many requests in how many seconds, for a process with this share of the shards."""
    rate = _REQUESTS_A_SECOND * share
    return max(1, int(rate)), max(1, 1 / rate)


def request_pacing(share: float, check: Callable[[], Awaitable[None]]) -> aiohttp.TraceConfig:
    """The limit is for the whole bot. `check` may raise, just before a request leaves."""
    most, seconds = request_allowance(share)
    lock, sent = asyncio.Lock(), deque[float](maxlen=most)

    async def wait(_: object, __: object, request: aiohttp.TraceRequestStartParams) -> None:
        path = request.url.path
        if path.startswith("/api/") and not any(each in path for each in _EXEMPT):
            async with lock:
                if len(sent) == most:
                    await asyncio.sleep(sent[0] + seconds - monotonic())
                await check()
                sent.append(monotonic())

    hooks = aiohttp.TraceConfig()
    hooks.on_request_start.append(wait)
    return hooks


def pause_before_connecting(limits: discord.SessionStartLimits) -> float:
    """Seconds. Once half of the day's connections are used, the rest are spread over the day."""
    if limits.remaining > limits.total / 2:
        return 0
    return limits.reset_after / 1000 / max(1, limits.remaining - _SPARE_CONNECTIONS)


async def pace_start(client: discord.AutoShardedClient) -> None:
    """Discord keeps the count, so it holds across crashes, hosts and a full disk."""
    await _wait(await _session_limits(client))


async def pace_reconnection(client: discord.AutoShardedClient) -> None:
    """discord.py cuts a long wait short and asks again, so only the last few are held back."""
    limits = await _session_limits(client)
    if limits.remaining <= _SPARE_CONNECTIONS:
        await _wait(limits)


async def _session_limits(client: discord.AutoShardedClient) -> discord.SessionStartLimits:
    """discord.py does not retry a 503, which would cost a whole new start or connection."""
    for _ in range(_RETRIES):
        with suppress(discord.GatewayNotFound):
            return await client.fetch_session_start_limits()
        await asyncio.sleep(1)
    return await client.fetch_session_start_limits()


async def _wait(limits: discord.SessionStartLimits) -> None:
    if pause := pause_before_connecting(limits):
        log.warning(
            "The bot keeps reconnecting, and has %d of its %d daily connections left. "
            "Waiting %.0f seconds, so that Discord does not reset its token.",
            limits.remaining,
            limits.total,
            pause,
        )
        await asyncio.sleep(pause)
