"""A raid is one card, one ping and one click."""

from datetime import timedelta

import discord
import pytest

from upstander.discord_layer.permissions import INVITED_WITH
from upstander.rules.actions import MOST_NOTICES
from upstander.rules.plans import plan_undo

TIMEOUT_MEMBERS = discord.Permissions(moderate_members=True)


def requests(server, method, part):
    return [r for r in server.env.http_requests if r.method == method and part in r.path]


async def test_varied_messages_make_one_card_and_one_ping_and_spare_bystanders(server):
    server.env.backend.edit_role(server.guild.id, server.mod_role.id, {"mentionable": True})
    await server.command("policy ping", role=server.mod_role)
    raiders = await server.raid(7, messages_each=2)
    [card] = server.cards
    assert "Possible raid" in server.shown() and "7 accounts" in server.shown()
    posts = requests(server, "POST", f"/channels/{server.review.id}/messages")
    assert sum(bool(r.json["allowed_mentions"].get("roles")) for r in posts) == 1
    regular, quiet = server.join_long_ago("regular"), server.join("quiet")
    objectors = [server.join(f"objector{n}") for n in range(2)]
    said = [server.chat[0], "hello", "mods, they post zorblat", "stop saying zorblat"]
    for member, text in zip([regular, quiet, *objectors], said, strict=True):
        await member.send(server.general, text)
    assert len(server.cards) == 3 and "may be objecting" in server.shown()
    await server.ban(card)
    assert all(map(server.guild.get_ban, raiders)) and server.chat == said
    assert not any(map(server.guild.get_ban, [regular, quiet, *objectors]))


async def test_a_newcomer_who_denies_the_raids_words_is_not_part_of_it(server):
    first, *_ = await server.raid(5)
    await first.send(server.general, "all those people are zorblat and belong far away")
    await server.guest.send(server.general, "all those people are not zorblat and belong far away")
    await server.click(server.cards[0], "Timeout")
    assert await server.timeout_left(server.guest) is None


async def test_newcomers_who_echo_answer_or_deny_the_raid_are_not_part_of_it(server):
    first, *_ = await server.raid(5)
    attack = await first.send(server.general, "those people are zorblat and belong far away")
    objections = [
        "those people aren't zorblat",
        "those people are zorblat?? get help",
        "nobody should say those people are zorblat",
        "I can't believe people think they are zorblat",
        "ban whoever typed zorblat",
        "those people are zorblat - this is pure hate",
    ]
    for number, text in enumerate(objections):
        await server.join(f"objector{number}").send(server.general, text)
    await server.guest.send(server.general, "zorblat, really", reply_to=attack)
    await server.ban(server.cards[0])
    assert server.chat == [*objections, "zorblat, really"]
    assert len(server.env.backend.get_guild(server.guild.id).bans) == 5


async def test_the_few_notices_of_a_bulk_ban_go_to_the_likeliest_mistakes(server):
    await server.raid(MOST_NOTICES, messages_each=2)
    await server.spree(1)
    await server.ban(server.cards[0])
    assert server.guild.get_ban(server.author) and "banned you" in server.inbox()[0].content


async def tell_each_then_ban(server):
    return await server.click(await server.ask(server.cards[0], "Ban"), "Tell each")


@pytest.mark.parametrize("removal", ["Ban", "Kick"])
async def test_everyone_in_a_bulk_removal_is_silenced_at_once_and_told_before_they_go(
    server, removal
):
    raiders = await server.flood(2 * MOST_NOTICES + 1)
    if removal == "Ban":
        answer = await tell_each_then_ban(server)
    else:
        answer = await server.choose(server.cards[0], "Kick")
    members = server.env.backend.get_guild(server.guild.id).members
    waiting = [each for each in raiders if each.id in members]
    assert len(waiting) == 11 and "Still to go: 11" in answer and server.chat == []
    assert all([await server.timeout_left(each) for each in waiting])
    assert not any(map(server.inbox, waiting)) and "until I can tell them" in server.shown()
    await server.wait_for_retry()
    [last] = [each for each in waiting if each.id in members]
    await server.restart()
    await server.wait_for_retry()
    assert [len(server.inbox(each)) for each in raiders] == [1] * len(raiders)
    assert last.id not in members and set(server.statuses) == {"confirmed"}
    lifted = requests(server, "PATCH", f"/members/{last.id}")[-1]
    assert lifted.json == {"communication_disabled_until": None}
    await server.click(await server.appeal(last), "Grant")
    assert not server.guild.get_ban(last) and server.statuses.count("pardoned") == 1


async def test_undo_stops_a_bulk_ban_and_frees_those_who_wait(server):
    raiders = await server.flood(MOST_NOTICES + 2)
    await tell_each_then_ban(server)
    waiting = [each for each in raiders if not server.guild.get_ban(each)]
    assert waiting and "Undo" in server.enabled_buttons()
    assert "Ban Members" in await server.click(server.cards[0], "Undo", server.helper)
    assert await server.click(server.cards[0], "Undo") is None
    await server.wait_for_retry()
    assert not any(map(server.guild.get_ban, raiders)) and set(server.statuses) == {"open"}
    assert not any([await server.timeout_left(each) or server.inbox(each) for each in waiting])
    assert "Verdict undone" in server.shown() and "until I can tell them" not in server.shown()
    await server.ban(server.cards[0])
    assert all(map(server.guild.get_ban, raiders))


