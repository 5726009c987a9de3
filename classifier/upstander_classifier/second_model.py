"""A model for other languages, in a folder inside the English model's, and on the same scale."""

import hashlib
import math
import threading
from bisect import bisect
from collections.abc import Iterable
from pathlib import Path

from upstander_classifier.backends.backend import LoadOptions
from upstander_classifier.errors import UpstanderError
from upstander_classifier.loaded_model import ChunkScore, LoadedModel, cleaning_of, load_parts
from upstander_classifier.manifest import MULTILINGUAL_FOLDER, Floors, Manifest

Level = tuple[float | None, float | None]  # a threshold of the second model, and the first's


class ScoreMap:
    """A rising curve through pairs of scores, straight between them in log-odds."""

    def __init__(self, levels: Iterable[Level]) -> None:
        """A level is left out if it contradicts one before it."""
        self.points: list[tuple[float, float]] = []
        for own, shown in levels:
            if own and shown and all((own - x) * (shown - y) > 0 for x, y in self.points):
                self.points.append((own, shown))
        self.points.sort()
        self._logits = [(_logit(x), _logit(y)) for x, y in self.points] or [(0.0, 0.0)]

    def __call__(self, score: float) -> float:
        above = bisect(self.points, (score, math.inf))
        # Rounding must not carry a score across a threshold.
        least = self.points[above - 1][1] if above else 0.0
        most = math.nextafter(self.points[above][1], 0) if above < len(self.points) else 1.0
        x0, y0 = self._logits[max(0, above - 1)]
        x1, y1 = self._logits[min(above, len(self._logits) - 1)]
        slope = (y1 - y0) / (x1 - x0) if x1 > x0 else 1
        return min(max(least, 1 / (1 + math.exp(slope * (x0 - _logit(score)) - y0))), most)


def _logit(score: float) -> float:
    score = min(max(score, 1e-15), 1 - 1e-15)
    return math.log(score / (1 - score))


class SecondModel:
    """Its weights are loaded on first use, since many servers never need them."""

    def __init__(self, folder: Path, first: Manifest, options: LoadOptions) -> None:
        self._folder, self._first = folder, first
        self.manifest = own = Manifest.read(folder)
        # The device is chosen for the first model, and this one may not run on a GPU.
        self._options = options._replace(device="auto") if options.device == "cuda" else options
        cleaning_of(own)
        if len(own.outputs) < len(first.outputs):
            raise UpstanderError(f"{folder} has no offensive score, unlike the model around it.")
        presets = [
            (own.presets[name].threshold, preset.threshold)
            for name, preset in first.presets.items()
            if name in own.presets
        ]
        self._hate = ScoreMap(
            [
                (own.thresholds.hate, first.thresholds.hate),
                *presets,
                (own.floors.hate, first.floors.hate),
            ]
        )
        self._offensive = ScoreMap(
            [
                (own.thresholds.offensive, first.thresholds.offensive),
                (own.floors.offensive, first.floors.offensive),
            ]
        )
        self._loaded: LoadedModel | None = None
        self._loading = threading.Lock()

    @classmethod
    def inside(cls, folder: Path, first: Manifest, options: LoadOptions) -> "SecondModel | None":
        path = folder / MULTILINGUAL_FOLDER
        return cls(path, first, options) if path.is_dir() else None

    def joint_manifest(self) -> Manifest:
        """The first model's, with an id, languages and floors that hold for the two together."""
        first, own = self._first, self.manifest
        scale = (first.id, own.id, self._hate.points, self._offensive.points)
        floors = Floors(
            hate=_joint_floor(first.floors.hate, own.floors.hate, self._hate),
            offensive=_joint_floor(first.floors.offensive, own.floors.offensive, self._offensive),
        )
        update = {
            "id": hashlib.sha256(repr(scale).encode()).hexdigest()[:12],
            "languages": tuple(dict.fromkeys(first.languages + own.languages)),
            "reads_context": first.reads_context or own.reads_context,
            "weighs_tokens": first.weighs_tokens and own.weighs_tokens,
            "floors": floors,
            "provenance": first.provenance | {"models": [first.id, own.id]},
        }
        return first.model_copy(update=update)

    def loaded(self) -> LoadedModel:
        with self._loading:
            if self._loaded is None:
                if Manifest.read(self._folder).id != self.manifest.id:
                    raise UpstanderError(f"The model in {self._folder} has changed. Restart.")
                parts = load_parts(self._folder, self.manifest, self._options)
                self._loaded = LoadedModel(self.manifest, *parts, self._rescale)
            return self._loaded

    def _rescale(self, score: ChunkScore) -> ChunkScore:
        return ChunkScore(self._hate(score.hate), self._offensive(score.offensive), score.passage)


def _joint_floor(first: float, own: float, score_map: ScoreMap) -> float:
    return max(first, round(score_map(own), 4))


def served_manifest(folder: Path) -> Manifest:
    """The manifest that `Classifier.load` would give, without loading any weights."""
    first = Manifest.read(folder)
    second = SecondModel.inside(folder, first, LoadOptions())
    return second.joint_manifest() if second else first
