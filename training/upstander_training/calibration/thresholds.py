"""Choose a model's threshold, its presets and its floors."""

import math
from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from upstander_classifier.manifest import Floors, Preset, PresetName, Thresholds
from upstander_training.calibration.scaling import is_offensive, logits_of
from upstander_training.data.rows import Row, has_both_classes
from upstander_training.data.training_data import TrainingData
from upstander_training.detectors import Detector
from upstander_training.metrics import Flags, Measure, Scores, measures

# False alarms at the other presets and at the floor, as multiples of those at the threshold.
_STRICT_RATE, _RELAXED_RATE, _FLOOR_RATE = 2.5, 0.35, 6
_OFFENSIVE_FLOOR_SHARE = 0.85
_FEW_ROWS = 300


def choose_thresholds(
    detector: Detector, data: TrainingData, aim: float | Measure | None
) -> tuple[Thresholds, dict[PresetName, Preset], Floors]:
    """`aim` is flags per 1,000 chat messages, a measure to maximise, or None to keep the threshold.

    Without chat, false alarms are counted on the development rows that are not hate.
    """
    truth, scores = np.array([row.is_hate for row in data.dev]), detector.scores(data.dev)[:, 0]
    harmless = detector.scores(data.chat)[:, 0] if data.chat else scores[~truth]

    def flags_at(level: float) -> float:
        return 1000 * float(np.mean(harmless >= level))

    if isinstance(aim, int | float):
        threshold, rate = threshold_for_rate(harmless, aim), aim
    else:
        threshold = detector.thresholds.hate
        weight = data.harmless_weight * sampling_correction(data)
        threshold = best_threshold(truth, scores, aim, weight) if aim else threshold
        rate = flags_at(threshold)
    levels: dict[PresetName, float] = {
        "strict": min(threshold, threshold_for_rate(harmless, _STRICT_RATE * rate)),
        "balanced": threshold,
        "relaxed": max(threshold, threshold_for_rate(harmless, _RELAXED_RATE * rate)),
    }
    presets = {
        name: Preset(
            threshold=level,
            flags_per_thousand=round(flags_at(level), 1),
            recall=round(float(np.mean(scores[truth] >= level)), 3),
        )
        for name, level in levels.items()
    }
    offensive = detector.thresholds.offensive and offensive_threshold(detector, data.offence_dev)
    floors = Floors(
        hate=min(0.999, levels["strict"], threshold_for_rate(harmless, _FLOOR_RATE * rate)),
        offensive=round(_OFFENSIVE_FLOOR_SHARE * (offensive or 0), 2),
    )
    return Thresholds(hate=threshold, offensive=offensive), presets, floors


def sampling_correction(data: TrainingData) -> float:
    """The weight of harmless development rows that gives hate its share of the whole dataset.

    A few rows can hold much more or less hate by luck, which would move the threshold.
    """
    if not data.dataset or len(data.dev) >= _FEW_ROWS:
        return 1
    known = data.dataset.part("train") + data.dev
    usual, here = (np.mean([row.is_hate for row in rows]) for rows in (known, data.dev))
    return float((1 - usual) / usual * here / (1 - here))


def threshold_for_rate(harmless: Scores, flags_per_thousand: float) -> float:
    """The lowest that raises no more flags than this on texts with these scores."""
    allowed = min(len(harmless) - 1, int(len(harmless) * flags_per_thousand / 1000))
    first_unflagged = np.sort(harmless)[::-1][allowed]
    # Rounded up to a number that an admin can type, unless that would flag nothing at all.
    rounded = (math.floor(first_unflagged * 1000) + 1) / 1000
    return rounded if rounded < 1 else min(1.0, math.nextafter(first_unflagged, 2))


def offensive_threshold(detector: Detector, rows: Sequence[Row]) -> float:
    if not has_both_classes(row.offensive for row in rows):
        return 0.5
    return best_threshold(is_offensive(rows), detector.scores(rows)[:, 1], "macro_f1")


def best_threshold(truth: Flags, scores: Scores, measure: Measure, weight: float = 1) -> float:
    """Judge each cut by a smooth fit of the labels, as a few rows' luck would otherwise decide."""
    clipped = scores.clip(1e-7, 1 - 1e-7)
    levels, places, counts = np.unique(clipped, return_index=True, return_counts=True)
    if len(levels) < 2:
        return 0.5
    logits = logits_of(scores)
    scaled = (logits - logits.mean()) / logits.std()
    fitted = LogisticRegression(C=100).fit(scaled[:, None], truth)
    hate = counts * fitted.predict_proba(scaled[places, None])[:, 1]
    missed, cleared = np.cumsum(hate), np.cumsum(counts - hate)
    cuts = np.stack([cleared, cleared[-1] - cleared, missed, missed[-1] - missed], 1)[:-1]
    best = int(measures(cuts, weight)[measure].argmax())
    low, high = levels[best : best + 2].tolist()
    # The shortest number between the two scores, so that an admin can type it.
    rounded = (round((low + high) / 2, digits) for digits in range(3, 17))
    return float(next((value for value in rounded if low < value < high), high))
