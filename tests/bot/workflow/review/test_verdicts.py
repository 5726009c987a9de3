import asyncio
from datetime import timedelta

import discord
import pytest

from support import HARMLESS, HATE
from upstander.discord_layer.permissions import MODERATING, POSTING, ClickedBy
from upstander.rules.plans import Answer


async def timed_out_until(server, member):
    guild = server.env.bot.get_guild(server.guild.id)
    return (await guild.fetch_member(member.id)).timed_out_until


async def test_confirm_records_hate_and_deletes_after_a_restart(server):
    card = await server.flag()
    await server.restart()
    await server.click(card, "Confirm", server.helper)
    now = server.env.now().timestamp()
    assert server.sql("SELECT verdict, moderator_id, decided_at FROM verdicts") == [
        ("hate", server.helper.id, pytest.approx(now, abs=5))
    ]
    assert server.chat == []
    assert f"Confirmed as hate by {server.helper.mention}, <t:" in server.shown()
    assert HATE in server.shown() and server.enabled_buttons() == ["Undo", "Remove copies…"]
    assert len(server.cards) == 1


async def test_not_hate_dismisses_and_leaves_the_message(server):
    await server.click(await server.flag(), "Not hate")
    assert server.verdicts == [("not_hate", server.mod.id)]
    assert len(server.chat) == 1
    assert f"Not hate by {server.mod.mention}" in server.shown()


async def test_a_message_that_is_already_gone_can_be_confirmed(server):
    card = await server.flag()
    await server.author.delete(server.general.last_message)
    assert await server.click(card, "Confirm") is None
    assert server.verdicts == [("hate", server.mod.id)]


async def test_timeout_implies_confirm(server):
    await server.restart(timeout_minutes=10)
    await server.click(await server.flag(), "Timeout")
    until = await timed_out_until(server, server.author)
    assert until - server.env.now() == pytest.approx(
        timedelta(minutes=10), abs=timedelta(seconds=5)
    )
    assert server.verdicts == [("hate", server.mod.id)]
    assert server.chat == []
    assert "Timed out until" in server.shown()


async def test_a_longer_timeout_stands(server):
    card = await server.flag()
    longer = server.env.now() + timedelta(days=2)
    member = await server.env.bot.get_guild(server.guild.id).fetch_member(server.author.id)
    await member.timeout(longer)
    await server.click(card, "Timeout")
    assert await timed_out_until(server, server.author) == longer
    assert "a longer one stands" in server.shown()
    assert server.verdicts == [("hate", server.mod.id)]


@pytest.mark.parametrize("has_left", [False, True])
async def test_ban_asks_first_then_implies_confirm_and_purges_nothing_else(server, has_left):
    await server.author.send(server.general, HARMLESS)
    card = await server.flag()
    if has_left:
        server.guild.remove_member(server.author)
    [question] = (await server.mod.click(card, label="Ban")).followups
    assert server.guild.get_ban(server.author) is None and server.verdicts == []
    await server.mod.click(question, label="Yes, ban")
    assert server.guild.get_ban(server.author)
    assert server.verdicts == [("hate", server.mod.id)]
    assert server.chat == [HARMLESS]
    [request] = [r for r in server.env.http_requests if r.method == "PUT" and "/bans/" in r.path]
    assert int(request.params["delete_message_seconds"]) == 0


@pytest.mark.parametrize(
    ("clicker", "author", "label", "reason"),
    [
        ("guest", "author", "Confirm", "Manage Messages"),
        ("guest", "author", "Not hate", "Manage Messages"),
        ("helper", "author", "Timeout", "Timeout Members"),
        ("helper", "author", "Ban", "Ban Members"),
        ("mod", "mod", "Not hate", "your own case"),
        ("mod", "admin", "Ban", "below yours"),
        ("mod", "peer", "Timeout", "below yours"),
    ],
)
async def test_a_click_without_the_permission_or_rank_changes_nothing(
    server, clicker, author, label, reason
):
    server.peer = server.join("peer", server.mod_role)
    card = await server.flag(by=getattr(server, author))
    assert reason in await server.click(card, label, getattr(server, clicker))
    assert server.verdicts == [] and server.sql("SELECT * FROM actions") == []
    assert len(server.chat) == 1


async def test_permission_is_checked_again_on_the_second_click_of_a_ban(server):
    [question] = (await server.mod.click(await server.flag(), label="Ban")).followups
    await server.set_permissions(server.mod_role, discord.Permissions(manage_messages=True))
    assert "Ban Members" in await server.click(question, "Yes, ban")
    assert server.guild.get_ban(server.author) is None


async def test_a_refused_action_is_shown_and_leaves_the_case_open(server):
    card = await server.flag()
    await server.set_permissions(server.bot_role, POSTING)
    assert "Timeout Members" in await server.click(card, "Timeout")
    assert "stays open" in await server.click(card, "Confirm")
    assert "Delete failed" in server.shown()
    assert server.verdicts == [] and "Confirm and delete" in server.enabled_buttons()
    await server.set_permissions(
        server.bot_role, POSTING | discord.Permissions(manage_messages=True)
    )
    await server.click(card, "Confirm")
    assert server.verdicts == [("hate", server.mod.id)] and "failed" not in server.shown()


