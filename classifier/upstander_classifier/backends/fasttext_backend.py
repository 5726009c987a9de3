"""Run a supervised fastText model from plain arrays. It needs no extra."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from upstander_classifier.backends import subwords, words
from upstander_classifier.backends.backend import Backend, LoadOptions, Probabilities
from upstander_classifier.backends.designs import FastTextDesign
from upstander_classifier.manifest import Manifest

WEIGHTS_FILE = "weights.npz"
_END = "</s>"  # fastText ends every line with this word


class FastTextBackend(Backend[str]):
    def __init__(self, folder: Path) -> None:
        self._design = FastTextDesign.read(folder)
        self.chunker = words.PassageChunker(self._design.max_tokens)
        self._ids = {word: at for at, word in enumerate(words.read_vocabulary(folder))}
        with np.load(folder / WEIGHTS_FILE) as weights:
            # The model is linear, so each word and bucket comes down to one number.
            self._logits: NDArray[np.float64] = weights["logits"].astype(np.float64)

    def predict(self, inputs: Sequence[str]) -> Probabilities:
        logits = np.array([self._logits[self._read(text)].mean() for text in inputs])
        return np.asarray((1 + np.tanh(logits / 2)) / 2).reshape(-1, 1)

    def _read(self, text: str) -> list[int]:
        design, tokens = self._design, words.split_words(text)
        buckets = len(self._logits) - len(self._ids)
        hashed = list(subwords.word_ngrams([*tokens, _END], design.word_ngrams, buckets))
        for token in tokens:
            hashed += subwords.character_ngrams(
                token, design.shortest_ngram, design.longest_ngram, buckets
            )
        known = [self._ids[token] for token in (*tokens, _END) if token in self._ids]
        return known + [len(self._ids) + bucket for bucket in hashed]


def load(folder: Path, manifest: Manifest, options: LoadOptions) -> Backend[str]:
    return FastTextBackend(folder)
