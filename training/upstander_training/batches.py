"""Turn rows into training batches through the same text path as serving."""

import math
import random
from typing import NamedTuple

from upstander_classifier.chunking import Chunker, group_by_length
from upstander_classifier.cleaning import clean
from upstander_training.rows import Row


class Batch(NamedTuple):
    ids: list[list[int]]
    labels: list[tuple[float, float]]  # NaN where the corpus does not say


def make_steps(
    rows: list[Row], chunker: Chunker, step_tokens: int, rng: random.Random
) -> list[list[Batch]]:
    """Return the batches of each optimiser step.

    Length goes with corpus and label, so a step mixes a few batches of different lengths.
    """
    per_step = 3
    rows = rng.sample(rows, len(rows))
    ids, labels = [], []
    for row, chunks in zip(rows, chunker.split([clean(row.text) for row in rows]), strict=True):
        # Any window of a long harmless text is harmless, but hate may lie in just one of many.
        if not chunks or (row.is_hate and len(chunks) > 2):
            continue
        if row.hate is None and row.offensive is None:
            continue
        ids.append(rng.choice(chunks).ids)
        labels.append((_or_nan(row.hate), _or_nan(row.offensive)))
    batches = [
        Batch([ids[at] for at in group], [labels[at] for at in group])
        for group in group_by_length(ids, step_tokens // per_step)
    ]
    rng.shuffle(batches)
    return [batches[at : at + per_step] for at in range(0, len(batches), per_step)]


def _or_nan(label: float | None) -> float:
    return math.nan if label is None else label