async def test_a_refused_sanction_does_not_cancel_the_delete(server):
    card = await server.flag()
    server.env.inject_error("PATCH", "/guilds/*/members/*", status=403, code=60003)
    assert "two-factor" in await server.click(card, "Timeout")
    await server.wait_for_retry()
    assert server.chat == [] and server.statuses == ["confirmed"]
    assert "Timeout failed" in server.shown() and server.inbox() == []


async def test_two_answers_at_once_give_one_outcome(server):
    await server.flag()
    review = server.env.bot.moderation.review
    cases = [await server.store.cases.get(1)]
    # Both have seen the case open before either answer is saved.
    clicks = [
        review.save_answer(cases, answer, ClickedBy(await server.member(by), MODERATING), False)
        for by, answer in ((server.mod, Answer()), (server.admin, Answer(is_hate=False)))
    ]
    first, second = [await review.carry_out(saved) for saved in await asyncio.gather(*clicks)]
    assert first is None and server.mod.mention in second
    assert server.verdicts == [("hate", server.mod.id)]


async def test_one_server_cannot_reach_anothers_case(server, other_server):
    card = await server.flag()
    forged = await server.env.bot.get_channel(other_server.review.id).send(
        embed=card.embeds[0], view=discord.ui.View.from_message(card)
    )
    assert "no case" in await other_server.click(forged, "Confirm")
    assert server.verdicts == []


async def test_a_sanction_that_took_effect_confirms_even_if_the_delete_fails(server):
    card = await server.flag()
    server.env.inject_error("DELETE", "/channels/*/messages/*", status=403, code=50013)
    assert "the rest is done" in await server.click(card, "Timeout")
    assert server.verdicts == [("hate", server.mod.id)]
    assert "Timed out" in server.shown() and "Delete failed" in server.shown()


async def test_a_system_message_can_be_confirmed_though_not_deleted(server):
    card = await server.flag()
    server.env.inject_error("DELETE", "/channels/*/messages/*", status=403, code=50021)
    await server.click(card, "Confirm")
    assert server.verdicts == [("hate", server.mod.id)] and "Message deleted" not in server.shown()


async def test_a_timeouts_length_and_reason_can_be_chosen(server):
    assert await server.choose(await server.flag(), "1-week timeout", "Rule *3* @everyone") is None
    assert await server.timeout_left() == timedelta(weeks=1)
    assert "Reason: Rule *3* @everyone" in server.shown()
    assert server.guild.audit_log()[0].reason.endswith(": Rule *3* @everyone")
    assert r"Rule \*3\* \@everyone" in server.inbox()[0].content


async def test_the_longest_timeout_and_reason_stay_within_discords_limits(server):
    await server.choose(await server.flag(), "4-week timeout", "*" * 300)
    assert timedelta(days=27) < await server.timeout_left() < timedelta(days=28)
    assert len(server.guild.audit_log()[0].reason) <= 512


async def test_a_case_can_be_confirmed_with_its_message_kept(server):
    await server.choose(await server.flag(), "Confirm, but keep the message and give no sanction")
    assert server.statuses == ["confirmed"] and server.chat == [HATE]


async def test_the_form_checks_permissions_when_it_opens_and_when_it_is_sent(server):
    card = await server.flag()
    assert "Manage Messages" in (await server.guest.click(card, label="More…")).response.content
    assert "Ban Members" in await server.choose(card, "Ban", by=server.helper)
    assert server.statuses == ["open"]


async def test_an_administrator_is_not_timed_out(server):
    boss = server.guild.create_role("Boss", permissions=discord.Permissions(administrator=True))
    card = await server.flag(by=server.join("boss", boss))
    assert "administrator" in await server.click(card, "Timeout")


async def test_a_button_from_the_first_release_still_works(server):
    await server.flag()
    [(token,)] = server.sql("SELECT token FROM cards")
    view = discord.ui.View().add_item(
        discord.ui.Button(label="Confirm", custom_id=f"upstander:confirm:{token}")
    )
    view.stop()
    old_card = await server.env.bot.get_channel(server.review.id).send("Case 1", view=view)
    await server.click(old_card, "Confirm")
    assert server.statuses == ["confirmed"]


async def test_a_ban_with_a_reason_asks_first_too(server):
    form = await server.mod.click(await server.flag(), label="More…")
    asked = await server.mod.submit_modal(form, {"action": ["Ban"], "reason": "Rule **2**: a_b"})
    assert server.guild.get_ban(server.author) is None
    await server.restart()
    await server.click(asked.followups[0], "Yes, ban")
    assert server.guild.get_ban(server.author)["reason"].endswith(": Rule **2**: a_b")
