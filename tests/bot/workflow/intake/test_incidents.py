"""A flood is one card."""

import pytest

from support import HATE, OTHER_HATE
from upstander.rules.actions import MOST_NOTICES


async def test_fifty_accounts_make_one_incident_one_ping_and_one_bulk_action(server):
    server.env.backend.edit_role(server.guild.id, server.mod_role.id, {"mentionable": True})
    await server.command("policy ping", role=server.mod_role)
    raiders = await server.flood(50)
    [card] = server.cards
    assert "Incident of 50 cases" in server.shown() and "50 accounts" in server.shown()
    pings = [
        request.json["allowed_mentions"]["roles"]
        for request in server.env.http_requests
        if isinstance(request.json, dict) and request.json.get("allowed_mentions", {}).get("roles")
    ]
    assert pings == [[server.mod_role.id]]
    await server.ban(card)
    assert all(map(server.guild.get_ban, raiders)) and server.chat == []
    assert "Banned × 50" in server.shown()
    assert sum(len(server.inbox(raider)) for raider in raiders) == MOST_NOTICES
    await server.click(card, "Undo")
    assert not any(map(server.guild.get_ban, raiders))


async def test_other_hate_and_a_later_flood_get_their_own_cards(server):
    await server.flood(2)
    await server.flag(OTHER_HATE, by=server.guest)
    await server.restart()
    await server.flag(HATE.upper())
    assert len(server.cards) == 2
    await server.skip(minutes=11)
    await server.flag()
    assert len(server.cards) == 3


async def test_a_click_does_not_reach_those_who_joined_after_it(server):
    raiders = await server.flood(3)
    [question] = (await server.mod.click(server.cards[0], label="Ban")).followups
    await server.flag()
    await server.click(question, "Yes, ban")
    assert all(map(server.guild.get_ban, raiders)) and not server.guild.get_ban(server.author)
    assert "3 confirmed, 1 open" in server.shown() and "Ban" in server.enabled_buttons()


async def test_one_who_quotes_the_flood_is_shown_and_can_be_judged_alone(server):
    await server.flood(3)
    await server.guest.send(server.general, f"{HATE} huh")
    assert f"Case 4: {HATE} huh" in server.shown()
    alone = (await server.mod.slash(server.general, "case", number=4)).response
    await server.click(alone, "Not hate")
    assert "Not hate" in alone.embeds[0].title
    await server.click(server.cards[0], "Timeout")
    assert server.statuses == ["confirmed"] * 3 + ["dismissed"]
    assert await server.timeout_left(server.guest) is None


async def test_a_bulk_action_leaves_open_what_the_moderator_may_not_do(server):
    await server.flood(2)
    await server.flag(by=server.admin)
    await server.flag(by=server.mod)
    answer = await server.click(server.cards[0], "Timeout")
    assert "below yours" in answer and "your own case" in answer
    assert server.statuses == ["confirmed", "confirmed", "open", "open"]


async def test_one_authors_flood_is_one_strike_and_one_sanction(server):
    await server.command("policy ladder", steps="warn, ban")
    for n in range(3):
        await server.flag(f"{HATE} {n}")
    await server.click(server.cards[0], "Confirm")
    assert len(server.inbox()) == 1 and server.chat == []
    assert "Strikes in 90 days: 1" in await server.command("history", member=server.author)


async def test_a_bulk_action_cut_short_by_an_outage_is_finished_later(server):
    raiders = await server.flood(4)
    server.env.inject_error("PUT", "/guilds/*/bans/*", status=503)
    assert "saved" in await server.ban(server.cards[0])
    await server.restart()
    assert all(map(server.guild.get_ban, raiders)) and server.statuses == ["confirmed"] * 4
    assert [len(server.inbox(raider)) for raider in raiders] == [1] * 4


async def test_a_wording_from_a_private_channel_is_not_shown(server):
    staff = server.private_channel("staff", server.author, server.bot_role)
    await server.flag(by=server.guest)
    await server.flag(f"{HATE} asap", channel=staff)
    assert "Incident of 2" in server.shown() and "asap" not in server.shown()
    assert "asap" not in await server.click(server.cards[0], "Show text")


@pytest.mark.parametrize(
    "objection", ["> {}\nwow", '"{}" wow', "`{}`", "mods, {}", "{} <@&1234567890123456789>"]
)
async def test_one_who_quotes_a_flood_to_report_it_is_not_part_of_it(server, objection):
    await server.command("policy block", terms="immigrants")  # so that any model flags both
    raiders = await server.flood(3)
    await server.guest.send(server.general, objection.format(HATE))
    await server.ban(server.cards[0])
    assert all(map(server.guild.get_ban, raiders)) and not server.guild.get_ban(server.guest)


async def test_undo_takes_back_only_the_latest_answer_on_an_incident(server):
    await server.flood(3)
    alone = (await server.helper.slash(server.general, "case", number=2)).response
    await server.click(alone, "Not hate", server.helper)
    server.jump(seconds=5)
    await server.click(server.cards[0], "Timeout")
    await server.click(server.cards[0], "Undo")
    assert server.statuses == ["open", "dismissed", "open"]


async def test_everyone_in_a_large_bulk_timeout_is_told_a_few_at_a_time(server):
    raiders = await server.flood(MOST_NOTICES + 3)
    assert await server.click(server.cards[0], "Timeout") is None
    assert set(server.statuses) == {"confirmed"} and server.chat == []
    assert sum(len(server.inbox(raider)) for raider in raiders) == MOST_NOTICES
    await server.restart()
    await server.wait_for_retry()
    assert [len(server.inbox(raider)) for raider in raiders] == [1] * len(raiders)
    assert (await raiders[-1].user.click(server.inbox(raiders[-1])[0], label="Appeal")).modal


async def test_warnings_are_paced_too_and_one_undone_in_time_is_never_sent(server):
    raiders = await server.flood(MOST_NOTICES + 1)
    await server.choose(server.cards[0], "Warning")
    assert await server.click(server.cards[0], "Undo") is None
    await server.wait_for_retry()
    assert set(server.statuses) == {"open"} and server.inbox(raiders[-1]) == []


async def test_a_click_that_crosses_an_edit_of_the_card_still_counts(server, monkeypatch):
    await server.flood(2)
    seen = server.cards[0].components[0].children[0].custom_id
    await server.flag()
    parsers = server.env.bot._connection.parsers
    parse = parsers["INTERACTION_CREATE"]

    def as_clicked_before_the_edit(event):
        event["data"]["custom_id"] = seen
        parse(event)

    monkeypatch.setitem(parsers, "INTERACTION_CREATE", as_clicked_before_the_edit)
    await server.click(server.cards[0], "Confirm")
    assert server.statuses == ["confirmed", "confirmed", "open"]


async def test_an_incident_says_that_confirm_follows_the_ladder(server):
    await server.command("policy ladder", steps="1d")
    await server.flood(2)
    assert "ladder" in server.shown()
