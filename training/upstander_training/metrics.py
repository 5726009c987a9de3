"""Arithmetic on labels and scores."""

import numpy as np
from numpy.typing import NDArray

_BINS = 10


def macro_f1(truth: NDArray[np.bool_], guess: NDArray[np.bool_]) -> float:
    wrong = int(np.sum(truth != guess))
    right = [int(np.sum(truth & guess)), int(np.sum(~truth & ~guess))]
    return sum(count / (2 * count + wrong) for count in right if count)


def calibration_error(truth: NDArray[np.bool_], scores: NDArray[np.float64]) -> float:
    """How far a score is, on average, from the share of true cases among scores like it."""
    bins = np.minimum(scores * _BINS, _BINS - 1).astype(int)
    return float(np.abs(np.bincount(bins, scores - truth)).sum() / len(scores))
