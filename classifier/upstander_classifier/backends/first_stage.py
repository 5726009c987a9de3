"""Let a small network clear most chat, and pass the rest on to the full one."""

from collections.abc import Callable, Sequence
from itertools import compress

import numpy as np

from upstander_classifier.backends.backend import (
    Backend,
    Probabilities,
    TokenWeights,
    predict_each_once,
)
from upstander_classifier.manifest import Manifest
from upstander_classifier.request import ScoreRequest
from upstander_classifier.text.chunking import Chunk, Ids

# A part whose estimate lies this far below another part's score is not the most offensive one.
_OFFENCE_MARGIN = 0.15
# Over half of a harmless long text would pass the usual gate. So the odds of the gate are
# multiplied by the root of the number of parts, within these limits.
_MOST_GATE_FACTOR, _HIGHEST_RAISED_GATE = 4, 0.11


class FirstStageBackend(Backend[Ids]):
    def __init__(
        self,
        first_stage: Backend[Ids],
        full: Backend[Ids],
        manifest: Manifest,
        has_context: Callable[[Ids], bool],
    ) -> None:
        assert manifest.gates
        self._first_stage, self._full, self._has_context = first_stage, full, has_context
        self._gates, self._discount = manifest.gates, manifest.chunk_discount
        self._floor = manifest.floors.hate
        self._reply_gate = max(manifest.reply_gate or 0, manifest.gates.hate)

    def split(self, requests: Sequence[ScoreRequest]) -> list[list[Chunk[Ids]]]:
        return self._full.split(requests)

    def weigh_tokens(self, request: ScoreRequest) -> TokenWeights | None:
        return self._full.weigh_tokens(request)

    def predict(self, inputs: Sequence[Ids]) -> Probabilities:
        scores, gates = self._first_stage.predict(inputs), self._gates
        may_matter = (scores[:, 0] >= gates.hate) | (scores[:, -1] >= gates.offensive)
        passed = [
            at
            for at in np.flatnonzero(may_matter).tolist()
            # Offence is judged without the context.
            if not self._has_context(inputs[at]) or scores[at, 0] >= self._reply_gate
        ]
        self._pass_on(inputs, passed, scores)
        return scores

    def predict_parts(self, parts: Sequence[Ids], texts: Sequence[list[int]]) -> Probabilities:
        """Only a text's worst part counts, so those that cannot be it keep their estimates."""
        scores, gates = predict_each_once(self._first_stage, parts), self._gates
        rough_offence = scores[:, -1].copy()
        is_exact = np.zeros(len(parts), bool)
        for places in texts:
            is_exact[places] = scores[places, 0] >= self._gate_among(len(places))
            rudest = places[rough_offence[places].argmax()]
            is_exact[rudest] |= rough_offence[rudest] >= gates.offensive
        self._pass_on(parts, np.flatnonzero(is_exact).tolist(), scores)
        rivals: list[int] = []
        for places in texts:
            worst = scores[places, -1].max(initial=0, where=is_exact[places])
            least = max(gates.offensive, worst - _OFFENCE_MARGIN)
            rivals += compress(places, ~is_exact[places] & (rough_offence[places] >= least))
        self._pass_on(parts, rivals, scores)
        return scores

    def _gate_among(self, parts: int) -> float:
        raised = _odds_times(self._gates.hate, min(parts**0.5, _MOST_GATE_FACTOR))
        discounted = _odds_times(self._gates.hate, parts**self._discount)  # as the text's odds are
        return max(discounted, min(raised, _HIGHEST_RAISED_GATE, self._floor))

    def _pass_on(self, inputs: Sequence[Ids], places: list[int], scores: Probabilities) -> None:
        if places:
            scores[places] = predict_each_once(self._full, [inputs[at] for at in places])


def _odds_times(chance: float, factor: float) -> float:
    return chance * factor / (chance * factor + 1 - chance)
