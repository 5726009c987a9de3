"""Epochs of padded batches, each judged on development data."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
from sklearn.metrics import average_precision_score

from upstander_classifier.text.chunking import BaseChunker
from upstander_training.data.rows import Row
from upstander_training.metrics import Scores
from upstander_training.recipes.settings import NeuralRecipe
from upstander_training.trainers.job import Job, encode, refuse_divergence
from upstander_training.trainers.loop import EarlyStopping

RowBatch = tuple[list[Any], list[Row]]  # the network's inputs, and their rows

_BATCHES_SORTED_TOGETHER = 20


class Epochs:
    def __init__(
        self,
        recipe: NeuralRecipe,
        job: Job,
        chunker: BaseChunker[Any],
        length: Callable[[Any], int] = lambda _: 0,
    ) -> None:
        """With `length`, a batch holds inputs of similar lengths, which need less padding."""
        self._recipe, self._job, self._chunker = recipe, job, chunker
        self._inputs, self._rows = encode(job.rows, chunker)
        self._lengths = np.array(list(map(length, self._inputs)))

    def __len__(self) -> int:
        return self._recipe.epochs

    def starting_at(self, first: int) -> Iterator[list[RowBatch]]:
        count = -(-len(self._rows) // self._recipe.batch_size)
        for epoch in range(first, len(self)):
            rng = np.random.default_rng([self._recipe.seed, epoch])
            order = rng.permutation(len(self._rows))
            pools = np.array_split(order, -(-count // _BATCHES_SORTED_TOGETHER))
            order = np.concatenate([p[np.argsort(self._lengths[p], kind="stable")] for p in pools])
            batches = np.array_split(order, count)
            yield [
                ([self._inputs[at] for at in batches[n]], [self._rows[at] for at in batches[n]])
                for n in rng.permutation(count)
            ]

    def early_stopping(
        self, predict: Callable[[Sequence[Any]], Scores], settling_steps: int
    ) -> EarlyStopping | None:
        """Keep the epoch with the best average precision, unless the recipe keeps the last."""
        if self._recipe.patience is None or len(self) == 1:
            return None
        inputs, rows = encode(self._job.data.dev, self._chunker)

        def judge() -> float:
            scores = predict(inputs)[:, 0]
            refuse_divergence(scores)
            quality = 100 * float(average_precision_score([row.is_hate for row in rows], scores))
            self._job.progress.print(f"Average precision on development data: {quality:.1f}")
            return quality

        return EarlyStopping(judge, self._recipe.patience, settling_steps)
