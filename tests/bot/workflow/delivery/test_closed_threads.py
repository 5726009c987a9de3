"""A message in a thread that is archived and locked is deleted, or the card says what to do."""

import discord
import pytest

from upstander.discord_layer.permissions import INVITED_WITH


@pytest.fixture
async def thread(server):
    thread = await server.thread()
    await server.flag(channel=thread)
    server.env.inject_error("DELETE", f"/channels/{thread.id}/messages/*", status=400, code=50083)
    return thread


async def test_the_thread_is_opened_for_the_delete_and_archived_again(server, thread):
    # SimCord asks for this to edit a thread, where Discord asks for Manage Threads.
    editing = discord.Permissions(manage_channels=True)
    await server.set_permissions(server.bot_role, INVITED_WITH | editing)
    await server.click(server.cards[0], "Confirm")
    assert thread.history() == []
    assert server.env.backend.get_channel(thread.id).thread_metadata.archived


async def test_a_thread_that_the_bot_may_not_open_is_named_with_the_way_out(server, thread):
    server.env.inject_error("PATCH", f"/channels/{thread.id}", status=403, code=50013)
    await server.click(server.cards[0], "Confirm")
    assert "Manage Threads" in server.shown() and len(thread.history()) == 1