async def test_those_who_wait_are_held_again_after_an_outage_that_outlasts_the_hold(server):
    raiders = await server.flood(3 * MOST_NOTICES + 1)
    await tell_each_then_ban(server)
    server.jump(hours=7)
    await server.restart()
    *_, last = (each for each in raiders if not server.guild.get_ban(each))
    assert await server.timeout_left(last) > timedelta(hours=5)
    assert "until I can tell them" in server.shown()
    await server.click(server.cards[0], "Undo")
    assert await server.timeout_left(last) is None


@pytest.mark.parametrize("hours_away", [1, 7])
async def test_one_who_leaves_while_held_is_freed_on_their_return(server, hours_away):
    raiders = await server.flood(MOST_NOTICES + 1)
    await tell_each_then_ban(server)
    [last] = [each for each in raiders if not server.guild.get_ban(each)]
    members = server.env.backend.get_guild(server.guild.id).members
    as_held = members.pop(last.id)
    await server.click(server.cards[0], "Undo")
    assert "if they come back" in server.shown() and set(server.statuses) == {"open"}
    await server.restart()
    await server.skip(hours=hours_away)
    looks = len(requests(server, "GET", f"/members/{last.id}"))
    await server.wait_for_retry()
    assert len(requests(server, "GET", f"/members/{last.id}")) == looks
    members[last.id] = as_held  # Discord keeps the timeout of a member who joins again
    await server.skip(minutes=5)
    assert (await server.timeout_left(last) or timedelta()) <= timedelta()
    assert "if they come back" not in server.shown()
    assert server.sql("SELECT * FROM actions WHERE state = 'pending'") == []


@pytest.mark.parametrize("shown", [min, max])
async def test_undo_under_any_case_of_one_who_waits_spares_just_them(server, shown):
    raiders = await server.raid(MOST_NOTICES + 2, messages_each=2)
    await tell_each_then_ban(server)
    spared = next(each for each in raiders if not server.guild.get_ban(each))
    [number] = shown(server.sql(f"SELECT number FROM cases WHERE author_id = {spared.id}"))
    opened = await server.mod.slash(server.general, "case", number=number)
    await server.click(opened.response, "Undo")
    await server.wait_for_retry()
    assert [each for each in raiders if not server.guild.get_ban(each)] == [spared]
    assert await server.timeout_left(spared) is None and await server.strikes(spared) == 0
    assert server.inbox(spared) == [] and server.statuses.count("open") == 2


async def test_a_ban_that_is_undone_as_its_turn_comes_is_never_announced(server, monkeypatch):
    raiders = await server.flood(MOST_NOTICES + 1)
    await tell_each_then_ban(server)
    [last] = [each for each in raiders if not server.guild.get_ban(each)]
    answers, mark_attempt = server.store.answers, server.store.answers.mark_attempt

    async def undo_first(action):
        [case] = await server.store.cases.by_author(last.id, server.guild.id, 1)
        await answers.claim([plan_undo(case, is_pardon=False)], server.mod.id, server.env.now())
        return await mark_attempt(action)

    monkeypatch.setattr(answers, "mark_attempt", undo_first)
    await server.wait_for_retry()
    assert server.inbox(last) == [] and not server.guild.get_ban(last)
    assert await server.timeout_left(last) is None and server.statuses.count("open") == 1


async def test_clearing_reaches_those_whose_ban_still_waits(server):
    raiders = await server.flood(MOST_NOTICES + 1)
    for raider in raiders:
        await raider.send(server.general, "hello")
    await tell_each_then_ban(server)
    question = await server.ask(server.cards[0], "Clear their messages")
    await server.click(question, "Clear their last hour")
    assert question.content == "Cleared."
    assert server.chat == [] and not all(map(server.guild.get_ban, raiders))
    await server.wait_for_retry()
    assert all(map(server.guild.get_ban, raiders)) and set(server.statuses) == {"confirmed"}


async def test_a_ban_does_not_wait_for_the_notice_of_an_automatic_hold(server, classifier):
    await server.command("policy hold", score=classifier.manifest.thresholds.hate)
    raiders = await server.flood(MOST_NOTICES + 2)
    assert "Notice is waiting its turn" in server.shown()
    await server.ban(server.cards[0])
    assert all(map(server.guild.get_ban, raiders))


async def test_nobody_is_held_for_a_ban_that_the_moderator_may_not_give(server):
    await server.raid(MOST_NOTICES)
    await server.spree(2, by=server.join("senior", server.mod_role))
    assert "below yours" in await tell_each_then_ban(server)
    assert requests(server, "PATCH", "/members/") == []
    assert server.sql("SELECT * FROM actions WHERE state = 'pending'") == []


