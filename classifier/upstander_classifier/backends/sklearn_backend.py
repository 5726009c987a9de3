"""Run a scikit-learn model, saved with skops. Needs the `classical` extra."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import skops.io
from numpy.typing import NDArray
from scipy.special import expit

from upstander_classifier.backends.backend import Backend, Device
from upstander_classifier.backends.designs import SklearnDesign
from upstander_classifier.backends.features import Features, read_features
from upstander_classifier.backends.forest import FOREST_FILE, Forest
from upstander_classifier.text.chunking import BaseChunker

MODEL_FILE = "model.skops"


class SklearnBackend:
    def __init__(self, features: Features, model: Any) -> None:
        self._features, self._model = features, model

    def predict(self, rows: Sequence[Sequence[int]]) -> NDArray[np.float64]:
        if not rows:
            return np.empty((0, 1))
        vectors = self._features.transform(rows)
        if hasattr(self._model, "predict_proba"):
            return np.asarray(self._model.predict_proba(vectors)[:, 1:], np.float64)
        return np.asarray(expit(self._model.decision_function(vectors))[:, None], np.float64)


def load(folder: Path, threads: int | None, device: Device) -> tuple[BaseChunker, Backend]:
    # skops refuses any type that it does not know to be safe.
    model = (
        Forest(folder) if (folder / FOREST_FILE).exists() else skops.io.load(folder / MODEL_FILE)
    )
    features = read_features(folder, SklearnDesign.read(folder), threads, device)
    return features.chunker, SklearnBackend(features, model)
