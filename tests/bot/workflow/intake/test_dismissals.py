"""A dismissed text gets no new card, and is no cover for other text."""

from support import HATE, OTHER_HATE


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
