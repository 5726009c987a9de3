"""Text expires, members can export and erase theirs, and exports are safe."""

import csv
import io
import json

from support import HARMLESS, HATE, OTHER_HATE


async def erase(server, member):
    notice = (await member.slash(server.general, "privacy")).response
    question = (await member.click(notice, label="Erase my text")).response
    await member.click(question, label="Yes, erase")
    return question.content


def stored_texts(server):
    return server.sql("SELECT count(sealed) FROM cases")[0][0]


async def test_text_expires_from_the_database_and_the_cards(server):
    await server.click(await server.flag(), "Confirm")
    await server.flag(OTHER_HATE)
    await server.skip(days=29)
    assert stored_texts(server) == 2
    await server.skip(days=1)
    assert stored_texts(server) == 0
    assert all(
        "expired" in server.shown(at) and "Author: Unknown" in server.shown(at) for at in (0, 1)
    )
    await server.click(server.cards[1], "Not hate")
    assert server.statuses == ["confirmed", "dismissed"]


async def test_a_server_can_keep_text_for_less_time(server, other_server):
    await server.flag()
    await other_server.flag()
    await server.skip(days=3)
    await server.command("policy options", text_days=2)
    assert HATE not in server.shown() and HATE in other_server.shown()


async def test_erasure_reaches_the_cards_and_the_disk_but_lifts_no_sanction(server):
    await server.command("policy ladder", steps="warn")
    await server.click(await server.flag(), "Confirm")
    await server.flag(OTHER_HATE, by=server.guest)
    [(sealed, fingerprint), _] = server.sql("SELECT sealed, fingerprint FROM cases")
    assert "erased from 1 case" in await erase(server, server.author)
    assert HATE not in server.shown(0) and OTHER_HATE in server.shown(1)
    on_disk = b"".join(path.read_bytes() for path in server.state_dir.iterdir())
    assert sealed not in on_disk and fingerprint not in on_disk
    assert "Strikes in 90 days: 1" in await server.command("history", member=server.author)


async def test_erasure_waits_for_a_verdict_but_seven_days_at_most(server):
    first = await server.flag()
    server.end_sprees()
    await server.flag(OTHER_HATE)
    assert "2 open cases" in await erase(server, server.author)
    assert stored_texts(server) == 2
    await server.click(first, "Confirm")
    assert HATE not in server.shown(0) and OTHER_HATE in server.shown(1)
    await server.skip(days=7)
    assert stored_texts(server) == 0 and OTHER_HATE not in server.shown(1)


async def test_erasure_reaches_a_card_that_quotes_the_member(server):
    question = await server.guest.send(server.general, HARMLESS)
    await server.author.send(server.general, HATE, reply_to=question)
    await erase(server, server.guest)
    assert HARMLESS not in server.shown() and HATE in server.shown()


async def test_an_appeal_is_erased_once_it_is_decided(server):
    await server.choose(await server.flag(), "Warning")
    form = await server.author.user.click(server.inbox()[0], label="Appeal")
    await server.author.user.submit_modal(form, {"plea": "my own words"})
    await erase(server, server.author)
    assert "my own words" in server.shown() and HATE in server.shown()
    await server.click(server.cards[1], "Deny")
    assert "my own words" not in server.shown() and HATE not in server.shown()


async def test_a_members_export_has_their_data_and_nobody_elses(server):
    message = await server.author.send(server.general, HATE)
    await server.report(message)
    await server.choose(server.cards[0], "Warning", "Rule 3")
    await server.flag(OTHER_HATE, by=server.helper)
    notice = (await server.author.slash(server.general, "privacy")).response
    [answer] = (await server.author.click(notice, label="Export my data")).followups
    content = (await answer.attachments[0].read()).decode()
    [case] = json.loads(content)["cases"]
    assert answer.ephemeral and case["text"] == HATE and case["actions"][0]["reason"] == "Rule 3"
    assert str(server.mod.id) not in content and str(server.guest.id) not in content


async def test_the_csv_is_safe_and_leaves_out_text_that_the_admin_cannot_read(server):
    text = f'=HYPERLINK("x") {HATE}'
    await server.click(await server.flag(text, by=server.join("@name")), "Confirm")
    secret = server.private_channel("secret", server.author, server.bot_role)
    await server.flag(OTHER_HATE, channel=secret)
    answer = (await server.admin.slash(server.general, "export")).response
    content = (await answer.attachments[0].read()).decode("utf-8-sig")
    hidden, shown = csv.DictReader(io.StringIO(content, newline=""))
    assert (shown["text"], shown["author"], shown["status"]) == (f"'{text}", "'@name", "confirmed")
    assert shown["moderator_id"] == f"'{server.mod.id}" and hidden["text"] == ""


async def test_a_servers_data_goes_some_time_after_the_bot_is_removed(server, other_server):
    for each in (server, other_server):
        await each.command("threshold set", preset="strict")
        await each.click(await each.flag(), "Timeout")
    await server.wait_for_retry()
    server.env.backend.remove_guild(server.guild.id)
    await server.env.settle()
    await server.skip(days=29)
    assert len(server.statuses) == 2
    await server.skip(days=1)
    for table in ("cases", "cards", "thresholds", "histogram", "exposures"):
        assert server.sql(f"SELECT DISTINCT guild_id FROM {table}") == [(other_server.guild.id,)]
    assert server.sql("SELECT count(DISTINCT case_id) FROM actions") == [(1,)]
    assert server.sql("SELECT id FROM guilds") == [(other_server.guild.id,)]


async def test_a_reason_given_after_the_text_has_gone_expires_too(server):
    card = await server.flag()
    await server.skip(days=30)
    await server.choose(card, "Warning", "a late reason")
    assert "a late reason" in server.shown()
    await server.skip(days=30)
    assert server.sql("SELECT count(sealed) FROM actions") == [(0,)]
    assert "a late reason" not in server.shown()


async def test_erasure_takes_what_expiry_left(server):
    card = await server.flag()
    await server.skip(days=30)
    await server.choose(card, "Warning", "a late reason")
    await server.click(await server.flag(OTHER_HATE), "Confirm")
    await server.skip(days=30)
    before = server.sql("SELECT fingerprint FROM cases")
    await erase(server, server.author)
    assert set(before).isdisjoint(server.sql("SELECT fingerprint FROM cases"))
    assert "a late reason" not in server.shown(0)


async def test_an_erased_edit_does_not_return_after_a_restart(server):
    message = await server.author.send(server.general, HARMLESS)
    await server.author.edit(message, HATE)
    await server.click(server.cards[0], "Not hate")
    await erase(server, server.author)
    await server.restart()
    assert server.statuses == ["dismissed"] and stored_texts(server) == 0
    server.jump(seconds=5)
    await server.author.edit(message, OTHER_HATE)
    assert server.statuses == ["dismissed", "open"]


async def test_a_repeat_of_erased_text_does_not_return_after_a_restart(server):
    await server.click(await server.flag(), "Not hate")
    await server.author.send(server.general, HATE)
    await erase(server, server.author)
    await server.restart()
    assert server.statuses == ["dismissed"] and stored_texts(server) == 0


async def test_erasing_a_dismissed_case_does_not_excuse_a_message_that_still_waits(server):
    await server.click(await server.flag(), "Not hate")
    await server.env.bot.on_shard_disconnect(0)
    server.jump(seconds=5)
    server.env.backend.create_message(
        server.general.id, server.author.id, OTHER_HATE, broadcast=False
    )
    await erase(server, server.author)
    await server.restart()
    assert server.statuses == ["dismissed", "open"]
