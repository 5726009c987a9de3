"""Run a supervised fastText model from plain arrays. It needs no extra."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from upstander_classifier.backends import subwords, words
from upstander_classifier.backends.backend import Backend, Device
from upstander_classifier.backends.designs import FastTextDesign
from upstander_classifier.text.chunking import BaseChunker

WEIGHTS_FILE = "weights.npz"
_END = "</s>"  # fastText ends every line with this word


class FastTextBackend:
    def __init__(self, folder: Path) -> None:
        self.design = FastTextDesign.read(folder)
        self._ids = {word: at for at, word in enumerate(words.read_vocabulary(folder))}
        with np.load(folder / WEIGHTS_FILE) as weights:
            # The model is linear, so each word and bucket comes down to one number.
            self._logits: NDArray[np.float64] = weights["logits"].astype(np.float64)

    def predict(self, rows: Sequence[Sequence[int]]) -> NDArray[np.float64]:
        logits = np.array([self._logits[self._read(text)].mean() for text in words.passages(rows)])
        return np.asarray((1 + np.tanh(logits / 2)) / 2).reshape(-1, 1)

    def _read(self, text: str) -> list[int]:
        design, tokens = self.design, words.split_words(text)
        buckets = len(self._logits) - len(self._ids)
        hashed = list(subwords.word_ngrams([*tokens, _END], design.word_ngrams, buckets))
        sizes = design.shortest_ngram, design.longest_ngram
        for token in tokens:
            hashed += subwords.character_ngrams(token, *sizes, buckets)
        known = [self._ids[token] for token in (*tokens, _END) if token in self._ids]
        return known + [len(self._ids) + bucket for bucket in hashed]


def load(folder: Path, threads: int | None, device: Device) -> tuple[BaseChunker, Backend]:
    backend = FastTextBackend(folder)
    return words.PassageChunker(backend.design.max_tokens), backend
