"""/queue, /case, /history, /check and /scan."""

import re

import discord

from support import HARMLESS, HATE, OTHER_HATE


def numbers(text):
    return [int(number) for number in re.findall(r"\[Case (\d+)", text)]


async def test_the_queue_pages_through_open_cards_worst_first(server):
    cards = await server.flag_distinct(10)
    await server.flood(3)
    await server.click(cards[0], "Not hate")
    page = (await server.mod.slash(server.general, "queue")).response
    first = server.text_of(page)
    assert "10 open cards" in first and "with 2 more" in first
    await server.mod.click(page, label="Next")
    listed = numbers(first) + numbers(server.text_of(page))
    scores = dict(server.sql("SELECT number, hate FROM cases"))
    assert len(set(listed)) == 10 and 1 not in listed
    assert [scores[n] for n in listed] == sorted((scores[n] for n in listed), reverse=True)


async def test_a_case_can_be_judged_from_its_private_copy(server):
    await server.flag()
    copy = (await server.mod.slash(server.general, "case", number=1)).response
    assert copy.ephemeral and server.cards[0].jump_url in copy.content
    await server.click(copy, "Timeout")
    assert "Timed out" in server.text_of(copy) and "Timed out" in server.shown()


async def test_one_server_cannot_look_up_anothers_cases(server, other_server):
    await server.flag()
    author = other_server.guild.add_member(server.author.user)
    assert "no case 1" in await other_server.command("case", number=1)
    assert "Nothing is waiting" in await other_server.command("queue")
    assert "None." in await other_server.command("history", member=author)
    assert "0 cards" in await other_server.command("stats")
    assert "0 cases" in await other_server.command("export")


async def test_check_answers_in_private_pings_nobody_and_stores_nothing(server, classifier):
    text = f"{HATE} @everyone"
    answer = await server.command("check", server.helper, text=text)
    assert (
        answer.startswith("This would get a card")
        and f"{classifier.score([text])[0].hate:.3f}" in answer
    )
    assert server.env.http_requests[-1].json["allowed_mentions"] == {"parse": []}
    assert (await server.command("check", text=HARMLESS)).startswith("This would get no card")
    assert server.sql("SELECT * FROM cases") == []


async def test_scan_forecasts_cards_and_punishes_nobody(new_server):
    server = new_server
    for _ in range(120):
        server.env.backend.create_message(server.general.id, server.guest.id, HARMLESS)
    await server.flood(3)
    await server.author.send(server.general, OTHER_HATE)
    await server.skip(days=4)
    answer = await server.command("scan", channel=server.general)
    assert "0.5 cards a day" in answer and "124 messages" in answer
    assert "4 would be flagged, on 2 cards" in answer and OTHER_HATE in answer
    assert "read 2 messages" in await server.command("scan", channel=server.general, messages=2)
    assert server.sql("SELECT * FROM cases") == [] and len(server.chat) == 124


async def test_scan_goes_by_earlier_verdicts_as_the_bot_does(server):
    await server.click(await server.flag(), "Not hate")
    await server.author.send(server.general, HATE)
    answer = await server.command("scan", channel=server.general)
    assert "0 would be flagged" in answer and "judged not hate: 2 messages" in answer
    await server.report(await server.author.send(server.general, HARMLESS))
    await server.click(server.cards[-1], "Confirm")
    for text in (HATE, HARMLESS):
        await server.guest.send(server.general, text)
    assert "2 would be flagged" in await server.command("scan", channel=server.general)
    assert server.statuses.count("open") == 2


async def test_scan_reads_only_what_both_the_admin_and_the_bot_may(server):
    no_history = {server.admin: discord.PermissionOverwrite(read_message_history=False)}
    for_bot = server.guild.create_text_channel("a", overwrites=no_history)
    for_admin = server.private_channel("b", server.admin_role)
    assert "You cannot read" in await server.command("scan", channel=for_bot)
    assert "I may not read" in await server.command("scan", channel=for_admin)


async def test_a_costly_command_is_limited_for_each_server(server, other_server):
    answers = [await server.command("export") for _ in range(6)]
    assert ["Try again in" in answer for answer in answers] == [False] * 5 + [True]
    assert "0 cases" in await other_server.command("export")
    await server.skip(minutes=10)
    assert "0 cases" in await server.command("export")
