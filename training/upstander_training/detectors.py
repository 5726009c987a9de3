"""Our classifier and its peers, behind one interface for measuring."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from upstander_classifier import Classifier
from upstander_classifier.manifest import Thresholds
from upstander_training.rows import Row

Scores = NDArray[np.float64]


@dataclass
class Detector:
    name: str
    scorer: Callable[[list[str]], Sequence[Sequence[float]]]  # hate, then offensive; NaN if unknown
    thresholds: Thresholds = field(default_factory=lambda: Thresholds(hate=0.5))
    _known: dict[str, Sequence[float]] = field(default_factory=dict)

    @classmethod
    def of(cls, classifier: Classifier, name: str = "Upstander") -> "Detector":
        def scorer(texts: list[str]) -> list[tuple[float, float]]:
            return [(score.hate, score.offensive or 0) for score in classifier.stream(texts)]

        return cls(name, scorer, classifier.manifest.thresholds)

    def scores(self, texts: Sequence[str | Row]) -> Scores:
        """A row for each text. Many figures share their texts, so each is scored once."""
        plain = [text if isinstance(text, str) else text.text for text in texts]
        if new := [text for text in dict.fromkeys(plain) if text not in self._known]:
            self._known.update(zip(new, self.scorer(new), strict=True))
        return np.array([self._known[text] for text in plain], np.float64).reshape(-1, 2)

    def flags(self, texts: Sequence[str | Row]) -> Scores:
        """1 for a flag, 0 for none, and NaN where the detector has no answer."""
        hate = self.scores(texts)[:, 0]
        return np.where(np.isnan(hate), np.nan, hate >= self.thresholds.hate)
