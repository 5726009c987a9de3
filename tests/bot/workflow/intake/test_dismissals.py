"""A dismissed text gets no new card, and is no cover for other text."""

from support import HATE, OTHER_HATE
from upstander.demo.server import inject_message
from upstander.rules.dismissals import VERDICTS_COMPARED


async def test_dismissing_a_quotation_does_not_excuse_saying_it(server):
    await server.click(await server.flag(f"> {HATE}", by=server.guest), "Not hate")
    await server.flag(f"> {HATE}", by=server.guest)
    assert server.statuses == ["dismissed"]
    await server.flag(by=server.guest)
    assert server.statuses == ["dismissed", "open"]


async def test_a_dismissed_text_does_not_hide_the_rest_of_a_message(server, classifier):
    milder, worse = sorted([HATE, OTHER_HATE], key=lambda text: classifier.score([text])[0].hate)
    await server.click(await server.flag(worse), "Not hate")
    await server.author.send(server.general, worse, attachments=[("a.txt", milder.encode())])
    assert server.statuses == ["dismissed", "open"] and milder in server.shown()


async def test_one_authors_many_dismissals_do_not_hide_anothers(server):
    await server.click(await server.flag(by=server.guest), "Not hate")
    server.end_sprees()
    for _ in range(VERDICTS_COMPARED):
        inject_message(server.env, server.general.id, server.author.id, HATE)
    await server.env.settle()
    await server.click(server.cards[-1], "Not hate")
    await server.flag(by=server.guest)
    assert server.statuses == ["dismissed"] * (VERDICTS_COMPARED + 1)
