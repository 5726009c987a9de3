import asyncio
import threading

import pytest

from support import FILLER, HARMLESS, HATE, PATIENCE
from upstander_classifier import UpstanderError
from upstander_classifier.request import ScoreRequest
from upstander_classifier.scoring.batcher import Batcher
from upstander_classifier.scoring.costs import explanation_cost, score_cost
from upstander_classifier.scoring.fair_queue import FairQueue, QueueFull
from upstander_classifier.scoring.scorer import ScorerUnavailable


async def test_callers_share_batches_off_the_event_loop(classifier, monkeypatch):
    calls, score = [], classifier.score
    expected = [each.hate for each in score([HATE, HARMLESS] * 10)]

    def watched(texts, contexts):
        calls.append((threading.current_thread() is threading.main_thread(), len(texts)))
        return score(texts)

    monkeypatch.setattr(classifier, "score", watched)
    scores = await asyncio.gather(*map(Batcher(classifier).score, [HATE, HARMLESS] * 10))
    assert [each.hate for each in scores] == expected
    assert calls == [(False, 20)]


async def test_a_bad_text_or_a_caller_who_left_costs_the_others_nothing(classifier, monkeypatch):
    monkeypatch.setattr("upstander_classifier.request.MAX_CHARACTERS", len(HATE))
    batcher = Batcher(classifier)
    texts = [HARMLESS, FILLER, HATE]
    left, bad, good = [asyncio.ensure_future(batcher.score(text)) for text in texts]
    await asyncio.sleep(0)
    left.cancel()
    assert (await good).flagged
    assert isinstance(bad.exception(), UpstanderError)


@pytest.mark.parametrize("large", [FILLER * 100, "😀🎉" * 1000], ids=["words", "emoji"])
async def test_a_small_text_is_scored_while_a_large_one_is_being_scored(
    classifier, monkeypatch, large
):
    score, small_is_done = classifier.score, threading.Event()

    def slow(texts, contexts):
        assert large not in texts or small_is_done.wait(PATIENCE)
        return score([text[:100] for text in texts])

    monkeypatch.setattr(classifier, "score", slow)
    batcher = Batcher(classifier)
    waiting = asyncio.create_task(batcher.score(large))
    await asyncio.sleep(0)
    assert (await batcher.score(HATE)).flagged and not waiting.done()
    small_is_done.set()
    await waiting


def queue_of_numbers(batches, **limits):
    async def negate(numbers):
        batches.append(numbers)
        await asyncio.sleep(0)
        return [-number for number in numbers]

    return FairQueue(negate, lambda number: 1, **limits)


async def test_a_small_job_joins_the_next_batch_of_a_large_one():
    batches = []
    queue = queue_of_numbers(batches, batch_cost=10)
    large = asyncio.create_task(queue.submit(range(1000)))
    await asyncio.sleep(0)  # it is queued
    await asyncio.sleep(0)  # and its first batch has begun
    assert await queue.submit([5000]) == [-5000]
    assert 5000 in batches[1] and not large.done()
    assert await large == [-number for number in range(1000)]


async def test_large_jobs_are_refused_before_small_ones_and_the_queue_is_bounded():
    queue = queue_of_numbers([], capacity=100)
    jobs = [[1] * 60, [1] * 30, *[[1]] * 50]
    results = await asyncio.gather(*map(queue.submit, jobs), return_exceptions=True)
    assert isinstance(results[1], QueueFull) and isinstance(results[-1], ScorerUnavailable)
    assert results[2:41] == [[-1]] * 39 and results.count([-1]) == 39
    assert queue.waiting_cost == 0 and await queue.submit([2] * 30) == [-2] * 30


async def test_a_job_over_the_capacity_leaves_bounded_room_for_small_ones():
    queue = queue_of_numbers([], capacity=100)
    jobs = [[1] * 500, *[[1]] * 50]
    results = await asyncio.gather(*map(queue.submit, jobs), return_exceptions=True)
    assert results[0] == [-1] * 500 and results[1] == [-1] and results.count([-1]) < 25
    assert queue.waiting_cost == 0


async def test_deciding_words_are_charged_in_full_and_do_not_hold_up_scores(classifier):
    batcher = Batcher(classifier, capacity=20 * len(FILLER))
    batcher.manifest = classifier.manifest.model_copy(update={"weighs_tokens": False})
    first, second, *scores = await asyncio.gather(
        batcher.explain(FILLER),
        batcher.explain(FILLER),
        *map(batcher.score, [FILLER] * 10),
        return_exceptions=True,
    )
    assert first == classifier.explain(FILLER) and isinstance(second, QueueFull)
    assert [score.hate for score in scores] == pytest.approx([scores[0].hate] * 10)


def test_deciding_words_are_charged_by_the_word_only_if_the_model_needs_that(classifier):
    request, manifest = ScoreRequest("one more word " * 30), classifier.manifest
    by_word = manifest.model_copy(update={"weighs_tokens": False})
    assert explanation_cost(request, manifest) == 2 * score_cost(request)
    assert explanation_cost(request, by_word) > 90 * score_cost(request)
