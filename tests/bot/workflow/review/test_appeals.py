"""Private notices, and the appeals that come from them."""

from datetime import timedelta

import pytest

from support import HATE


async def appeal(server, text="I was quoting someone", at=0):
    user = server.author.user
    form = await user.click(server.inbox()[at], label="Appeal")
    if not form.modal:
        return form.response.content
    return (await user.submit_modal(form, {"plea": text})).followups[0].content


@pytest.fixture
async def timed_out(server):
    await server.click(await server.flag(), "Timeout")
    return server


async def test_the_notice_quotes_the_message_and_names_no_moderator(timed_out):
    [notice] = timed_out.inbox()
    assert "timed you out until" in notice.content
    assert str(timed_out.mod.id) not in notice.content and HATE in notice.content


async def test_a_granted_appeal_lifts_the_sanction_and_the_strike(timed_out):
    server = timed_out
    await server.restart()
    assert "with the moderators" in await appeal(server)
    assert "I was quoting someone" in server.shown() and HATE in server.shown()
    assert "Appeal against case 1" in await server.command("queue")
    assert "Timeout Members" in await server.click(server.cards[1], "Grant", server.helper)
    await server.click(server.cards[1], "Grant", server.admin)
    assert await server.timeout_left() is None
    assert "Strikes in 90 days: 0" in await server.command("history", member=server.author)
    assert "Pardoned" in server.shown(0) and "granted" in server.shown(1)
    assert "withdrawn" in server.inbox()[-1].content
    assert "Nothing is waiting" in await server.command("queue")


async def test_a_denied_appeal_changes_nothing_and_cannot_be_repeated(timed_out):
    server = timed_out
    await appeal(server)
    assert "Manage Messages" in await server.click(server.cards[1], "Deny", server.guest)
    await server.click(server.cards[1], "Deny")
    assert await server.timeout_left() == timedelta(hours=1) and server.statuses == ["confirmed"]
    assert "decision stands" in server.inbox()[-1].content
    assert "already appealed" in await appeal(server)
    assert server.enabled_buttons() == []


async def test_undoing_a_case_settles_its_appeal(timed_out):
    await appeal(timed_out)
    await timed_out.click(timed_out.cards[0], "Undo")
    assert "granted" in timed_out.shown(1) and timed_out.statuses == ["open"]


async def test_a_withdrawn_sanction_cannot_be_appealed(timed_out):
    await timed_out.click(timed_out.cards[0], "Undo")
    assert "nothing to appeal" in await appeal(timed_out)


async def test_a_banned_member_is_told_first_and_can_appeal(server):
    await server.ban(await server.flag())
    writes = [r.path for r in server.env.http_requests if r.method in ("POST", "PUT")]
    inbox = f"/channels/{server.author.user.dm_channel.id}/messages"
    assert writes.index(inbox) < writes.index(f"/guilds/{server.guild.id}/bans/{server.author.id}")
    await appeal(server)
    await server.click(server.cards[1], "Grant")
    assert server.guild.get_ban(server.author) is None


async def test_a_ban_that_fails_after_its_notice_is_retracted(server):
    card = await server.flag()
    server.env.inject_error("PUT", "/guilds/*/bans/*", status=403, code=50013)
    assert "The ban failed" in await server.ban(card)
    assert ["withdrawn" in notice.content for notice in server.inbox()] == [False, True]
    assert server.statuses == ["confirmed"] and server.chat == []


async def test_a_closed_inbox_stops_no_sanction(server):
    card = await server.flag()
    inbox = f"/channels/{server.author.user.dm_channel.id}/messages"
    server.env.inject_error("POST", inbox, status=403, code=50007)
    assert await server.ban(card) is None
    assert server.guild.get_ban(server.author) and "could not be reached" in server.shown()


async def test_a_notice_sent_just_before_a_crash_is_not_sent_again(timed_out):
    timed_out.sql("UPDATE actions SET state = 'pending' WHERE kind = 'tell_sanction'")
    await timed_out.restart()
    assert len(timed_out.inbox()) == 1
    assert timed_out.sql("SELECT DISTINCT state FROM actions") == [("done",)]


async def test_notices_can_be_switched_off(server):
    await server.command("policy options", notices=False)
    await server.click(await server.flag(), "Timeout")
    assert server.inbox() == []
