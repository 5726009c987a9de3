"""Choose the scores below which a first stage may clear a text."""

import math

import numpy as np
from numpy.typing import NDArray

from upstander_classifier.manifest import Floors, Manifest, Thresholds
from upstander_training.augment.disguises import disguised_hate
from upstander_training.data.discord_lines import discord_lines
from upstander_training.data.rows import Row
from upstander_training.data.training_data import TrainingData
from upstander_training.detectors import Detector
from upstander_training.metrics import Scores

# What the first stage may lose: of flagged texts, and of those that reach each floor.
_LOSS_OF_FLAGGED = 0.002
_LOSS_AT_FLOORS = (0.015, 0.03)
_FEWEST_REPLIES, _REPLY_MARGIN = 25, 0.8  # there are few to judge by


def development_sets(data: TrainingData) -> dict[str, list[Row]]:
    """What a shortcut is judged on."""
    comments = [row.text for row in data.chat or data.dev if not row.is_hate]
    return {
        "judged": data.dev,
        "chat": data.chat,
        "disguised": [Row(text, 1, None, "dev") for text in disguised_hate(data.dev, comments)],
        "lines": [row for _, row in discord_lines("dev")],
    }


def choose_gates(
    first_stage: Detector, full: Detector, data: TrainingData, manifest: Manifest
) -> Floors:
    rows = [row for rows in development_sets(data).values() for row in rows]
    rough, exact = first_stage.scores(rows), full.scores(rows)
    return highest_gates(rough, exact, manifest.thresholds, manifest.floors)


def choose_reply_gate(
    first_stage: Detector, full: Detector, data: TrainingData, floor: float
) -> float | None:
    """Under the first stage's estimate for nearly every reply that its context raises."""
    replies = [row for row in (*data.dev, *development_sets(data)["lines"]) if row.context]
    alone = full.scores([row.text for row in replies])[:, 0]
    is_raised = full.scores(replies)[:, 0] > np.maximum(alone, floor)
    if is_raised.sum() < _FEWEST_REPLIES:
        return None
    low = np.quantile(first_stage.scores(replies)[is_raised, 0], _LOSS_AT_FLOORS[0], method="lower")
    return math.floor(min(floor, _REPLY_MARGIN * low) * 1e4) / 1e4


def highest_gates(rough: Scores, exact: Scores, thresholds: Thresholds, floors: Floors) -> Floors:
    """The highest that still pass on nearly all that the full model scores high."""

    def highest(column: int, level: float, loss: float, passed: NDArray[np.bool_]) -> float:
        """`passed` rows get through the other gate, whatever this one is."""
        wanted = np.where(passed, 1, rough[:, column])[exact[:, column] >= level]
        return float(np.quantile(wanted, loss, method="lower")) if wanted.size else level

    none = np.zeros(len(rough), bool)
    offensive = min(floors.offensive, highest(-1, floors.offensive, _LOSS_AT_FLOORS[1], none))
    passed = rough[:, -1] >= offensive if thresholds.offensive else none
    limits = [(thresholds.hate, _LOSS_OF_FLAGGED), (floors.hate, _LOSS_AT_FLOORS[0])]
    gate = min(floors.hate, *(highest(0, level, loss, passed) for level, loss in limits))
    offensive = offensive if thresholds.offensive else gate
    return Floors(hate=math.floor(gate * 1e4) / 1e4, offensive=math.floor(offensive * 1e4) / 1e4)
