"""Turn a model's raw scores into probabilities, thresholds and gates, on development data alone."""

import math

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from upstander_classifier.manifest import Floors, Preset, PresetName, Thresholds
from upstander_training.detectors import Detector
from upstander_training.evaluation_sets import judged_rows, ordinary_chat, part
from upstander_training.metrics import macro_f1
from upstander_training.robustness import disguised_hate
from upstander_training.rows import Corpora

# Each preset's flags on chat, and those at the lowest threshold, as multiples of the default's.
_PRESET_RATES: dict[PresetName, float] = {"strict": 2.5, "balanced": 1, "relaxed": 0.35}
_FLOOR_RATE = 6
_OFFENSIVE_FLOOR_SHARE = 0.85
# What the first stage may lose: of flagged texts, and of those that reach each floor.
_LOSS_OF_FLAGGED = 0.0005
_LOSS_AT_FLOORS = (0.005, 0.03)


def fit_calibration(detector: Detector, corpora: Corpora) -> tuple[list[float], list[float]]:
    """Platt scaling: each output's slope and shift, to be applied to its logit."""
    judged, olid = judged_rows(corpora, "dev"), part(corpora, "olid", "dev")
    labels = ([row.is_hate for row in judged], [bool(row.offensive) for row in olid])
    slopes, shifts = [], []
    for column, rows in enumerate((judged, olid)):
        scores = detector.scores(rows)[:, [column]].clip(1e-7, 1 - 1e-7)
        fitted = LogisticRegression().fit(np.log(scores / (1 - scores)), labels[column])
        slopes.append(float(fitted.coef_[0, 0]))
        shifts.append(float(fitted.intercept_[0]))
    return slopes, shifts


def hate_threshold(detector: Detector, corpora: Corpora, flags_per_thousand: float) -> float:
    """The lowest that raises no more flags than this on ordinary chat."""
    chat = np.sort(detector.scores(ordinary_chat(corpora, "dev"))[:, 0])[::-1]
    first_unflagged = chat[min(len(chat) - 1, int(len(chat) * flags_per_thousand / 1000))]
    # Rounded up to a number that an admin can type, unless that would flag nothing at all.
    rounded = (math.floor(first_unflagged * 1000) + 1) / 1000
    return rounded if rounded < 1 else min(1.0, math.nextafter(first_unflagged, 2))


def offensive_threshold(detector: Detector, corpora: Corpora) -> float:
    olid = part(corpora, "olid", "dev")
    truth, scores = np.array([bool(row.offensive) for row in olid]), detector.scores(olid)[:, 1]
    # Smoothed over neighbouring values, since so few rows give a jagged curve.
    f1 = [macro_f1(truth, scores >= n / 100) for n in range(1, 100)]
    return (1 + int(np.convolve(f1, np.ones(9), "same").argmax())) / 100


def choose_thresholds(
    detector: Detector, corpora: Corpora, flags_per_thousand: float
) -> tuple[Thresholds, dict[PresetName, Preset], Floors]:
    chat = detector.scores(ordinary_chat(corpora, "dev"))[:, 0]
    hate = detector.scores([row for row in judged_rows(corpora, "dev") if row.is_hate])[:, 0]
    presets = {}
    for name, multiple in _PRESET_RATES.items():
        threshold = hate_threshold(detector, corpora, multiple * flags_per_thousand)
        presets[name] = Preset(
            threshold=threshold,
            flags_per_thousand=round(1000 * float(np.mean(chat >= threshold)), 1),
            recall=round(float(np.mean(hate >= threshold)), 3),
        )
    offensive = offensive_threshold(detector, corpora)
    floors = Floors(
        hate=min(0.999, hate_threshold(detector, corpora, _FLOOR_RATE * flags_per_thousand)),
        offensive=round(_OFFENSIVE_FLOOR_SHARE * offensive, 2),
    )
    return Thresholds(hate=presets["balanced"].threshold, offensive=offensive), presets, floors


def choose_gates(
    screen: Detector, full: Detector, corpora: Corpora, threshold: float, floors: Floors
) -> Floors:
    """The highest gates that still pass on nearly all that the full model scores high."""
    rows = (*judged_rows(corpora, "dev"), *ordinary_chat(corpora, "dev"))
    texts = [*(row.text for row in rows), *disguised_hate(corpora, "dev")]
    rough, exact = screen.scores(texts), full.scores(texts)

    def highest(column: int, level: float, loss: float, passed: NDArray[np.bool_]) -> float:
        """`passed` rows get through the other gate, whatever this one is."""
        wanted = np.where(passed, 1, rough[:, column])[exact[:, column] >= level]
        return float(np.quantile(wanted, loss, method="lower")) if wanted.size else level

    none = np.zeros(len(texts), bool)
    offensive = min(floors.offensive, highest(1, floors.offensive, _LOSS_AT_FLOORS[1], none))
    passed = rough[:, 1] >= offensive
    limits = [(threshold, _LOSS_OF_FLAGGED), (floors.hate, _LOSS_AT_FLOORS[0])]
    gate = min(floors.hate, *(highest(0, level, loss, passed) for level, loss in limits))
    return Floors(hate=math.floor(gate * 1e4) / 1e4, offensive=math.floor(offensive * 1e4) / 1e4)
