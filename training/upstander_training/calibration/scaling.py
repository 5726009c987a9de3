"""Platt scaling: a slope and a shift for a logit, which make its score a probability."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from upstander_classifier.manifest import Calibration
from upstander_training.data.rows import Row, has_both_classes
from upstander_training.data.training_data import TrainingData
from upstander_training.detectors import Detector
from upstander_training.metrics import Flags, Scores


def logits_of(scores: Scores) -> Scores:
    clipped = scores.clip(1e-7, 1 - 1e-7)
    return np.asarray(np.log(clipped / (1 - clipped)))


def is_offensive(rows: Sequence[Row]) -> Flags:
    return np.array([(row.offensive or 0) >= 0.5 for row in rows])


def fit_calibrations(detector: Detector, data: TrainingData) -> list[Calibration]:
    """One for hate, and one for offence. An output that cannot be judged is left as it is."""
    truth = np.array([row.is_hate for row in data.dev])
    hate = _fit(detector.scores(data.dev)[:, 0], truth, data.harmless_weight)
    rows = data.offence_dev
    if detector.thresholds.offensive and has_both_classes(row.offensive for row in rows):
        return [hate, _fit(detector.scores(rows)[:, 1], is_offensive(rows), 1)]
    return [hate, Calibration()]


def _fit(scores: Scores, truth: Flags, harmless_weight: float) -> Calibration:
    weights = np.where(truth, 1, harmless_weight)
    fitted = LogisticRegression().fit(logits_of(scores)[:, None], truth, weights)
    slope, shift = float(fitted.coef_[0, 0]), float(fitted.intercept_[0])
    # A slope below zero would reverse the model's ranking.
    return Calibration(slope=slope, shift=shift) if slope > 0 else Calibration()
