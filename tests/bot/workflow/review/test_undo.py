"""Undo reverses what we did, and never what someone else did."""

from datetime import timedelta

import discord

from support import OTHER_HATE


async def time_out_by_hand(server, **length):
    await (await server.member(server.author)).timeout(server.env.now() + timedelta(**length))


async def test_undo_reverses_the_verdict_the_strike_and_the_timeout(server):
    card = await server.flag()
    await server.click(card, "Timeout")
    await server.restart()
    assert await server.click(card, "Undo", server.admin) is None
    assert server.verdicts == [] and server.statuses == ["open"]
    assert await server.timeout_left() is None
    assert "Strikes in 90 days: 0" in await server.command("history", member=server.author)
    assert "withdrawn" in server.inbox()[-1].content
    assert f"undone by {server.admin.mention}" in server.shown()
    assert "Message deleted" in server.shown() and "Timed out" not in server.shown()
    assert "Timeout lifted." in server.shown()
    await server.click(card, "Not hate")
    assert server.verdicts == [("not_hate", server.mod.id)]
    assert "Timeout lifted." not in server.shown()


async def test_a_case_can_be_sanctioned_again_after_an_undo(server):
    card = await server.flag()
    for label in ("Timeout", "Undo", "Timeout"):
        await server.click(card, label)
    assert await server.timeout_left() == timedelta(hours=1)
    await server.click(card, "Undo")
    assert await server.timeout_left() is None


async def test_someone_elses_later_timeout_stands(server):
    card = await server.flag()
    await server.click(card, "Timeout")
    await time_out_by_hand(server, days=1)
    await server.click(card, "Undo")
    assert await server.timeout_left() == timedelta(days=1) and server.statuses == ["open"]


async def test_someone_elses_shorter_timeout_comes_back(server):
    card = await server.flag()
    await time_out_by_hand(server, minutes=10)
    await server.click(card, "Timeout")
    await server.click(card, "Undo")
    assert await server.timeout_left() == timedelta(minutes=10)


async def test_another_cases_timeout_stands(server):
    first, second = await server.flag_distinct(2)
    await server.choose(first, "1-day timeout")
    await server.click(second, "Timeout")
    await server.click(first, "Undo")
    assert await server.timeout_left() == timedelta(hours=1)


async def test_undo_lifts_our_ban(server):
    card = await server.flag()
    await server.ban(card)
    await server.click(card, "Undo")
    assert server.guild.get_ban(server.author) is None and server.statuses == ["open"]


async def test_someone_elses_ban_stands_whether_it_came_first_or_later(server):
    first, second = await server.flag(), await server.flag(OTHER_HATE, by=server.guest)
    server.env.backend.apply_ban(server.guild.id, server.author.id, "spam")
    for card in (first, second):
        await server.ban(card)
    server.env.backend.remove_ban(server.guild.id, server.guest.id)
    server.env.backend.apply_ban(server.guild.id, server.guest.id, None)
    for card in (first, second):
        await server.click(card, "Undo")
    assert server.guild.get_ban(server.author)["reason"] == "spam"
    assert server.guild.get_ban(server.guest) and server.statuses == ["open", "open"]


async def test_a_ban_for_two_cases_lasts_until_both_are_undone(server):
    cards = await server.flag_distinct(2)
    for card in cards:
        await server.ban(card)
    await server.click(cards[0], "Undo")
    assert server.guild.get_ban(server.author)
    await server.click(cards[1], "Undo")
    assert server.guild.get_ban(server.author) is None


async def test_undo_needs_what_the_sanction_needed(server):
    card = await server.flag(by=server.helper)
    await server.click(card, "Timeout")
    assert "Manage Messages" in await server.click(card, "Undo", server.guest)
    await server.set_permissions(server.mod_role, discord.Permissions(manage_messages=True))
    assert "Timeout Members" in await server.click(card, "Undo")
    assert server.statuses == ["confirmed"]


async def test_a_refused_unban_keeps_the_verdict_and_can_be_tried_again(server):
    card = await server.flag()
    await server.ban(card)
    server.env.inject_error("DELETE", "/guilds/*/bans/*", status=403, code=50013)
    assert "the verdict stands" in await server.click(card, "Undo")
    assert server.statuses == ["confirmed"] and "Unban failed" in server.shown()
    await server.click(card, "Undo")
    assert server.statuses == ["open"] and server.guild.get_ban(server.author) is None


async def test_a_verdict_and_a_button_from_before_answers_had_ids_can_be_undone(server):
    await server.click(await server.flag(), "Timeout")
    server.sql("UPDATE cases SET answer_id = NULL")
    [(token,)] = server.sql("SELECT token FROM cards")
    view = discord.ui.View().add_item(
        discord.ui.Button(label="Undo", custom_id=f"upstander:undo:{token}:1-1")
    )
    view.stop()
    await server.click(await server.env.bot.get_channel(server.review.id).send(view=view), "Undo")
    assert server.statuses == ["open"] and await server.timeout_left() is None
