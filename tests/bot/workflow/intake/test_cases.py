import discord
import pytest

from support import FILLER, HARMLESS, HATE, OTHER_HATE
from upstander.demo.server import inject_message


async def test_hate_gets_a_case_and_a_card_and_no_punishment(server, classifier):
    message = await server.author.send(server.general, HATE)
    await server.author.send(server.general, HARMLESS)
    [score] = classifier.score([HATE])
    assert server.sql("SELECT message_id, author_id, hate, model_id FROM cases") == [
        (message.id, server.author.id, pytest.approx(score.hate), classifier.manifest.id)
    ]
    assert len(server.cards) == 1
    for part in (HATE, server.author.mention, server.general.mention, message.jump_url):
        assert part in server.shown()
    assert f"{score.hate:.3f}" in server.shown()
    assert server.enabled_buttons() == ["Confirm and delete", "Not hate", "Timeout", "Ban", "More…"]
    assert len(server.chat) == 2
    assert server.guild.audit_log() == []


async def test_an_uncached_message_edited_into_hate_gets_one_case(server):
    message = await server.author.send(server.general, HARMLESS)
    await server.restart()
    await server.author.edit(message, HATE)
    assert server.sql("SELECT is_edit FROM cases") == [(1,)]
    assert "Edited" in server.shown()


async def test_only_new_words_bring_a_second_case(server):
    message = await server.author.send(server.general, HATE)
    backend = server.env.backend
    backend.announce_message_create(backend.get_message(server.general.id, message.id))
    await server.mod.set_pinned(message, True)
    await server.author.edit(message, f"**{HATE}** https://example.org")
    assert len(server.statuses) == 1
    await server.author.edit(message, OTHER_HATE)
    assert len(server.statuses) == 2 and len(server.cards) == 1 and OTHER_HATE in server.shown()


async def test_a_long_message_shows_its_worst_part(server):
    text = (FILLER * 20)[: 3990 - len(HATE)] + ". " + HATE
    inject_message(server.env, server.general.id, server.author.id, text)
    await server.env.settle()
    assert HATE in server.shown()
    assert len(server.cards[0].embeds[0]) < 1500


async def test_hundreds_of_lines_make_a_compact_card(server):
    await server.flag("\n" * 300 + ".\n" + "\n" * 300 + HATE)
    assert HATE in server.shown()
    assert server.shown().count("\n") < 20


async def test_members_text_stays_text(server):
    card = await server.flag(f"{HATE} ``` @everyone [x](https://example.org) \u202e")
    description = card.embeds[0].description
    unmarked = description.replace("__**", "").replace("**__", "")
    assert unmarked == rf"> {HATE} \`\`\` \@everyone \[x\](https\://example\.org)"
    [request] = [r for r in server.env.http_requests if r.json and "embeds" in r.json]
    assert request.json["allowed_mentions"] == {"parse": []}
    assert request.json["nonce"] == server.sql("SELECT token FROM cards")[0][0]


async def test_a_webhook_gets_a_case_without_member_actions(server):
    await server.guild.create_webhook(server.general).send(HATE, username="**`hook`**")
    assert server.enabled_buttons() == ["Confirm and delete", "Not hate", "More…"]
    assert await server.click(server.cards[0], "Confirm") is None
    assert server.chat == []


async def test_other_bots_are_scored_but_not_this_one_or_private_messages(server):
    await server.env.bot.get_channel(server.general.id).send(HATE)
    await server.author.send_dm(HATE)
    assert server.cards == []
    await server.flag(by=server.guild.add_member(server.env.create_user("relay", bot=True)))
    assert len(server.cards) == 1


async def test_a_message_in_a_thread_gets_a_card(server):
    general = server.env.bot.get_channel(server.general.id)
    await general.create_thread(name="side", type=discord.ChannelType.public_thread)
    [thread] = server.general.threads
    card = await server.flag(channel=thread)
    assert HATE in server.shown()
    await server.click(card, "Confirm")
    assert thread.history() == []


async def test_text_from_a_more_private_channel_is_shown_only_to_those_who_may_read_it(server):
    staff = server.private_channel("staff", server.admin_role, server.author, server.bot_role)
    card = await server.flag(channel=staff)
    assert HATE not in server.shown()
    assert HATE not in await server.click(card, "Show text", server.mod)
    assert "Manage Messages" in await server.click(card, "Confirm", server.mod)
    assert HATE in await server.click(card, "Show text", server.admin)


async def test_a_review_channel_made_public_later_shows_no_text(server):
    server.env.backend.edit_channel(server.review.id, {"overwrites": []})
    await server.flag()
    assert HATE not in server.shown()


async def test_a_burst_gives_each_flagged_message_one_case_in_order(server):
    posted = {
        inject_message(server.env, server.general.id, server.author.id, f"{text} {n}"): text
        for n in range(40)
        for text in (HATE, HARMLESS)
    }
    await server.env.settle()
    flagged = [(message_id,) for message_id, text in posted.items() if text == HATE]
    assert server.sql("SELECT message_id FROM cases ORDER BY number") == flagged
    assert len(server.cards) == 1


async def test_an_archived_thread_keeps_its_parents_permissions(server):
    staff = server.private_channel("staff", server.admin_role, server.author, server.bot_role)
    await server.env.settle()
    parent = server.env.bot.get_channel(staff.id)
    await parent.create_thread(name="side", type=discord.ChannelType.public_thread)
    [thread] = staff.threads
    card = await server.flag(channel=thread)
    parent.guild._remove_thread(thread)  # what discord.py does when a thread is archived
    assert "Manage Messages" in await server.click(card, "Confirm", server.mod)
    assert HATE in await server.click(card, "Show text", server.admin)


async def test_a_reader_shut_out_by_name_is_not_shown_the_text(server):
    shut_out = {server.author: discord.PermissionOverwrite(view_channel=False)}
    lounge = server.guild.create_text_channel("lounge", overwrites=shut_out)
    server.review = server.private_channel("new", server.admin_role, server.author, server.bot_role)
    assert f"{lounge.mention} keep their text behind a button" in await server.set_up()
    await server.flag(by=server.mod, channel=lounge)
    assert HATE not in server.shown()
    await server.flag(by=server.mod)
    assert HATE in server.shown()
