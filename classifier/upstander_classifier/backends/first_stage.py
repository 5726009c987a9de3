"""Let a small network clear most chat, and pass the rest on to the full one."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from upstander_classifier.backends.backend import Backend
from upstander_classifier.manifest import Floors


class ScreenedBackend:
    def __init__(self, screen: Backend, full: Backend, gates: Floors) -> None:
        self._screen = screen
        self._full = full
        self._gates = np.array([gates.hate, gates.offensive])

    def predict(self, rows: Sequence[Sequence[int]]) -> NDArray[np.float64]:
        scores = self._screen.predict(rows)
        passed = np.flatnonzero((scores >= self._gates).any(axis=1)).tolist()
        if passed:
            scores[passed] = self._full.predict([rows[at] for at in passed])
        return scores
