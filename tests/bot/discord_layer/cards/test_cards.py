"""What a card shows, and to whom."""

import re

import discord

from support import HARMLESS, HATE, OTHER_HATE


async def test_the_deciding_words_are_marked(server, classifier):
    card = await server.flag()
    marked = " ".join(re.findall(r"__\*\*(.+?)\*\*__", card.embeds[0].description))
    assert marked.split() == classifier.explain(HATE).words
    await server.click(card, "Not hate")
    assert server.cards[0].embeds[0].description == card.embeds[0].description


async def test_the_message_that_was_answered_is_shown_but_not_stored(server):
    question = await server.guest.send(server.general, HARMLESS)
    await server.author.send(server.general, HATE, reply_to=question)
    assert f"In reply to: > {HARMLESS}" in server.shown()
    assert HARMLESS not in repr(await server.store.cases.get(1))
    await server.click(server.cards[0], "Confirm")
    assert HARMLESS not in server.shown()


async def test_earlier_confirmed_cases_are_counted_for_this_server_only(server, other_server):
    other_server.author = other_server.guild.add_member(server.author.user)
    await other_server.click(await other_server.flag(), "Confirm")
    first, second = await server.flag_distinct(2)
    assert "Confirmed before: None" in server.shown()
    await server.click(first, "Confirm")
    await server.click(second, "Not hate")
    await server.flag()
    assert "Confirmed before: 1 (case 1)" in server.shown()


async def test_text_can_be_put_behind_a_spoiler_that_it_cannot_break(server):
    await server.command("policy options", spoilers=True)
    card = await server.flag(f"{HATE} || x")
    assert re.fullmatch(r"> \|\|[^|]+\\\|\\\|[^|]+\|\|", card.embeds[0].description)


async def test_dismissed_text_gets_no_new_card_until_that_is_undone(server, other_server):
    card = await server.flag()
    await server.click(card, "Not hate")
    await server.author.send(server.general, f"**{HATE.upper()}**")
    assert len(server.cards) == 1
    await other_server.flag()
    await server.skip(hours=1)
    await server.click(card, "Undo")
    await server.author.send(server.general, HATE)
    assert len(server.cards) == 2 and len(other_server.cards) == 1


async def test_dismissing_a_forward_does_not_excuse_saying_it(server):
    elsewhere = server.guild.create_text_channel("elsewhere")
    await server.command("policy exempt", channel=elsewhere)
    await server.guest.forward(await server.author.send(elsewhere, HATE), server.general)
    await server.click(server.cards[0], "Not hate")
    await server.flag()
    assert server.statuses == ["dismissed", "open"]


async def test_posted_cards_lose_their_text_when_more_people_can_read_them(server):
    lounge = server.private_channel("lounge", *server.readers, server.author, server.bot_role)
    await server.click(await server.flag(channel=lounge), "Not hate")
    await server.flag(OTHER_HATE)
    assert HATE in server.shown(0)
    newcomers = server.guild.create_role("Newcomers")
    review = server.env.bot.get_channel(server.review.id)
    overwrite = review.overwrites_for(discord.Object(server.guest_role.id))
    allow, deny = overwrite.pair()
    stored = server.env.backend.get_channel(server.review.id).overwrites[0]
    server.env.backend.set_overwrite(
        review.id, type(stored)(newcomers.id, 0, allow.value, deny.value)
    )
    await server.env.settle()
    assert HATE not in server.shown(0) and OTHER_HATE in server.shown(1)
    server.env.backend.edit_channel(server.review.id, {"overwrites": []})
    await server.env.settle()
    assert OTHER_HATE not in server.shown(1)


async def test_a_role_that_all_moderators_hold_opens_its_channels_to_cards(server):
    verified = server.guild.create_role("Verified")
    lounge = server.private_channel("lounge", verified, server.bot_role)
    member = server.join("member", verified)
    await server.flag(by=member, channel=lounge)
    assert HATE not in server.shown()
    await server.command("policy readers", role=verified)
    server.end_sprees()
    await server.flag(OTHER_HATE, by=member, channel=lounge)
    assert OTHER_HATE in server.shown()
    await server.command("policy readers")
    assert OTHER_HATE not in server.shown()


async def test_hidden_text_stays_hidden_in_every_list(server):
    staff = server.private_channel("staff", server.admin_role, server.author, server.bot_role)
    question = await server.admin.send(staff, HARMLESS)
    await server.author.send(staff, HATE, reply_to=question)
    assert HARMLESS not in server.shown()
    for name, options in {
        "queue": {},
        "case": {"number": 1},
        "history": {"member": server.author},
    }.items():
        assert HATE not in await server.command(name, server.mod, **options)
        assert HATE in await server.command(name, server.admin, **options)
    assert HARMLESS not in await server.command("case", server.mod, number=1)
