"""Allowing and blocking terms, from the command to the card."""

import pytest

from support import HATE, OTHER_HATE
from upstander.rules.terms import MOST_TERMS


def authors(server):
    return [author for (author,) in server.sql("SELECT author_id FROM cases ORDER BY id")]


async def test_a_blocked_term_is_flagged_as_a_whole_word_in_any_disguise(server):
    await server.command("policy block", terms="Zorblat, blue moon")
    await server.guest.send(server.general, "the zorblatian sky is blue")
    assert server.cards == []
    card = await server.flag("what a ||ZOR||\u200bblаt!")
    assert "Blocked term" in server.shown() and "__**" in card.embeds[0].description
    await server.command("policy unlist", terms="blue moon")
    await server.helper.send(server.general, "once in a blue moon")
    assert len(server.cards) == 1


async def test_an_allowed_term_excuses_only_itself(server):
    await server.command("policy allow", terms=OTHER_HATE)
    await server.guest.send(server.general, f"{OTHER_HATE.title()}!")
    assert server.cards == []
    await server.flag(f"{OTHER_HATE}. {HATE}")
    assert f"{OTHER_HATE}. {HATE}" in server.shown()


async def test_an_allowed_phrase_may_hold_a_blocked_word(server):
    await server.command("policy block", terms="zorblat")
    await server.command("policy allow", terms="zorblat river")
    await server.guest.send(server.general, "we swam in the Zorblat River")
    await server.author.send(server.general, "zorblat river is for a zorblat")
    assert server.sql("SELECT author_id FROM cases") == [(server.author.id,)]


async def test_the_answer_shows_what_was_saved_and_ordinary_chat_gets_no_card(server):
    answer = await server.command("policy block", terms="(((who))), 41%, C++, 🐒")
    assert answer == "Now blocked, 4 terms: ||(((who))), 41%, c++, 🐒||"
    await server.guest.send(server.general, "who has 41 c sharp books about a monkey")
    await server.author.send(server.general, "I write c++")
    assert authors(server) == [server.author.id]
    card = await server.env.bot.moderation.lookups.case(server.guild.id, 1)
    assert card.lead.finding.term == "c++"


async def test_an_allowed_term_does_not_let_spaced_out_hate_through(server):
    await server.command("policy allow", terms="gg")
    await server.author.send(server.general, "gg " + " ".join("jewsarevermin"))
    assert len(server.cards) == 1


async def test_a_term_marked_for_deletion_deletes_only_the_members_own_words(server):
    await server.command("policy block", terms="zorblat*", delete=True)
    await server.command("policy block", terms="zorblat*, blue moon")
    kept = await server.guest.send(server.general, "a blue moon")
    await server.author.send(server.general, "a blue moon for zorblats")
    assert server.chat == [kept.content] and len(authors(server)) == 2
    await server.command("policy exempt", channel=server.review)
    await server.helper.forward(await server.mod.send(server.review, "zorblat"), server.general)
    assert len(server.chat) == 2 and authors(server)[-1] == server.helper.id


@pytest.mark.parametrize("is_category", [False, True])
async def test_a_term_can_be_allowed_in_one_place(server, is_category):
    category = server.guild.create_category("ours")
    ours = server.guild.create_text_channel("ours", category=category)
    place = category if is_category else ours
    await server.command("policy block", terms="zorblat")
    answer = await server.command("policy allow", terms=f"zorblat, {OTHER_HATE}", channel=place)
    assert place.mention in answer
    await server.restart()
    for channel in (ours, await server.thread(parent=ours)):
        await server.guest.send(channel, f"zorblat! {OTHER_HATE}")
    await server.author.send(server.general, "zorblat")
    await server.command("policy unlist", terms="zorblat", channel=place)
    await server.helper.send(ours, "zorblat")
    assert authors(server) == [server.author.id, server.helper.id]


async def test_a_long_list_can_be_uploaded_saved_and_uploaded_again(server):
    terms = [f"zorblat number {n}" for n in range(MOST_TERMS - 1)] + ['a "quoted", one']
    listed = "\r\n".join([*terms[:-1], '"a ""quoted"", one"']).encode("utf-8-sig")
    assert "1,000 terms" in await server.command("policy block", file=("list.txt", listed))
    await server.author.send(server.general, "Zorblat number 998")
    assert len(server.cards) == 1
    [saved] = (await server.admin.slash(server.general, "settings")).followups[-1].attachments
    again = await server.command("policy block", file=(saved.filename, await saved.read()))
    assert "Nothing changed" in again


async def test_a_list_can_be_pasted_by_admins(server):
    offer = (await server.admin.slash(server.general, "policy block", delete=True)).response
    form = await server.admin.click(offer, label="Paste a list")
    await server.admin.submit_modal(form, {"terms": "blue moon\nzorblat\n"})
    await server.author.send(server.general, "zorblat")
    assert server.chat == [] and len(server.cards) == 1


async def test_terms_from_format_3_still_match_and_admins_hear_once_which_to_check(server):
    stored = {"blocked_terms": ["c", "monkey", "कम न", "zorblat"], "allowed_terms": ["blue moon"]}
    server.sql("UPDATE guilds SET policy = ?", server.store.guilds._cipher.seal(stored))
    for _ in range(2):
        await server.restart()
        await server.wait_for_retry()
    [notice] = server.review.history()
    assert "Blocked: ||c, monkey, कम न||" in notice.content and "Allowed" not in notice.content
    for number, text in enumerate(["🐒", "कमीना", "ZORBLAT"], start=1):
        await server.author.send(server.general, text)
        assert len(authors(server)) == number
    assert "No longer blocked: ||c||" in await server.command("policy unlist", terms="c++")
