"""One act is one card and one strike: a spree, a message with its edits, a post with its title."""

import asyncio
from datetime import timedelta

import discord
import pytest

from support import HARMLESS, HATE, OTHER_HATE
from upstander.discord_layer.permissions import INVITED_WITH, MODERATING, POSTING, ClickedBy
from upstander.rules.plans import Answer


async def test_a_spree_is_one_card_and_a_ban_settles_all_of_it(server):
    card = await server.spree(8)
    assert len(server.cards) == 1 and "Case 1 and 7 more" in server.shown()
    assert all(text in server.shown() for text in server.chat)
    question = await server.ask(card, "Ban")
    await server.spree(1)
    await server.click(question, "Yes, ban")
    assert server.chat == [] and server.statuses == ["confirmed"] * 9
    assert await server.strikes() == 1 and len(server.inbox()) == 1
    assert "Ban" not in server.enabled_buttons()


async def test_a_spree_ends_at_its_verdict_or_after_ten_quiet_minutes(server):
    await server.spree(1)
    await server.skip(minutes=9)
    await server.click(await server.spree(1), "Confirm")
    assert len(server.cards) == 1
    await server.spree(1)
    await server.skip(minutes=11)
    await server.spree(1)
    assert len(server.cards) == 3


async def test_every_message_of_a_long_spree_can_be_read(server):
    page = await server.ask(await server.spree(14), "All messages")
    listed = server.text_of(page)
    await server.click(page, "Next")
    assert all(text in listed + server.text_of(page) for text in server.chat)


async def test_editing_a_message_does_not_climb_the_ladder(server):
    await server.command("policy ladder", steps="warn, 1h, 1d, ban")
    message = await server.author.send(server.general, HATE)
    await server.choose(server.cards[0], "Confirm, but keep the message and give no sanction")
    for text in (f"{HATE} (edit: sorry)", OTHER_HATE):
        await server.skip(minutes=11)
        await server.author.edit(message, text)
    [card] = server.cards
    await server.click(card, "Confirm")
    assert await server.strikes() == 1 and await server.timeout_left() is None
    assert server.chat == []


async def test_a_post_and_its_title_are_one_strike(server):
    await server.command("policy ladder", steps="warn, ban")
    await server.flag(channel=await server.thread(OTHER_HATE))
    [card] = server.cards
    await server.click(card, "Confirm")
    assert server.statuses == ["confirmed"] * 2 and await server.strikes() == 1


async def test_cards_confirmed_at_once_climb_the_ladder_in_turn(server):
    await server.command("policy ladder", steps="warn, 1h, ban")
    await server.flag_distinct(3)
    review, by = server.env.bot.moderation.review, await server.member(server.mod)
    clicks = [
        review.save_answer([case], Answer(), ClickedBy(by, MODERATING), may_ban=False)
        for case in await server.store.cases.get_many([1, 2, 3])
    ]
    proposals = await asyncio.gather(*clicks)
    assert [str(each.plans[0].sanction) for each in proposals] == [
        "warning",
        "1-hour timeout",
        "ban",
    ]
    await server.wait_for_retry()
    assert server.statuses == ["confirmed", "confirmed", "open"]


async def test_a_second_undo_does_not_lift_an_earlier_ban(server):
    first, *_ = await server.flood(3)
    await server.ban((await server.mod.slash(server.general, "case", number=1)).response)
    await server.click(server.cards[0], "Timeout")
    as_the_admin_saw_it = await server.stale_copy(server.cards[0])
    await server.click(server.cards[0], "Undo")
    assert "already been undone" in await server.click(as_the_admin_saw_it, "Undo", server.admin)
    assert server.guild.get_ban(first) and server.statuses == ["confirmed", "open", "open"]


@pytest.mark.parametrize("label", ["Confirm", "Not hate", "Timeout"])
async def test_a_double_click_lands_on_nothing(server, label):
    def labels(card):
        return [(button.label, button.disabled) for button in card.components[0].children[:4]]

    before = labels(card := await server.flag())
    await server.click(card, label)
    assert labels(server.cards[0]) == [(name, True) for name, _ in before]


async def test_a_granted_appeal_pardons_the_whole_act(server):
    await server.flag()
    await server.click(await server.flag(), "Timeout")
    await server.click(await server.appeal(), "Grant")
    assert server.statuses == ["pardoned"] * 2 and await server.strikes() == 0


async def test_a_case_under_appeal_opens_as_the_appeal(server):
    await server.click(await server.spree(2), "Timeout")
    await server.appeal()
    copy = (await server.mod.slash(server.general, "case", number=2)).response
    assert "I was quoting someone" in server.text_of(copy)
    assert [each["label"] for each in copy.components[0]["components"]] == ["Grant", "Deny"]
    await server.click(copy, "Deny")
    assert "denied" in server.text_of(copy) and "decision stands" in server.inbox()[-1].content


