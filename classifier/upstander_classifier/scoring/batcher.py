"""Let many coroutines share one classifier, with inference off the event loop."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, Self

from upstander_classifier.classifier import Classifier, Score
from upstander_classifier.explaining import Explanation
from upstander_classifier.manifest import Output
from upstander_classifier.request import ScoreRequest
from upstander_classifier.scoring.costs import explanation_cost, is_long, score_cost
from upstander_classifier.scoring.fair_queue import BATCH_COST, CAPACITY, FairQueue


class _Detail(NamedTuple):
    find: Callable[[], Any]
    cost: int


class Batcher:
    """A `Scorer` in this process. Every call raises QueueFull when too much is waiting."""

    def __init__(self, classifier: Classifier, capacity: int = CAPACITY, workers: int = 1) -> None:
        """`workers` batches of chat may be scored side by side."""
        self.manifest = classifier.manifest
        self._classifier = classifier

        # Long texts have their own queue and thread, so that chat never waits for them.
        self.scores = FairQueue(self._score_batch, score_cost, capacity=capacity, workers=workers)
        self.bulk = FairQueue(self._score_batch, score_cost, capacity=capacity)
        # Some models need a hundred scores for deciding words, so these and chunks queue apart.
        self.details: FairQueue[_Detail, Any] = FairQueue(
            lambda details: asyncio.to_thread(lambda: [detail.find() for detail in details]),
            lambda detail: detail.cost,
            capacity=capacity,
        )

    async def open(self) -> Self:
        return self

    async def close(self) -> None:
        """There is nothing to release."""

    async def score(self, text: str, context: str | None = None) -> Score:
        request = ScoreRequest(text, context)
        return (await (self.bulk if is_long(request) else self.scores).submit([request]))[0]

    async def explain(
        self, text: str, output: Output = "hate", context: str | None = None
    ) -> Explanation:
        return (await self.explain_each([ScoreRequest(text, context)], output))[0]

    async def score_each(self, requests: Sequence[ScoreRequest]) -> list[Score]:
        is_bulk = sum(map(score_cost, requests)) > BATCH_COST
        return await (self.bulk if is_bulk else self.scores).submit(requests)

    async def explain_each(
        self, requests: Sequence[ScoreRequest], output: Output
    ) -> list[Explanation]:
        explain = self._classifier.explain
        return await self.details.submit(
            [
                _Detail(
                    partial(explain, each.text, output, each.context),
                    explanation_cost(each, self.manifest),
                )
                for each in requests
            ]
        )

    async def score_chunks_of_each(self, requests: Sequence[ScoreRequest]) -> list[list[Score]]:
        score_chunks = self._classifier.score_chunks
        return await self.details.submit(
            [
                _Detail(partial(score_chunks, each.text, each.context), score_cost(each))
                for each in requests
            ]
        )

    async def _score_batch(self, requests: list[ScoreRequest]) -> list[Score]:
        texts, contexts = [each.text for each in requests], [each.context for each in requests]
        return await asyncio.to_thread(self._classifier.score, texts, contexts)
