"""Serve a new ONNX folder in several ways, while each of its files scores a chunk only once."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from tokenizers import Tokenizer

from upstander_classifier import Classifier
from upstander_classifier.backends.backend import Backend
from upstander_classifier.backends.onnx_backend import assemble
from upstander_classifier.backends.onnx_network import Logits, OnnxNetwork, Stops
from upstander_classifier.manifest import (
    FIRST_STAGE_FILE,
    TOKENIZER_FILE,
    WEIGHTS_FILE,
    WORDS_FILE,
    Calibration,
    Ceilings,
    EarlyExit,
    Manifest,
)
from upstander_classifier.text.chunking import Chunker, Ids
from upstander_classifier.text.cleaning import CLEANINGS
from upstander_training.detectors import Detector


class RememberedNetwork(OnnxNetwork):
    def __init__(self, weights: Path) -> None:
        super().__init__(weights, threads=None)
        self._weights = weights
        self._known: dict[Ids, Logits] = {}  # a row for the exit, and one for the end
        self._slopes, self._shifts = np.ones(1), np.zeros(1)

    def logits(self, inputs: Sequence[Ids], stops: Stops | None = None) -> tuple[Logits, Logits]:
        if new := [ids for ids in dict.fromkeys(inputs) if ids not in self._known]:
            self._known.update(zip(new, np.stack(super().logits(new), axis=1), strict=True))
        early, final = np.stack([self._known[ids] for ids in inputs], axis=1)
        final = final * self._slopes + self._shifts
        if stops:
            final[stops(list(range(len(inputs))), early)] = np.nan
        return early, final

    def calibrate(self, calibrations: Sequence[Calibration]) -> None:
        """Change the file's last layer, and what is remembered of it. Call it once."""
        from upstander_training.calibration.heads import calibrate_head  # it needs onnx

        calibrate_head(self._weights, calibrations)
        lines = [(each.slope, each.shift) for each in calibrations[: self._outputs]]
        self._slopes, self._shifts = np.array(lines).T


class Stages:
    """Scores come from the saved files, through the code that serves them."""

    def __init__(self, folder: Path, manifest: Manifest) -> None:
        self.network = RememberedNetwork(folder / WEIGHTS_FILE)
        path = folder / FIRST_STAGE_FILE
        self.first_network = RememberedNetwork(path) if path.exists() else None
        tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
        self._chunker = Chunker(tokenizer, manifest.max_tokens)
        speller = CLEANINGS[manifest.cleaning].speller
        self._speller = speller.read(folder / WORDS_FILE) if manifest.has_words else None

    def served(self, manifest: Manifest) -> Detector:
        return self._detector(manifest, self.network)

    def full(self, manifest: Manifest) -> Detector:
        return self._detector(manifest.without_shortcuts(), self.network)

    def first_stage(self, manifest: Manifest) -> Detector:
        assert self.first_network
        # It flags no parent, so that each reply shows what it scores in its context.
        never = manifest.thresholds.model_copy(update={"hate": 1})
        alone = manifest.without_shortcuts().model_copy(update={"thresholds": never})
        return self._detector(alone, self.first_network)

    def raw_exit(self, manifest: Manifest) -> Detector:
        unchanged = (Calibration(),) * len(manifest.outputs)
        always = EarlyExit(calibration=unchanged, above=Ceilings(hate=0))
        update = {"gates": None, "early_exit": always}
        return self._detector(manifest.model_copy(update=update), self.network)

    def backend(self, manifest: Manifest, network: OnnxNetwork | None = None) -> Backend[Any]:
        return assemble(manifest, self._chunker, network or self.network, self.first_network)

    def _detector(self, manifest: Manifest, network: OnnxNetwork) -> Detector:
        return Detector.of(Classifier(manifest, self.backend(manifest, network), self._speller))
