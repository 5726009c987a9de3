"""What a verdict means for the same text later, and what the bot does before one."""

from datetime import timedelta

import pytest

from support import HARMLESS, HATE, OTHER_HATE


async def judge_from_menu(server, message, label):
    copy = (await server.mod.context_menu(server.general, "Report to moderators", message)).response
    await server.click(copy, label)


async def test_a_dismissal_covers_its_author_and_then_everyone_as_check_predicts(server):
    await server.click(await server.flag(), "Not hate")
    await server.flag()
    assert "no card" in await server.command("check", text=HATE, member=server.author)
    assert "would get a card, except" in await server.command("check", text=HATE)
    await server.click(await server.flag(by=server.guest), "Not hate")
    await server.flag(by=server.helper)
    assert server.statuses == ["dismissed"] * 2
    assert "no card" in await server.command("check", text=HATE)


async def test_check_knows_of_exemptions(server):
    await server.command("policy exempt", role=server.guest_role)
    assert "exempt" in await server.command("check", text=HATE, member=server.guest)
    await server.command("policy exempt", channel=server.general)
    assert "no card" in await server.command("check", text=HATE)


async def test_reports_of_a_dismissed_message_reach_the_moderators_once(server):
    message = await server.author.send(server.general, HATE)
    await server.click(server.cards[0], "Not hate")
    for n in range(3):
        await server.report(message, by=server.join(f"reporter{n}"))
    assert len(server.cards) == 2 and "Reported by: 3 members" in server.shown()
    await server.click(server.cards[1], "Not hate")
    await server.report(message)
    assert server.statuses == ["dismissed"] * 2


async def test_a_moderator_settles_any_number_of_messages_from_their_menu(server):
    for n in range(7):
        message = await server.author.send(server.general, f"{HARMLESS} {n}")
        await judge_from_menu(server, message, "Confirm")
    assert server.statuses == ["confirmed"] * 7 and server.chat == []
    own = await server.admin.send(server.general, HATE)
    assert "Thank you" in await server.report(own, by=server.admin)


async def test_a_repeat_of_confirmed_text_gets_a_card_whatever_its_score(server):
    await judge_from_menu(server, await server.author.send(server.general, HARMLESS), "Confirm")
    await server.restart()
    assert "as a repeat" in await server.command("check", text=HARMLESS)
    await server.guest.send(server.general, HARMLESS.upper())
    assert "Repeat of confirmed hate" in server.shown() and len(server.chat) == 1
    await server.click(server.cards[0], "Undo")
    await server.helper.send(server.general, HARMLESS)
    assert len(server.statuses) == 2


@pytest.mark.parametrize("beside", ["reply", "link", "file"])
async def test_harmless_words_confirmed_for_what_came_with_them_are_no_repeat(server, beside):
    parent = await server.guest.send(server.general, "good morning")
    extras = {"reply": {"reply_to": parent}, "file": {"attachments": [("a.bin", b"x")]}}
    text = HARMLESS + (" https://example.org/a.gif" if beside == "link" else "")
    message = await server.author.send(server.general, text, **extras.get(beside, {}))
    await judge_from_menu(server, message, "Confirm")
    await server.guest.send(server.general, HARMLESS)
    assert server.statuses == ["confirmed"]


async def test_copies_are_removed_for_an_hour_but_not_quotations(server):
    await server.click(await server.flag(), "Confirm")
    await server.click(await server.ask(server.cards[0], "Remove copies"), "Yes")
    await server.flag(by=server.guest)
    await server.flag(f"> {HATE}", by=server.helper)
    assert server.chat == [f"> {HATE}"] and HATE in server.inbox(server.guest)[0].content
    await server.skip(minutes=61)
    await server.flag(by=server.guest)
    assert server.chat == [f"> {HATE}", HATE]


async def test_the_author_of_an_automatic_deletion_is_told_and_gets_their_text_back(server):
    await server.command("threshold set", flag=0.6, delete=0.6)
    await server.flag()
    await server.flag(OTHER_HATE)
    [told] = server.inbox()
    assert "I deleted" in told.content and HATE in told.content and server.chat == []
    await server.click(server.cards[0], "Not hate")
    cleared = server.inbox()[1:]
    assert ["found no hate" in each.content for each in cleared] == [True, True]
    assert [each.attachments[0].size for each in cleared] == [len(HATE), len(OTHER_HATE)]


@pytest.mark.parametrize(
    ("label", "left"), [("Not hate", None), ("Confirm", None), ("Timeout", timedelta(hours=1))]
)
async def test_a_hold_lasts_until_a_moderator_has_looked(server, label, left):
    await server.command("policy hold", score=0.7)
    assert "its author held" in await server.command("check", text=HATE)
    card = await server.flag()
    assert await server.timeout_left() == timedelta(days=7) and server.chat == [HATE]
    assert "until a moderator has looked" in server.inbox()[0].content
    await server.restart()
    assert await server.click(card, label) is None
    assert await server.timeout_left() == left


async def test_a_forward_or_an_objection_is_never_held(server):
    elsewhere = server.guild.create_text_channel("elsewhere")
    await server.command("policy exempt", channel=elsewhere)
    await server.command("policy block", terms="immigrants")
    await server.command("policy hold", score=0.7)
    await server.guest.forward(await server.author.send(elsewhere, HATE), server.general)
    await server.flag(f"mods, someone said {HATE}")
    assert len(server.statuses) == 2 and server.sql("SELECT * FROM actions") == []


async def test_the_card_and_check_explain_a_code_and_name_a_term_unless_hidden(server):
    text = "another dindu zorblat"
    await server.command("policy block", terms="zorblat")
    await server.flag(text)
    for shown in (server.shown(), await server.command("check", text=text)):
        assert "Coded language: dindu: " in shown and "Blocked term: zorblat" in shown
    staff = server.private_channel("staff", server.guest, server.bot_role)
    await server.flag("dindus, zorblat and so on", by=server.guest, channel=staff)
    assert "dindu" not in server.shown() and "zorblat" not in server.shown()
