"""Stay under Discord's limits on requests and on connections.

discord.py only backs off once it has been refused. Many refused requests get the host banned, and
one connection too many in a day resets the bot's token.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, nullcontext, suppress
from time import monotonic
from types import SimpleNamespace

import aiohttp
import discord

from upstander.discord_layer.urgency import is_urgent

log = logging.getLogger(__name__)

_REQUESTS_A_SECOND = 45  # of Discord's 50. The rest are for standbys that log in
_SLOWEST_ANSWER = 2  # seconds. A request that hangs must not keep its slot
_BURST_SECONDS = 0.1  # this much of the allowance may go at once, and makes up for a late timer
_EXEMPT = ("/interactions/", "/webhooks/")
_SPARE_CONNECTIONS = 20  # for shards that connect at the same moment
_RETRIES = 2


def request_allowance(share: float) -> tuple[int, float]:
    """How many requests in how many seconds, for a process with this share of the shards."""
    rate = _REQUESTS_A_SECOND * share
    return max(1, int(rate)), max(1, 1 / rate)


def request_pacing(share: float, check: Callable[[], Awaitable[None]]) -> aiohttp.TraceConfig:
    """The limit is for the whole bot. `check` may raise, just before a request leaves.

    Discord counts a request at some time before its answer, so its slot is taken until a second
    after that. Counted from their leaving, requests that were held up would arrive in a bunch.
    """
    most, seconds = request_allowance(share)
    lock, background = asyncio.Lock(), asyncio.Lock()
    free_at = [0.0] * most
    next_turn = 0.0

    @asynccontextmanager
    async def in_turn() -> AsyncIterator[None]:
        """Sent in one burst, a backlog would leave a click no slot for a whole second."""
        nonlocal next_turn
        async with background:
            if (early := next_turn - monotonic()) > 0:
                await asyncio.sleep(early)
            yield
            next_turn = max(next_turn, monotonic() - _BURST_SECONDS) + seconds / most

    async def wait(_: object, own: SimpleNamespace, start: aiohttp.TraceRequestStartParams) -> None:
        path = start.url.path
        if path.startswith("/api/") and not any(each in path for each in _EXEMPT):
            async with nullcontext() if is_urgent() else in_turn(), lock:
                while (pause := min(free_at) - monotonic()) > 0:  # noqa: ASYNC110
                    await asyncio.sleep(min(pause, seconds))  # an answer may bring it forward
                await check()
                own.slot = free_at.index(min(free_at))
                own.latest = free_at[own.slot] = monotonic() + _SLOWEST_ANSWER + seconds

    async def note_end(_: object, own: SimpleNamespace, __: object) -> None:
        if hasattr(own, "slot") and free_at[own.slot] == own.latest:
            free_at[own.slot] = min(own.latest, monotonic() + seconds)

    hooks = aiohttp.TraceConfig()
    hooks.on_request_start.append(wait)
    hooks.on_request_end.append(note_end)
    hooks.on_request_exception.append(note_end)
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
