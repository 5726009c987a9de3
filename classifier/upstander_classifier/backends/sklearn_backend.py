"""Run a scikit-learn model, saved with skops. Needs the `classical` extra."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import skops.io
from scipy.special import expit

from upstander_classifier.backends.backend import Backend, LoadOptions, Probabilities
from upstander_classifier.backends.designs import SklearnDesign
from upstander_classifier.backends.features import Features, read_features
from upstander_classifier.backends.forest import read_forest
from upstander_classifier.manifest import Manifest

MODEL_FILE = "model.skops"


class SklearnBackend(Backend[Any]):
    def __init__(self, features: Features, model: Any) -> None:
        self.chunker, self._transform, self._model = features.chunker, features.transform, model

    def predict(self, inputs: Sequence[Any]) -> Probabilities:
        vectors = self._transform(inputs)
        if hasattr(self._model, "predict_proba"):
            return np.asarray(self._model.predict_proba(vectors)[:, 1:], np.float64)
        return np.asarray(expit(self._model.decision_function(vectors))[:, None], np.float64)


def load(folder: Path, manifest: Manifest, options: LoadOptions) -> Backend[Any]:
    # skops refuses any type that it does not know to be safe.
    model = read_forest(folder) or skops.io.load(folder / MODEL_FILE)
    features = read_features(folder, SklearnDesign.read(folder), options.threads, options.device)
    return SklearnBackend(features, model)
