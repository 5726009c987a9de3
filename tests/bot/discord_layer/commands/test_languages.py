from support import HARMLESS, UNCOVERED
from upstander.demo.server import inject_message
from upstander.store.retention import HISTOGRAM_DAYS


async def test_check_says_when_a_language_is_not_understood(server):
    assert "looks like Finnish" in await server.command("check", text=UNCOVERED)
    assert "Not understood" not in await server.command("check", text=HARMLESS)


async def test_scan_counts_the_messages_that_are_not_understood(server):
    await server.author.send(server.general, HARMLESS)
    assert "understand" not in await server.command("scan", channel=server.general)
    for _ in range(2):
        await server.author.send(server.general, UNCOVERED)
    answer = await server.command("scan", channel=server.general)
    assert "read 3 messages" in answer and "not understand the language of 2 messages" in answer


async def test_stats_show_the_share_of_chat_that_is_not_understood(server):
    for text in [UNCOVERED] * 10 + [HARMLESS] * 10:
        inject_message(server.env, server.general.id, server.author.id, text)
        await server.env.settle()
    assert "50% of chat\n1 of 2 sampled" in await server.command("stats")
    await server.skip(days=HISTOGRAM_DAYS + 1)
    assert server.sql("SELECT * FROM language_samples") == []


async def test_a_reported_text_that_is_not_understood_says_so_on_its_card(server):
    for text in (UNCOVERED, HARMLESS):
        await server.report(await server.author.send(server.general, text))
    assert "Not understood: This looks like Finnish" in server.shown(0)
    assert "Not understood" not in server.shown(1)
