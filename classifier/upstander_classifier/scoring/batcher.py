"""Let many coroutines share one classifier, with inference off the event loop."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Literal, NamedTuple, Self

from upstander_classifier.classifier import Classifier, Score
from upstander_classifier.explaining import MOST_WORDS_READ, Explanation
from upstander_classifier.scoring.fair_queue import BATCH_COST, CAPACITY, FairQueue, text_cost

_LONGEST_CHAT = 1000
_PASSAGE_CHARACTERS = 500  # about one chunk, which is all that is explained of a long text


class _Detail(NamedTuple):
    find: Callable[[], Any]
    cost: int


def explanation_cost(text: str) -> int:
    """The text is scored, and then its worst passage once for each word."""
    words = len(text.split(maxsplit=MOST_WORDS_READ))
    return text_cost(text) + words * text_cost(text[:_PASSAGE_CHARACTERS])


class Batcher:
    """A `Scorer` in this process. Every call raises QueueFull when too much is waiting."""

    def __init__(self, classifier: Classifier, capacity: int = CAPACITY, workers: int = 1) -> None:
        """`workers` batches of chat may be scored side by side."""
        self.manifest = classifier.manifest
        self._classifier = classifier

        def queue_of_texts(workers: int) -> FairQueue[str, Score]:
            return FairQueue(
                lambda texts: asyncio.to_thread(classifier.score, texts),
                text_cost,
                capacity=capacity,
                workers=workers,
            )

        # One long text can take seconds, so what overfills a batch has its own queue and thread.
        self.scores, self.bulk = queue_of_texts(workers), queue_of_texts(1)
        # Deciding words cost up to a hundred scores, so details wait in a line of their own.
        self.details: FairQueue[_Detail, Any] = FairQueue(
            lambda details: asyncio.to_thread(lambda: [detail.find() for detail in details]),
            lambda detail: detail.cost,
            capacity=capacity,
        )

    async def open(self) -> Self:
        return self

    async def close(self) -> None:
        """There is nothing to release."""

    async def score(self, text: str) -> Score:
        queue = self.bulk if text_cost(text) > _LONGEST_CHAT else self.scores
        return (await queue.submit([text]))[0]

    async def explain(
        self, text: str, output: Literal["hate", "offensive"] = "hate"
    ) -> Explanation:
        return (await self.explain_each([text], output))[0]

    async def score_each(self, texts: Sequence[str]) -> list[Score]:
        is_bulk = sum(map(text_cost, texts)) > BATCH_COST
        return await (self.bulk if is_bulk else self.scores).submit(texts)

    async def explain_each(
        self, texts: Sequence[str], output: Literal["hate", "offensive"]
    ) -> list[Explanation]:
        explain = self._classifier.explain
        return await self.details.submit(
            [_Detail(partial(explain, text, output), explanation_cost(text)) for text in texts]
        )

    async def score_chunks_of_each(self, texts: Sequence[str]) -> list[list[Score]]:
        score_chunks = self._classifier.score_chunks
        return await self.details.submit(
            [_Detail(partial(score_chunks, text), text_cost(text)) for text in texts]
        )
