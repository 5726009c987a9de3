"""Let many coroutines share batches, with inference off the event loop."""

import asyncio
from collections import deque
from typing import Literal

from upstander_classifier.classifier import Classifier, Score
from upstander_classifier.explaining import Explanation

_BATCH_TEXTS = 256


class Batcher:
    """A lone text is scored at once; texts that arrive meanwhile make up the next batch."""

    def __init__(self, classifier: Classifier) -> None:
        self.manifest = classifier.manifest
        self._classifier = classifier
        self._waiting: deque[tuple[str, asyncio.Future[Score]]] = deque()
        self._worker: asyncio.Task[None] | None = None

    async def score(self, text: str) -> Score:
        answer: asyncio.Future[Score] = asyncio.get_running_loop().create_future()
        self._waiting.append((text, answer))
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._drain())
        return await answer

    async def explain(
        self, text: str, output: Literal["hate", "offensive"] = "hate"
    ) -> Explanation:
        return await asyncio.to_thread(self._classifier.explain, text, output)

    async def _drain(self) -> None:
        while self._waiting:
            batch = [self._waiting.popleft() for _ in range(min(len(self._waiting), _BATCH_TEXTS))]
            await self._answer([(text, answer) for text, answer in batch if not answer.done()])

    async def _answer(self, batch: list[tuple[str, asyncio.Future[Score]]]) -> None:
        try:
            scores = await asyncio.to_thread(self._classifier.score, [text for text, _ in batch])
        except Exception as error:
            if len(batch) > 1:  # one bad text must not cost the others their scores
                for item in batch:
                    await self._answer([item])
            elif batch and not batch[0][1].done():
                batch[0][1].set_exception(error)
            return
        for (_, answer), score in zip(batch, scores, strict=True):
            if not answer.done():
                answer.set_result(score)
