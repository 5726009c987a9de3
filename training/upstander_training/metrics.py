"""Precision, recall and the rest, with intervals."""

from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Measure = Literal["f1", "macro_f1", "accuracy"]
Scores = NDArray[np.float64]
Flags = NDArray[np.bool_]

_RESAMPLES = 2000
_BINS = 10


class Estimate(NamedTuple):
    """A percentage with its 95% interval."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.1f} ({self.low:.1f} to {self.high:.1f})"


def confusion(truth: Flags, flags: Flags) -> NDArray[np.int64]:
    """Cleared, false alarms, missed and caught."""
    return np.bincount(2 * truth + flags, minlength=4)


def measures(counts: ArrayLike, harmless_weight: float = 1) -> dict[str, Scores]:
    """The last axis of `counts` is a `confusion`."""
    weighted = np.asarray(counts, np.float64) * [harmless_weight, harmless_weight, 1, 1]
    cleared, alarms, missed, caught = np.moveaxis(weighted, -1, 0)

    def share(right: Scores, wrong: Scores) -> Scores:
        return 100 * right / np.maximum(right + wrong, 1e-12)

    f1, other_f1 = share(2 * caught, alarms + missed), share(2 * cleared, alarms + missed)
    return {
        "accuracy": share(cleared + caught, alarms + missed),
        "macro_f1": (f1 + other_f1) / 2,
        "precision": share(caught, alarms),
        "recall": share(caught, missed),
        "f1": f1,
        "other_precision": share(cleared, missed),
        "other_recall": share(cleared, alarms),
        "other_f1": other_f1,
    }


def estimates(truth: Flags, flags: Flags, harmless_weight: float = 1) -> dict[str, Estimate]:
    counts = confusion(truth, flags)
    drawn = measures(_resample(counts), harmless_weight)
    return {
        name: Estimate(float(value), *np.percentile(drawn[name], [2.5, 97.5]).tolist())
        for name, value in measures(counts, harmless_weight).items()
    }


def gain(truth: Flags, ours: Flags, theirs: Flags, measure: Measure, weight: float = 1) -> Estimate:
    """How far ours is ahead. Both are judged on the same resampled rows."""
    counts = np.bincount(4 * truth + 2 * ours + theirs, minlength=8)
    cubes = np.vstack([counts, _resample(counts)]).reshape(-1, 2, 2, 2)
    first, second = (measures(cubes.sum(axis).reshape(-1, 4), weight)[measure] for axis in (3, 2))
    value, *drawn = first - second
    return Estimate(float(value), *np.percentile(drawn, [2.5, 97.5]).tolist())


def _resample(counts: NDArray[np.int64]) -> NDArray[np.int64]:
    """The bootstrap: drawing rows with replacement only changes these counts."""
    return np.random.default_rng(0).multinomial(counts.sum(), counts / counts.sum(), _RESAMPLES)


def calibration_error(truth: Flags, scores: Scores) -> float:
    """How far a score is, on average, from the share of true cases among scores like it."""
    bins = np.minimum(scores * _BINS, _BINS - 1).astype(int)
    return float(np.abs(np.bincount(bins, scores - truth)).sum() / len(scores))
