"""A click on one case of a spree, or a late click, treats the act as a whole."""

from datetime import timedelta

import pytest

from support import HARMLESS, HATE, OTHER_HATE


async def alone(server, number):
    return (await server.mod.slash(server.general, "case", number=number)).response


@pytest.mark.parametrize("number", [1, 2, 3])
async def test_undo_on_one_case_takes_back_the_whole_answer(server, number):
    await server.click(await server.spree(3), "Timeout")
    await server.click(await alone(server, number), "Undo")
    assert server.statuses == ["open"] * 3
    assert await server.timeout_left() is None and await server.strikes() == 0


async def test_undo_on_one_case_of_a_raid_spares_the_other_sanctions(server):
    first, *others = await server.raid(5, messages_each=2)
    await server.click(server.cards[0], "Timeout")
    await server.click(await alone(server, 6), "Undo")
    assert await server.timeout_left(first) is None and await server.strikes(first) == 0
    assert all([await server.timeout_left(each) for each in others])


async def test_a_sanction_from_one_case_quotes_that_case(server):
    await server.flag()
    await server.spree(1)
    picked, copy = server.chat[1], await alone(server, 2)
    await server.click(copy, "Timeout")
    assert server.chat == [] and "Timed out until" in server.text_of(copy)
    assert picked in server.inbox()[0].content


async def test_a_sanction_from_the_card_quotes_the_worst_and_clears_the_rest(server):
    await server.author.send(server.general, HARMLESS)
    question = await server.ask(await server.spree(2), "Ban")
    await server.flag()
    await server.click(question, "Yes, ban")
    assert HATE in server.inbox()[0].content
    await server.click(question, "Clear their last hour")
    assert server.chat == []


async def test_the_ladders_ban_settles_what_came_during_its_question(server):
    await server.command("policy ladder", steps="ban")
    question = await server.ask(await server.spree(1), "Confirm")
    await server.spree(1)
    await server.click(question, "Yes, ban")
    assert server.guild.get_ban(server.author) and server.chat == []


async def test_a_timeout_replaces_the_hold_of_a_later_case(server):
    await server.command("policy hold", score=0.7)
    await server.spree(1)
    await server.flag()
    await server.click(await alone(server, 1), "Timeout")
    assert await server.timeout_left() == timedelta(hours=1)
    assert "timed you out until <t:" in server.inbox()[-1].content
    assert "not applied" not in server.shown()


async def test_a_late_clearing_spares_what_was_posted_long_after_the_sanction(server):
    await server.author.send(server.general, "before")
    await server.choose(await server.flag(), "Warning")
    await server.author.send(server.general, "just after")
    await server.skip(days=2)
    await server.author.send(server.general, "days after")
    question = await server.ask(server.cards[0], "Clear their messages")
    await server.click(question, "Clear their last hour")
    assert server.chat == ["days after"]


async def test_an_edit_after_the_verdict_calls_the_moderators_back_once(server):
    server.env.backend.edit_role(server.guild.id, server.mod_role.id, {"mentionable": True})
    await server.command("policy ping", role=server.mod_role)
    message = await server.author.send(server.general, HATE)
    await server.choose(server.cards[0], "Confirm, but keep the message and give no sanction")
    path = f"/channels/{server.review.id}/messages"
    server.env.inject_error("POST", path, status=503)
    await server.author.edit(message, OTHER_HATE)
    await server.restart()
    await server.wait_for_retry()
    await server.author.edit(message, f"{OTHER_HATE} {HATE}")
    [card] = server.cards
    [call] = [each for each in server.review.history() if "more to review" in each.content]
    assert call.content.endswith(str(card.id)) and OTHER_HATE not in call.content
    *_, sent = (r for r in server.env.http_requests if (r.method, r.path) == ("POST", path))
    assert sent.json["allowed_mentions"]["roles"] == [server.mod_role.id]
