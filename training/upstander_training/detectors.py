"""Our classifier and its peers, behind one interface for measuring."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np

from upstander_classifier import Classifier
from upstander_classifier.manifest import Thresholds
from upstander_classifier.request import ScoreRequest
from upstander_training.data.rows import Row
from upstander_training.metrics import Scores


@dataclass
class Detector:
    name: str
    # It gives hate, then offensive; NaN if unknown.
    scorer: Callable[[list[ScoreRequest]], Sequence[Sequence[float]]]
    thresholds: Thresholds = field(default_factory=lambda: Thresholds(hate=0.5))
    reads_context: bool = True
    _known: dict[ScoreRequest, Sequence[float]] = field(default_factory=dict)

    @classmethod
    def of(cls, classifier: Classifier, name: str = "model") -> "Detector":
        known: dict[ScoreRequest, Sequence[float]] = {}

        def scorer(requests: list[ScoreRequest]) -> list[tuple[float, float]]:
            scores = []
            for request, score in zip(requests, classifier.stream_requests(requests), strict=True):
                scores.append((score.hate, offensive := score.offensive or 0))
                # A reply is also scored alone, so that need not be done again.
                alone = score.hate if score.hate_alone is None else score.hate_alone
                known.setdefault(ScoreRequest(request.text), (alone, offensive))
            return scores

        manifest = classifier.manifest
        return cls(name, scorer, manifest.thresholds, manifest.reads_context, known)

    def scores(self, texts: Sequence[str | Row]) -> Scores:
        """A row for each text. Many figures share their texts, so each is scored once."""
        requests = [
            ScoreRequest(each)
            if isinstance(each, str)
            else ScoreRequest(each.text, each.context if self.reads_context else None)
            for each in texts
        ]
        if new := [each for each in dict.fromkeys(requests) if each not in self._known]:
            self._known.update(zip(new, self.scorer(new), strict=True))
        return np.array([self._known[each] for each in requests], np.float64).reshape(-1, 2)

    def flags(self, texts: Sequence[str | Row]) -> Scores:
        """1 for a flag, 0 for none, and NaN where the detector has no answer."""
        hate = self.scores(texts)[:, 0]
        return np.where(np.isnan(hate), np.nan, hate >= self.thresholds.hate)
