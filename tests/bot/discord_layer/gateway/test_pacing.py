from unittest.mock import AsyncMock

import discord

from upstander.discord_layer.gateway.pacing import pace_reconnection, pause_before_connecting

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
