from types import SimpleNamespace

import discord

from support import HATE, OTHER_HATE
from upstander.discord_layer.permissions import MODERATING, POSTING


async def test_a_card_that_could_not_be_posted_is_posted_later(server):
    server.env.inject_error("POST", "/channels/*/messages", status=503)
    await server.author.send(server.general, HATE)
    assert len(server.sql("SELECT * FROM cases")) == 1 and server.cards == []
    await server.wait_for_retry()
    await server.wait_for_retry()
    assert len(server.cards) == 1


async def test_a_card_posted_just_before_a_crash_is_found_not_posted_again(server):
    card = await server.flag()
    await server.flag(OTHER_HATE, by=server.guest)
    server.sql("UPDATE cards SET message_id = NULL, shown_revision = 0 WHERE id = 1")
    await server.restart()
    assert len(server.cards) == 2
    assert server.sql("SELECT message_id, shown_revision FROM cards WHERE id = 1") == [(card.id, 1)]


async def test_a_card_is_not_posted_again_while_the_first_cannot_be_looked_for(server):
    await server.flag()
    server.sql("UPDATE cards SET message_id = NULL, shown_revision = 0")
    server.env.inject_error("GET", "/channels/*/messages", status=503)
    await server.restart()
    await server.wait_for_retry()
    assert len(server.cards) == 1


async def test_an_answer_given_during_an_outage_is_carried_out_once_after_a_restart(server):
    card = await server.flag()
    server.env.inject_error("DELETE", "/channels/*/messages/*", status=503)
    assert "saved" in await server.click(card, "Timeout")
    assert server.verdicts == [] and server.enabled_buttons() == []
    # As if the process had died before it could note that the timeout went through.
    server.sql("UPDATE actions SET state = 'pending'")
    await server.restart()
    assert server.verdicts == [("hate", server.mod.id)]
    assert server.chat == []
    assert (
        len([r for r in server.env.http_requests if r.method == "PATCH" and "/members/" in r.path])
        == 1
    )
    assert "Timed out until" in server.shown()


async def test_cards_wait_without_asking_discord_while_a_permission_is_missing(server, caplog):
    await server.set_permissions(
        server.guild.default_role, discord.Permissions(view_channel=True, send_messages=True)
    )
    await server.set_permissions(server.bot_role, MODERATING)
    requests = len(server.env.http_requests)
    await server.author.send(server.general, HATE)
    await server.wait_for_retry()
    assert len(server.env.http_requests) == requests
    assert caplog.text.count("lacks Embed Links") == 1 and HATE not in caplog.text
    await server.set_permissions(server.bot_role, MODERATING | POSTING)
    await server.wait_for_retry()
    assert len(server.cards) == 1


async def test_open_cases_move_to_a_new_review_channel_when_the_old_is_deleted(server):
    await server.click(await server.flag("all " + HATE), "Not hate")
    await server.flag()
    server.env.backend.delete_channel(server.review.id)
    await server.guest.send(server.general, OTHER_HATE)
    server.review = server.private_channel("new", *server.readers, server.bot_role)
    await server.set_up()
    assert sorted(card.embeds[0].title[:6] for card in server.cards) == ["Case 2", "Case 3"]


async def test_cards_stranded_in_an_old_review_channel_hold_up_no_others(server):
    cards = await server.flag_distinct(7)
    old = server.review
    server.review = server.private_channel("new", *server.readers, server.bot_role)
    await server.set_up()
    server.env.backend.delete_overwrite(old.id, server.bot_role.id)
    for card in cards[:6]:
        await server.click(card, "Not hate")
    await server.flag()
    await server.set_up()
    assert [card.embeds[0].title[:6] for card in server.cards] == ["Case 8", "Case 7"]


async def test_a_deleted_card_returns_until_its_case_is_judged(server):
    await server.mod.delete(await server.flag(by=server.mod))
    [card] = server.cards
    await server.click(card, "Not hate", server.admin)
    await server.mod.delete(card)
    assert server.cards == []


async def test_an_answer_is_saved_before_its_click_is_acknowledged(server, monkeypatch):
    card, seen, defer = await server.flag(), [], discord.InteractionResponse.defer

    async def watched(response, **options):
        seen.append(server.verdicts)
        await defer(response, **options)

    monkeypatch.setattr(discord.InteractionResponse, "defer", watched)
    await server.click(card, "Not hate")
    assert seen == [[("not_hate", server.mod.id)]]


async def test_waiting_cards_are_posted_worst_first(server):
    everyone = discord.Permissions(
        view_channel=True, send_messages=True, use_application_commands=True
    )
    await server.set_permissions(server.guild.default_role, everyone)
    await server.set_permissions(server.bot_role, MODERATING)
    await server.flag_distinct(3)
    await server.author.send(server.general, HATE)
    await server.set_permissions(server.bot_role, MODERATING | POSTING)
    await server.wait_for_retry()
    assert len(server.cards) == 4 and "Case 4" in server.shown(0)


async def test_cards_that_discord_always_refuses_block_no_other(server, monkeypatch):
    send = discord.PartialMessageable.send

    async def filtered(channel, **shown):
        if "zorblat" in shown["embed"].description:
            response = SimpleNamespace(status=400, reason="")
            raise discord.HTTPException(response, {"code": 200000, "message": "Blocked"})
        return await send(channel, **shown)

    monkeypatch.setattr(discord.PartialMessageable, "send", filtered)
    await server.command("policy block", terms="zorblat, blarg")
    for n in range(7):
        await server.join_long_ago(f"m{n}").send(server.general, server.blocked_text())
    await server.author.send(server.general, "blarg")
    assert len(server.cards) == 1
    for _ in range(2):
        await server.skip(minutes=1)
    assert len(server.cards) == 8 and "Show text" in server.enabled_buttons()