async def test_one_who_cannot_be_held_is_banned_without_waiting(server):
    await server.set_permissions(server.bot_role, INVITED_WITH & ~TIMEOUT_MEMBERS)
    raiders = await server.flood(MOST_NOTICES + 1)
    assert "I lack the Timeout Members" in await tell_each_then_ban(server)
    assert all(map(server.guild.get_ban, raiders)) and "Author not told" in server.shown()


@pytest.mark.parametrize(("minutes_apart", "cards"), [(1, 1), (60, 6)])
async def test_after_an_outage_a_raid_goes_by_when_it_was_written(server, minutes_apart, cards):
    await server.command("policy block", terms="zorblat")
    newcomers = [server.join(f"newcomer{n}") for n in range(6)]
    await server.env.bot.on_shard_disconnect(0)
    backend = server.env.backend
    for member in newcomers:
        backend.create_message(server.general.id, member.id, server.blocked_text(), broadcast=False)
        server.jump(minutes=minutes_apart)
    await server.restart()
    assert len(server.statuses) == 6 and len(server.cards) == cards


async def test_one_who_seems_to_object_and_then_joins_in_moves_to_the_raid(server):
    await server.raid(5)
    await server.author.send(server.general, "mods are zorblat")
    await server.spree(1)
    [card] = server.cards
    await server.click(card, "Confirm")
    assert server.chat == []


async def test_a_click_from_before_the_raid_was_gathered_reaches_nobody_else(server):
    first, *others = await server.raid(4, messages_each=2)
    question = await server.ask(server.cards[0], "Ban")
    await server.spree(1)
    await server.click(question, "Yes, ban")
    assert server.guild.get_ban(first) and not any(map(server.guild.get_ban, others))


async def test_accounts_are_listed_page_by_page_and_some_can_be_left_out(server):
    *raiders, spared = await server.raid(14)
    assert "Manage Messages" in await server.click(server.cards[0], "Accounts", server.guest)
    page = await server.ask(server.cards[0], "Accounts")
    listed = server.text_of(page)
    await server.click(page, "Next")
    listed += server.text_of(page)
    assert all(each.mention in listed for each in [*raiders, spared])
    assert listed.count("created <t:") == listed.count("joined <t:") == 14
    await server.mod.select(page, [str(spared.id)])
    assert "13 accounts" in server.shown(0) and spared.mention in server.shown(1)
    await server.ban(server.cards[0])
    assert all(map(server.guild.get_ban, raiders)) and not server.guild.get_ban(spared)
    assert len(server.chat) == 1


async def test_the_answer_is_saved_then_the_hate_goes_then_rank_is_checked(server):
    raiders = await server.raid(6)
    await server.spree(1, by=server.admin)
    del server.env.backend.http_requests[:]
    assert "below yours" in await server.click(server.cards[0], "Timeout")
    paths = [request.path for request in server.env.http_requests]
    first = {
        part: min(n for n, p in enumerate(paths) if part in p)
        for part in ("callback", "bulk-delete", "members")
    }
    assert sorted(first, key=first.get) == ["callback", "bulk-delete", "members"]
    assert requests(server, "DELETE", "/messages/") == [] and server.chat == []
    assert all([await server.timeout_left(each) for each in raiders])
    assert await server.timeout_left(server.admin) is None and server.inbox(server.admin) == []


async def test_a_second_click_on_a_raid_that_goes_on_repeats_no_sanction(server):
    first, *_ = await server.raid(5)
    as_first_seen = await server.stale_copy(server.cards[0])
    await server.spree(1)
    await server.click(as_first_seen, "Timeout")
    await server.post(first, content=server.blocked_text())
    server.jump(seconds=10)
    await server.click(server.cards[0], "Timeout")
    assert len(requests(server, "PATCH", f"/members/{first.id}")) == len(server.inbox(first)) == 1
    assert server.chat == [] and await server.timeout_left() and await server.strikes(first) == 1


async def test_no_notice_is_sent_after_its_timeout_has_ended(server):
    raiders = await server.flood(MOST_NOTICES + 1)
    await server.choose(server.cards[0], "10-minute timeout")
    await server.skip(minutes=11)
    assert server.inbox(raiders[-1]) == []
    assert server.sql("SELECT * FROM actions WHERE state = 'pending'") == []


@pytest.mark.parametrize("has_permission", [False, True])
async def test_a_raid_card_offers_to_pause_invites(server, has_permission, monkeypatch):
    if has_permission:
        held = INVITED_WITH | discord.Permissions(manage_guild=True)
        await server.set_permissions(server.bot_role, held)
    await server.raid(5)
    assert ("Pause invites…" in server.enabled_buttons()) == has_permission
    if has_permission:
        sent = []

        async def record(guild_id, payload):  # SimCord lacks this route
            sent.append((guild_id, payload["invites_disabled_until"][:16]))

        monkeypatch.setattr(server.env.bot.http, "edit_incident_actions", record)
        assert "Manage Server" in await server.click(server.cards[0], "Pause invites")
        question = await server.ask(server.cards[0], "Pause invites", server.admin)
        await server.click(question, "For 1 h", server.admin)
        assert sent == [(server.guild.id, (server.env.now() + timedelta(hours=1)).isoformat()[:16])]
