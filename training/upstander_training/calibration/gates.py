"""Choose the scores below which a first stage may clear a text."""

import math
from itertools import takewhile

import numpy as np

from upstander_classifier.manifest import Floors, Manifest, Thresholds
from upstander_training.augment.disguises import disguised_hate
from upstander_training.calibration.scaling import is_offensive
from upstander_training.data.discord_lines import discord_lines
from upstander_training.data.rows import Row
from upstander_training.data.training_data import TrainingData
from upstander_training.detectors import Detector
from upstander_training.metrics import Flags, Scores, confusion, measures

FEWEST_ROWS = 1000  # on fewer, a loss of half a point could not be seen
MOST_POINTS_LOST = 0.3  # of a figure, to a shortcut
_OFFENCE_GATES_TRIED = 8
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
    """Of the gates that lose next to nothing, those that pass on the fewest harmless texts."""
    rows = [row for rows in development_sets(data).values() for row in rows]
    rough, exact = first_stage.scores(rows), full.scores(rows)
    thresholds, floors = manifest.thresholds, manifest.floors
    options = [highest_gates(rough, exact, thresholds, floors)]
    if thresholds.offensive and len(data.offence_dev) >= FEWEST_ROWS:
        # Near the floor the full model is unsure too, so a weak first stage need not match it.
        levels = np.linspace(options[0].offensive, floors.offensive, _OFFENCE_GATES_TRIED)[1:]
        raised = (highest_gates(rough, exact, thresholds, floors, level) for level in levels)
        scores = first_stage.scores(data.offence_dev), full.scores(data.offence_dev)
        truth = is_offensive(data.offence_dev)
        options += takewhile(lambda gates: _keeps_offence(gates, *scores, truth, manifest), raised)
    harmless = rough[[not row.is_hate for row in rows]]
    return min(options, key=lambda gates: _passed_on(harmless, gates).sum())


def _passed_on(rough: Scores, gates: Floors) -> Flags:
    return (rough[:, 0] >= gates.hate) | (rough[:, -1] >= gates.offensive)


def _keeps_offence(
    gates: Floors, rough: Scores, exact: Scores, truth: Flags, manifest: Manifest
) -> bool:
    served = np.where(_passed_on(rough, gates), exact[:, -1], rough[:, -1])
    for level in (manifest.thresholds.offensive or 1, manifest.floors.offensive):
        both = [confusion(truth, scores >= level) for scores in (exact[:, -1], served)]
        before, after = measures(both)["macro_f1"]
        if before - after > MOST_POINTS_LOST:
            return False
    return True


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


def highest_gates(
    rough: Scores, exact: Scores, thresholds: Thresholds, floors: Floors, offensive: float = 0
) -> Floors:
    """The highest that still pass on nearly all that the full model scores high.

    `offensive` is the least for that gate.
    """

    def highest(column: int, level: float, loss: float, passed: Flags) -> float:
        """`passed` rows get through the other gate, whatever this one is."""
        wanted = np.where(passed, 1, rough[:, column])[exact[:, column] >= level]
        return float(np.quantile(wanted, loss, method="lower")) if wanted.size else level

    none = np.zeros(len(rough), bool)
    offensive = max(offensive, highest(-1, floors.offensive, _LOSS_AT_FLOORS[1], none))
    offensive = min(offensive, floors.offensive)
    passed = rough[:, -1] >= offensive if thresholds.offensive else none
    limits = [(thresholds.hate, _LOSS_OF_FLAGGED), (floors.hate, _LOSS_AT_FLOORS[0])]
    gate = min(floors.hate, *(highest(0, level, loss, passed) for level, loss in limits))
    offensive = offensive if thresholds.offensive else gate
    return Floors(hate=math.floor(gate * 1e4) / 1e4, offensive=math.floor(offensive * 1e4) / 1e4)