async def test_both_sides_hear_that_another_ban_stands(server):
    cards = await server.flag_distinct(2)
    for card in cards:
        await server.ban(card)
    await server.click(cards[0], "Undo")
    for text in (server.shown(0), server.inbox()[-1].content):
        assert "still stands" in text and "withdrawn" not in text


async def test_both_sides_hear_that_a_timeout_outlasts_leaving(server):
    await server.click(card := await server.flag(), "Timeout")
    server.guild.remove_member(server.author)
    await server.click(card, "Undo")
    for text in (server.shown(), server.inbox()[-1].content):
        assert "The timeout stands" in text and "withdrawn" not in text


async def test_a_card_shows_the_present_state(server):
    card = await server.flag()
    for label in ("Timeout", "Undo"):
        await server.click(card, label)
    assert server.mod.mention in server.cards[0].content
    assert "<@" not in str(server.cards[0].embeds[0].to_dict())
    await server.ban(card)
    [actions] = [f.value for f in server.cards[0].embeds[0].fields if f.name == "Actions"]
    assert actions.splitlines() == ["Message deleted.", "Author told, and can appeal.", "Banned."]


async def test_a_reason_is_kept_with_the_message(server):
    keep = "Confirm, but keep the message and give no sanction"
    await server.choose(await server.flag(), keep, "Evidence for the report")
    assert "Reason: Evidence for the report" in server.shown() and server.inbox() == []


async def test_history_gives_a_sanctions_length_and_reason(server):
    await server.choose(await server.flag(), "4-week timeout", "Rule 3")
    history = await server.command("history", member=server.author)
    assert "4-week timeout" in history and "Reason: Rule 3" in history


async def test_the_ban_question_can_be_cancelled(server):
    question = await server.ask(await server.flag(), "Ban")
    await server.mod.click(question, label="Cancel")
    assert question.components == [] and server.statuses == ["open"]


@pytest.mark.parametrize("by_ladder", [False, True])
async def test_a_kick_follows_its_notice(server, by_ladder):
    card = await server.flag()
    if by_ladder:
        await server.command("policy ladder", steps="kick, ban")
        await server.click(card, "Confirm")
    else:
        assert "Kick Members" in await server.choose(card, "Kick", by=server.helper)
        await server.choose(card, "Kick")
    assert server.author.id not in server.env.backend.get_guild(server.guild.id).members
    assert "kicked you" in server.inbox()[0].content and "Kicked." in server.shown()


async def test_a_sanction_that_cannot_apply_never_cancels_the_delete(server):
    card = await server.flag()
    server.guild.remove_member(server.author)
    assert "has left" in await server.click(card, "Timeout")
    await server.guild.create_webhook(server.general).send(OTHER_HATE)
    assert "webhook" in await server.choose(server.cards[-1], "Ban")
    assert server.chat == [] and server.statuses == ["confirmed"] * 2


@pytest.mark.parametrize(("span", "left"), [("hour", ["a", "b", "d"]), ("day", ["a", "d"])])
async def test_a_sanction_offers_to_clear_the_last_hour_or_day(server, span, left):
    for text, pause in (("a", timedelta(days=2)), ("b", timedelta(hours=3)), ("c", timedelta())):
        await server.author.send(server.general, text)
        await server.skip(seconds=pause.total_seconds())
    await server.guest.send(server.general, "d")
    closed = server.private_channel("closed", server.author, server.bot_role)
    await server.author.send(closed, HARMLESS)
    await server.click(await server.flag(), "Timeout")
    question = await server.ask(server.cards[0], "Clear their messages")
    await server.click(question, f"Clear their last {span}")
    assert server.chat == left and len(closed.history()) == 1


async def test_a_card_says_that_its_message_was_edited_or_deleted_since(server):
    message = await server.author.send(server.general, HATE)
    await server.author.edit(message, HARMLESS)
    assert "Edited since" in server.shown() and HATE in server.shown()
    await server.author.delete(message)
    assert "Deleted since" in server.shown()
    await server.click(await server.flag(OTHER_HATE, by=server.guest), "Confirm")
    assert "since" not in server.shown()


async def test_a_locked_thread_gives_a_reason_to_act_on(server):
    card = await server.flag(channel=await server.thread())
    server.env.inject_error("DELETE", "/channels/*/messages/*", status=400, code=50083)
    await server.set_permissions(server.bot_role, POSTING | MODERATING)
    assert "Manage Threads" in await server.click(card, "Confirm")
    # To reopen a thread, SimCord asks for Manage Channels as well.
    held = INVITED_WITH | discord.Permissions(manage_channels=True)
    await server.set_permissions(server.bot_role, held)
    server.env.inject_error("DELETE", "/channels/*/messages/*", status=400, code=50083)
    assert await server.click(card, "Confirm") is None
    assert server.general.threads[0].history() == []
