import asyncio
import runpy
import socket
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from reply_reader import PARENT, reply_reader
from support import FILLER, HARMLESS, HATE, PATIENCE
from upstander_classifier import UpstanderError
from upstander_classifier.message_files import Message
from upstander_classifier.scoring.batcher import Batcher
from upstander_classifier.scoring.fair_queue import QueueFull
from upstander_classifier.scoring.remote import RemoteScorer
from upstander_classifier.scoring.schemas import MAX_TEXT_CHARACTERS
from upstander_classifier.scoring.scorer import ScorerUnavailable

TEXTS = [HARMLESS, HATE, "", f"\ud83d 😀 **{HATE}**\x00", FILLER * 5 + HATE]


@pytest.fixture
async def connect():
    opened = []

    async def connect(url, key=None, **options):
        opened.append(await RemoteScorer(url, key, **options).open())
        return opened[-1]

    yield connect
    for scorer in opened:
        await scorer.close()


async def test_results_are_the_embedded_classifiers(keyed, connect, classifier):
    remote, embedded = await connect(f"{keyed.url}/", keyed.key), Batcher(classifier)
    assert remote.manifest == embedded.manifest
    for text in TEXTS:
        assert await remote.score(text) == await embedded.score(text)
        for output in ("hate", "offensive"):
            assert await remote.explain(text, output) == await embedded.explain(text, output)


async def test_a_context_reaches_the_model(start_service, connect):
    model = reply_reader()
    remote = await connect(start_service(model).url)
    requests = [("so true", PARENT), ("so true", None), ("so true", PARENT + " x" * 100_000)]
    for scorer in (remote, Batcher(model)):
        scores = await asyncio.gather(*(scorer.score(text, context) for text, context in requests))
        assert [score.flagged for score in scores] == [True, False, True]
        assert (await scorer.explain("that is true", context=PARENT)).words == ["true"]


@pytest.mark.parametrize("padding", ["ok ", "😀", "\x01"], ids=ascii)
async def test_an_attached_file_scores_as_it_does_in_process(service, connect, classifier, padding):
    text, context = f"{HATE} {padding * 65_536}"[:65_536], "😀" * 4000
    remote = await connect(service.url)
    assert [await remote.score(text, context)] == classifier.score([text], [context])
    assert await remote.explain(text) == classifier.explain(text)


async def test_the_bot_raises_cases_through_a_service_that_is_busy_at_first(start_service, held):
    refusals, score = [QueueFull()], held.score

    def busy_once(texts, contexts):
        if refusals:
            raise refusals.pop()
        return score(texts, contexts)

    held.score = busy_once
    play = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "ray_failover.py"))["play"]
    chat = [Message(HARMLESS, "ada"), Message(HATE, "ben")]
    scored, cases = await play(start_service(held).url, chat, halfway=lambda: None)
    assert (cases, refusals) == (1, [])
    assert {HARMLESS, HATE} <= scored & {text for batch in held.seen for text in batch}


async def test_concurrent_calls_share_a_request(start_service, held, connect):
    remote = await connect(start_service(held).url)
    scores = await asyncio.gather(*map(remote.score, [HATE, HARMLESS] * 20))
    assert [score.flagged for score in scores] == [True, False] * 20
    assert [len(batch) for batch in held.seen] == [40]


async def test_a_refused_text_costs_the_others_nothing(service, connect):
    remote = await connect(service.url)
    texts = [HATE, "a" * (MAX_TEXT_CHARACTERS + 1)]
    good, bad = await asyncio.gather(*map(remote.score, texts), return_exceptions=True)
    assert good.flagged and type(bad) is UpstanderError and "the limit is" in str(bad)


async def test_a_restart_with_another_model_is_waited_for_and_noticed(
    start_service, connect, hate_only
):
    first = start_service()
    remote = await connect(first.url, retry_seconds=PATIENCE)
    first.close()
    waiting = asyncio.create_task(remote.score(HATE))
    await asyncio.sleep(0.05)
    start_service(hate_only, port=first.port)
    assert (await waiting).offensive is None
    assert remote.manifest == hate_only.manifest


async def test_an_outage_fails_everyone_who_waits_and_then_passes(start_service, connect):
    first = start_service()
    remote = await connect(first.url, retry_seconds=0)
    first.close()
    errors = await asyncio.gather(*map(remote.score, [FILLER] * 1000), return_exceptions=True)
    assert {type(error) for error in errors} == {ScorerUnavailable}
    start_service(port=first.port)
    assert (await remote.score(HATE)).flagged


async def test_busy_and_failing_answers_are_retried(service, connect):
    statuses = [503, 429, 500]

    async def proxy(request):
        if statuses:
            return web.Response(status=statuses.pop(), headers={"Retry-After": "0"})
        return web.Response(body=service.post(data=await request.read()).content)

    async def other_site(request):
        return web.Response(text="<p>Welcome")

    app = web.Application()
    app.router.add_post("/v1/classify", proxy)
    app.router.add_post("/other/v1/classify", other_site)
    async with TestServer(app, host="127.0.0.1") as server:
        remote = await connect(str(server.make_url("")), retry_seconds=PATIENCE)
        assert (await remote.score(HATE)).flagged and statuses == []
        with pytest.raises(ScorerUnavailable, match="not that of `upstander serve`"):
            await connect(str(server.make_url("/other")))


async def test_a_wrong_key_or_url_is_named(keyed, connect):
    with pytest.raises(ScorerUnavailable, match="same UPSTANDER_API_KEY"):
        await connect(keyed.url, "a-wrong-fake-key")
    with pytest.raises(ScorerUnavailable, match="404, so check the URL"):
        await connect(f"{keyed.url}/v1", keyed.key)
    with socket.socket() as unused, pytest.raises(ScorerUnavailable, match="Cannot connect"):
        unused.bind(("127.0.0.1", 0))
        await connect(f"http://127.0.0.1:{unused.getsockname()[1]}", retry_seconds=0)
    for url in ("localhost:8000", "http://", "http://me:secret@127.0.0.1", "http://[1"):
        with pytest.raises(UpstanderError, match="must look like") as caught:
            await connect(url)
        assert "secret" not in str(caught.value)
