"""Choose the scores below which a first stage may clear a text."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from upstander_classifier.manifest import Floors
from upstander_training.augment.disguises import disguised_hate
from upstander_training.data.discord_lines import discord_lines
from upstander_training.data.rows import Row
from upstander_training.data.training_data import TrainingData
from upstander_training.detectors import Detector

# What the first stage may lose: of flagged texts, and of those that reach each floor.
_LOSS_OF_FLAGGED = 0.0005
_LOSS_AT_FLOORS = (0.005, 0.03)


def choose_gates(
    first_stage: Detector, full: Detector, data: TrainingData, threshold: float, floors: Floors
) -> Floors:
    """The highest gates that still pass on nearly all that the full model scores high."""
    comments = [row.text for row in data.chat or data.dev if not row.is_hate]
    lines = [row for _, row in discord_lines("dev")]
    texts: Sequence[str | Row] = [
        *data.dev,
        *data.chat,
        *disguised_hate(data.dev, comments),
        *lines,
    ]
    rough, exact = first_stage.scores(texts), full.scores(texts)

    def highest(column: int, level: float, loss: float, passed: NDArray[np.bool_]) -> float:
        """`passed` rows get through the other gate, whatever this one is."""
        wanted = np.where(passed, 1, rough[:, column])[exact[:, column] >= level]
        return float(np.quantile(wanted, loss, method="lower")) if wanted.size else level

    none = np.zeros(len(texts), bool)
    offensive = min(floors.offensive, highest(1, floors.offensive, _LOSS_AT_FLOORS[1], none))
    passed = rough[:, 1] >= offensive if full.thresholds.offensive else none
    limits = [(threshold, _LOSS_OF_FLAGGED), (floors.hate, _LOSS_AT_FLOORS[0])]
    gate = min(floors.hate, *(highest(0, level, loss, passed) for level, loss in limits))
    offensive = offensive if full.thresholds.offensive else gate
    return Floors(hate=math.floor(gate * 1e4) / 1e4, offensive=math.floor(offensive * 1e4) / 1e4)
