"""Let a small network clear most chat, and pass the rest on to the full one."""

from collections.abc import Sequence

import numpy as np

from upstander_classifier.backends.backend import Backend, Probabilities, TokenWeights
from upstander_classifier.manifest import Floors
from upstander_classifier.request import ScoreRequest
from upstander_classifier.text.chunking import Chunk, Input


class FirstStageBackend(Backend[Input]):
    def __init__(self, first_stage: Backend[Input], full: Backend[Input], gates: Floors) -> None:
        self._first_stage = first_stage
        self._full = full
        self._gates = np.array([gates.hate, gates.offensive])

    def split(self, requests: Sequence[ScoreRequest]) -> list[list[Chunk[Input]]]:
        return self._full.split(requests)

    def weigh_tokens(self, request: ScoreRequest) -> TokenWeights | None:
        return self._full.weigh_tokens(request)

    def predict(self, inputs: Sequence[Input]) -> Probabilities:
        scores = self._first_stage.predict(inputs)
        passed = np.flatnonzero((scores >= self._gates).any(axis=1)).tolist()
        if passed:
            scores[passed] = self._full.predict([inputs[at] for at in passed])
        return scores
