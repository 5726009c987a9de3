"""Exemptions, pings, the ladder and member reports."""

from datetime import timedelta

from support import HARMLESS, HATE, OTHER_HATE
from upstander.store.intake import REPORTS_AN_HOUR


async def test_exemptions_cover_categories_threads_and_roles(server):
    category = server.guild.create_category("staff")
    inside = server.guild.create_text_channel("inside", category=category)
    lounge = server.guild.create_text_channel("lounge")
    await server.command("policy exempt", channel=category)
    await server.command("policy exempt", channel=lounge, role=server.guest_role)
    await server.restart()
    threads = [await server.thread(HATE, parent) for parent in (inside, lounge)]
    for channel in (inside, lounge, *threads):
        await server.author.send(channel, HATE)
    await server.guest.send(server.general, HATE)
    assert server.cards == []
    assert lounge.mention in await server.command("settings")
    assert "not exempt itself" in await server.command("policy watch", channel=inside)
    await server.command("policy watch", channel=lounge)
    await server.flag(channel=threads[1])
    assert len(server.cards) == 1


async def test_the_answer_says_only_what_changed(server):
    changed = await server.command("policy options", spoilers=True, names=True)
    assert changed == "Saved.\nSpoilers on cards: on"
    assert "Nothing changed" in await server.command("policy options", spoilers=True)
    exempted = await server.command("policy exempt", channel=server.general)
    assert exempted == f"Saved.\nNo longer checked: {server.general.mention}"


async def test_bad_policy_input_is_refused_with_its_cause(server):
    for name, options, cause in [
        ("block", {"terms": "fine, *"}, "`*` has nothing"),
        ("block", {"terms": ",".join(f"w{n}" for n in range(1001))}, "at most 1,000"),
        ("unlist", {"terms": "word"}, "None of those"),
        ("ladder", {"steps": "warn, 29d"}, "Step 2"),
        ("ladder", {}, "at least one"),
        ("exempt", {}, "channel or a role"),
        ("exempt", {"role": server.guild.default_role}, "switch me off"),
        ("ping", {"role": server.guild.default_role}, "not @everyone"),
        ("options", {"text_days": 31}, "at most 30"),
    ]:
        assert cause in await server.command(f"policy {name}", **options)
    assert server.sql("SELECT policy FROM guilds") == [(None,)]


async def test_a_role_that_cannot_be_pinged_is_pointed_out(server):
    assert "I cannot ping it" in await server.command("policy ping", role=server.mod_role)
    assert (await server.flag()).content.startswith(server.mod_role.mention)


async def test_the_ladder_climbs_from_a_warning_to_a_ban_that_asks_first(server):
    await server.command("policy ladder", steps="warn, 2h, ban")
    first, second, third = await server.flag_distinct(3)
    assert "Confirm gives strike 1: warning" in server.shown()
    await server.click(first, "Confirm")
    assert "a warning" in server.inbox()[0].content and await server.timeout_left() is None
    assert "Confirm gives strike 2: 2-hour timeout" in server.shown()
    await server.click(second, "Confirm")
    assert await server.timeout_left() == timedelta(hours=2)
    assert "reaches the ban" in await server.click(third, "Confirm")
    assert server.guild.get_ban(server.author) is None
    await server.ban(third, label="Confirm")
    assert server.guild.get_ban(server.author)


async def test_strikes_expire(server):
    await server.command("policy ladder", steps="warn, ban", strike_days=7)
    await server.click(await server.flag(), "Confirm")
    await server.skip(days=8)
    await server.click(await server.flag(OTHER_HATE), "Confirm")
    assert ["a warning" in notice.content for notice in server.inbox()] == [True, True]


async def test_the_ladder_gives_a_moderator_no_power_that_they_lack(server):
    await server.command("policy ladder", steps="ban")
    assert "ban was left out" in await server.click(await server.flag(), "Confirm", server.helper)
    assert server.statuses == ["confirmed"] and server.guild.get_ban(server.author) is None


async def test_a_report_is_a_case_that_names_its_reporter_only_to_other_moderators(server):
    await server.command("policy exempt", channel=server.general)
    message = await server.helper.send(server.general, HARMLESS)
    for reporter in (server.guest, server.guest, server.author):
        assert "Thank you" in await server.report(message, reporter)
    assert len(server.cards) == 1 and "Reported by: 2 members" in server.shown()
    assert HARMLESS in server.shown() and server.guest.mention not in server.shown()
    assert server.guest.mention in await server.command("case", number=1)
    assert "your own" in await server.command("case", server.helper, number=1)
    await server.click(server.cards[0], "Confirm")
    assert server.chat == []


async def test_reporting_a_flagged_message_or_a_picture_works(server):
    await server.flag()
    await server.report(server.general.last_message)
    assert len(server.cards) == 1 and "Reported by: 1 member" in server.shown()
    await server.report(await server.author.send(server.general, attachments=[("_.png", b"x")]))
    assert "No text" in server.shown()


async def test_reports_are_limited_for_each_member_across_restarts(server):
    messages = [await server.post(content=f"{n}") for n in range(REPORTS_AN_HOUR + 1)]
    messages = server.general.history()[-len(messages) :]
    for message in messages[:-1]:
        await server.report(message)
    await server.restart()
    assert "an hour" in await server.report(messages[-1])
    assert len(server.cards) == REPORTS_AN_HOUR
    await server.skip(hours=1)
    assert "Thank you" in await server.report(messages[-1])


async def test_a_channel_in_an_exempt_category_is_not_said_to_be_checked_again(server):
    category = server.guild.create_category("staff")
    inside = server.guild.create_text_channel("inside", category=category)
    for channel in (inside, category):
        await server.command("policy exempt", channel=channel)
    assert f"<#{category.id}> is exempt" in await server.command("policy watch", channel=inside)
    assert "Checked again" in await server.command("policy watch", channel=category)
