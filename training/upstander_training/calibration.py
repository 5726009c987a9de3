"""Turn a model's raw scores into probabilities, thresholds and gates, on development data alone."""

import math
import random
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from upstander_classifier import Classifier
from upstander_classifier.manifest import Floors, Preset, PresetName, Thresholds
from upstander_training.evaluation_sets import judged_rows, ordinary_chat, part
from upstander_training.metrics import macro_f1
from upstander_training.robustness import disguises
from upstander_training.rows import Corpora

Scores = NDArray[np.float64]

# Each preset's flags on chat, and those at the lowest threshold, as multiples of the default's.
_PRESET_RATES: dict[PresetName, float] = {"strict": 2.5, "balanced": 1, "relaxed": 0.35}
_FLOOR_RATE = 6
_OFFENSIVE_FLOOR_SHARE = 0.8
# What the first stage may lose: of flagged hate, and of the texts that reach each floor.
_LOSS_OF_FLAGGED = 0.0005
_LOSS_AT_FLOORS = (0.01, 0.03)


def scores_of(classifier: Classifier, texts: Iterable[str]) -> Scores:
    """A row for each text: hate, then offensive."""
    return np.array([(score.hate, score.offensive or 0) for score in classifier.stream(texts)])


def fit_calibration(classifier: Classifier, corpora: Corpora) -> tuple[list[float], list[float]]:
    """Platt scaling: each output's slope and shift, to be applied to its logit."""
    judged, olid = judged_rows(corpora, "dev"), part(corpora, "olid", "dev")
    labels = ([row.is_hate for row in judged], [bool(row.offensive) for row in olid])
    slopes, shifts = [], []
    for column, rows in enumerate((judged, olid)):
        scores = scores_of(classifier, (row.text for row in rows))[:, [column]].clip(1e-7, 1 - 1e-7)
        fitted = LogisticRegression().fit(np.log(scores / (1 - scores)), labels[column])
        slopes.append(float(fitted.coef_[0, 0]))
        shifts.append(float(fitted.intercept_[0]))
    return slopes, shifts


def choose_thresholds(
    classifier: Classifier, corpora: Corpora, flags_per_thousand: float
) -> tuple[Thresholds, dict[PresetName, Preset], Floors]:
    chat = scores_of(classifier, (row.text for row in ordinary_chat(corpora, "dev")))[:, 0]
    hate = scores_of(classifier, (r.text for r in judged_rows(corpora, "dev") if r.is_hate))[:, 0]
    presets = {}
    for name, multiple in _PRESET_RATES.items():
        threshold = _lowest_threshold(chat, multiple * flags_per_thousand)
        presets[name] = Preset(
            threshold=threshold,
            flags_per_thousand=round(1000 * float(np.mean(chat >= threshold)), 1),
            recall=round(float(np.mean(hate >= threshold)), 3),
        )
    olid = part(corpora, "olid", "dev")
    truth = np.array([bool(row.offensive) for row in olid])
    scores = scores_of(classifier, (row.text for row in olid))[:, 1]
    # Smoothed over neighbouring values, since so few rows give a jagged curve.
    f1 = [macro_f1(truth, scores >= n / 100) for n in range(1, 100)]
    offensive = (1 + int(np.convolve(f1, np.ones(9), "same").argmax())) / 100
    floors = Floors(
        hate=min(0.999, _lowest_threshold(chat, _FLOOR_RATE * flags_per_thousand)),
        offensive=round(_OFFENSIVE_FLOOR_SHARE * offensive, 2),
    )
    return Thresholds(hate=presets["balanced"].threshold, offensive=offensive), presets, floors


def choose_gates(
    screen: Classifier, full: Classifier, corpora: Corpora, threshold: float, floors: Floors
) -> Floors:
    """The highest gates that still pass on nearly all that the full model scores high."""
    rng = random.Random(0)
    judged = judged_rows(corpora, "dev")
    hate = [row.text for row in judged if row.is_hate]
    kinds = list(disguises([row.text for row in part(corpora, "goemotions", "dev")]).values())
    texts = [row.text for row in (*judged, *ordinary_chat(corpora, "dev"))]
    texts += [rng.choice(kinds)(text, rng) for text in hate]
    rough, exact = scores_of(screen, texts), scores_of(full, texts)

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


def _lowest_threshold(chat: Scores, flags_per_thousand: float) -> float:
    allowed = min(len(chat) - 1, int(len(chat) * flags_per_thousand / 1000))
    return min(1.0, (math.floor(np.sort(chat)[::-1][allowed] * 1000) + 1) / 1000)
