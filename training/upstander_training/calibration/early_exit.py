"""Calibrate an early exit, and choose the widest bounds that leave the development figures be."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, islice
from typing import Any

import numpy as np

from upstander_classifier.backends.early_exit import calibrated, exit_scores, stops
from upstander_classifier.manifest import Calibration, Ceilings, EarlyExit, Floors, Manifest
from upstander_training.calibration.gates import (
    FEWEST_ROWS,
    MOST_POINTS_LOST,
    development_sets,
    highest_gates,
)
from upstander_training.calibration.scaling import is_offensive, logits_of
from upstander_training.calibration.stages import Stages
from upstander_training.data.training_data import TrainingData
from upstander_training.metrics import Flags, Scores, confusion, measures

PROVENANCE_KEY = "early_exit"
_MOST_FLAGS_ADDED = 0.1  # per 1,000 chat messages
# Scores that delete lie here. At these and the relaxed preset, no false alarm may be added.
_CONFIDENT_LEVELS = (0.9, 0.95, 0.98, 0.99)
_MOST_OFFENCE_MISTAKEN = 0.005  # of the texts that the exit takes for clearly offensive
_SCALE_POINTS = 21
_FEWEST_SURE = 50
_TRIES = 4


def with_early_exit(manifest: Manifest, stages: Stages, data: TrainingData) -> Manifest:
    """The manifest has its thresholds. It stays as it is if no bounds are safe."""
    if len(data.dev) < FEWEST_ROWS:
        return manifest
    search = _Search(manifest, stages, data)
    for bounds in search.candidates():
        # The search takes each text for one chunk, so its choice is checked as it is served.
        update: dict[str, Any] = {"early_exit": bounds}
        alone = manifest.without_shortcuts().model_copy(update=update)
        if search.is_safe(scores := stages.served(alone).scores(search.rows)):
            update["provenance"] = manifest.provenance | {
                PROVENANCE_KEY: search.summary(bounds, scores)
            }
            return manifest.model_copy(update=update)
    return manifest


class _Search:
    def __init__(self, manifest: Manifest, stages: Stages, data: TrainingData) -> None:
        self._manifest, self._weight = manifest, data.harmless_weight
        sets = development_sets(data) | {"offence": data.offence_dev}
        self.rows = [row for rows in sets.values() for row in rows]
        ends = accumulate(map(len, sets.values()))
        self._sets = {n: slice(end - len(sets[n]), end) for n, end in zip(sets, ends, strict=True)}
        self._is_hate = np.array([row.is_hate for row in self.rows])
        self._is_harmless = np.array([row.hate is not None for row in self.rows]) & ~self._is_hate
        self._is_reply = np.array([bool(row.context) for row in self.rows])
        self._is_offensive = is_offensive(data.offence_dev)
        outputs = len(manifest.outputs)
        self._exact = stages.full(manifest).scores(self.rows)[:, :outputs]
        texts = [row.text for row in self.rows]
        self._logits = logits_of(stages.raw_exit(manifest).scores(texts)[:, :outputs])

    def candidates(self) -> Iterator[EarlyExit]:
        """Bounds that seem safe, the widest first."""
        floors, thresholds = self._manifest.floors, self._manifest.thresholds
        lines = map(_matching_line, self._logits.T, self._exact.T, (floors.hate, floors.offensive))
        never = EarlyExit(calibration=tuple(lines))
        scores = calibrated(never, self._logits)
        offensive = highest_gates(scores, self._exact, thresholds, floors).offensive
        lowered = (
            _changed(never, below=Floors(hate=round(floors.hate * 0.8**n, 4), offensive=offensive))
            for n in range(2, 20)
        )
        low = next(self._safe(lowered), never)
        raised = (
            _changed(low, above=Ceilings(offensive=level))
            for level in _levels(scores[:, -1], thresholds.offensive or 1)
            if np.mean(self._exact[scores[:, -1] > level, -1] < (thresholds.offensive or 1))
            <= _MOST_OFFENCE_MISTAKEN
        )
        rude = next(self._safe(raised), low)
        sure = (self._with_sure_hate(rude, at) for at in _levels(scores[:, 0], thresholds.hate))
        yield from islice(self._safe(sure), 0, 2 * _TRIES, 2)
        yield from (each for each in dict.fromkeys([rude, low]) if each != never)

    def _with_sure_hate(self, bounds: EarlyExit, level: float) -> EarlyExit:
        """Texts that stop get the spread of scores that the full network gives them."""
        scores = calibrated(bounds, self._logits)[:, 0]
        sure, shares = scores > level, np.linspace(0, 1, _SCALE_POINTS)
        served = np.quantile(self._exact[sure, 0], shares).clip(self._manifest.thresholds.hate)
        points = np.stack([np.quantile(scores[sure], shares), served], axis=1).round(6)
        above = Ceilings(hate=level, offensive=bounds.above.offensive)
        return _changed(bounds, above=above, hate_scale=tuple(map(tuple, points.tolist())))

    def _safe(self, candidates: Iterable[EarlyExit]) -> Iterator[EarlyExit]:
        for bounds in candidates:
            stopped = self._stopped(bounds)[:, None]
            if self.is_safe(np.where(stopped, exit_scores(bounds, self._logits), self._exact)):
                yield bounds

    def _stopped(self, bounds: EarlyExit) -> Flags:
        return np.where(self._is_reply, False, stops(bounds, self._logits))

    def is_safe(self, scores: Scores) -> bool:
        relaxed = self._manifest.presets["relaxed"].threshold
        confident = [relaxed, *(level for level in _CONFIDENT_LEVELS if level > relaxed)]
        chat = np.zeros(len(scores), bool)
        chat[self._sets["chat"]] = True

        def added(rows: Flags, level: float) -> int:
            return int((scores[rows, 0] >= level).sum() - (self._exact[rows, 0] >= level).sum())

        allowed = _MOST_FLAGS_ADDED * chat.sum() / 1000
        return (
            all(added(self._is_harmless, level) <= 0 for level in confident)
            and all(added(chat, p.threshold) <= allowed for p in self._manifest.presets.values())
            and self._points_lost(scores) <= MOST_POINTS_LOST
        )

    def _points_lost(self, scores: Scores) -> float:
        """The furthest that any figure falls, on any set and at any preset."""
        judged = [
            (self._is_hate[self._sets[name]], self._sets[name], 0, preset.threshold)
            for name in ("judged", "disguised", "lines")
            for preset in self._manifest.presets.values()
        ]
        rows = self._sets["judged"]
        judged.append((self._is_hate[rows], rows, 0, self._manifest.floors.hate))
        if level := self._manifest.thresholds.offensive:
            judged.append((self._is_offensive, self._sets["offence"], 1, level))
        lost = [0.0]
        for truth, rows, column, level in judged:
            if len(truth):
                both = [confusion(truth, s[rows, column] >= level) for s in (self._exact, scores)]
                lost += [before - after for before, after in measures(both, self._weight).values()]
        return float(max(lost))

    def summary(self, bounds: EarlyExit, scores: Scores) -> dict[str, float]:
        stopped = self._stopped(bounds)
        return {
            "most_points_lost": round(self._points_lost(scores), 2),
            "share_of_hate_stopped": round(float(stopped[self._is_hate].mean()), 3),
            "share_of_others_stopped": round(float(stopped[~self._is_hate].mean()), 3),
        }


def _changed(bounds: EarlyExit, **fields: object) -> EarlyExit:
    return bounds.model_copy(update=fields)


def _levels(scores: Scores, threshold: float) -> list[float]:
    """Bounds to try above a threshold, the lowest first."""
    high = np.sort(scores[scores >= threshold])[:-_FEWEST_SURE]
    levels = high[:: max(1, len(high) // 30)].round(6)
    return [level for level in dict.fromkeys(levels.tolist()) if (scores > level).any()]


def _matching_line(logits: Scores, exact: Scores, floor: float) -> Calibration:
    """With it, as many texts reach each score above the floor as do with the full network."""
    count = max(2, int((exact >= floor).sum()))
    ours, theirs = np.sort(logits)[-count:], logits_of(np.sort(exact)[-count:])
    if not (ours.std() > 0 and theirs.std() > 0):
        return Calibration()
    slope = float(theirs.std() / ours.std())
    return Calibration(slope=slope, shift=float(theirs.mean() - slope * ours.mean()))
