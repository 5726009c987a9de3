"""py3langid's model, which is naive Bayes over runs of bytes, in little memory.

The library finds those runs with a table of 39 MB. Here they are read out of that table once, a
block at a time, and kept as sorted numbers. Four in five weights are their label's lowest, so
only the others are kept, in one byte each.
"""

import lzma
import math
import shutil
import tempfile
import unicodedata
from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

import numpy as np
from numpy.typing import NDArray
from py3langid.langid import MODEL_DIR, MODEL_FILE

_BLOCK_ROWS = 1024
_BYTE_VALUES = 256
_LONGEST_RUN = 7  # that fits a 64-bit number, behind a leading 1


class Identifier:
    def __init__(self) -> None:
        with tempfile.TemporaryFile() as unpacked:
            with lzma.open(MODEL_DIR / MODEL_FILE) as packed:
                shutil.copyfileobj(packed, unpacked)
            unpacked.seek(0)
            with np.load(unpacked) as model:
                self._labels: list[str] = model["classes"].tolist()
                self._priors = model["pc"]
                runs = _run_of_each_state(model.zip, model["nextmove_row"])
                order = runs.argsort()
                self._runs, self._features = runs[order], model["out_feat"][order]
                self._weights = _Weights(model.zip, len(self._labels))

    def rank(self, text: str) -> list[tuple[str, float]]:
        """Each label's chance. A label may come twice, for two scripts."""
        text = unicodedata.normalize("NFC", text.lower() if text.isupper() else text)
        data = np.frombuffer(text.encode(errors="surrogatepass"), np.uint8).astype(np.uint64)
        features, counts = np.unique(self._features_in(data), return_counts=True)
        scores = np.zeros(len(self._labels))
        if len(features):
            scores = self._priors + self._weights.total(features, np.log1p(counts))
        chances = np.exp((scores - scores.max()) / math.sqrt(len(data) or 1))
        return list(zip(self._labels, (chances / chances.sum()).tolist(), strict=True))

    def _features_in(self, data: NDArray[np.uint64]) -> NDArray[np.int32]:
        """At each byte, that of the longest known run that ends there."""
        features = np.full(len(data), -1, np.int32)
        runs = np.ones(len(data) + 1, np.uint64)
        for earlier in range(min(_LONGEST_RUN, len(data))):
            runs = runs[:-1] * np.uint64(_BYTE_VALUES) + data[earlier:]
            at = self._runs.searchsorted(runs).clip(max=len(self._runs) - 1)
            np.copyto(features[earlier:], self._features[at], where=self._runs[at] == runs)
        return features[features >= 0]


def _run_of_each_state(model: ZipFile, row_of_state: NDArray[Any]) -> NDArray[np.uint64]:
    """A state stands for the shortest run of bytes that leads to it from the start."""
    runs = np.zeros(len(row_of_state), np.uint64)
    runs[0], newest = 1, np.array([0])
    while len(newest):
        is_known = runs > 0
        for start, block in _blocks(model, "nextmove", _BYTE_VALUES):
            rows = row_of_state[newest].astype(int) - start
            is_here = (rows >= 0) & (rows < len(block))
            moves = block[rows[is_here]]
            origins, last_bytes = np.nonzero(~is_known[moves])
            before = runs[newest[is_here][origins]] * np.uint64(_BYTE_VALUES)
            runs[moves[origins, last_bytes]] = before + last_bytes.astype(np.uint64)
        newest = np.flatnonzero((runs > 0) & ~is_known)
    return runs


class _Weights:
    """Each feature's log-probability for each label, in whole steps. A sparse matrix by rows."""

    def __init__(self, model: ZipFile, labels: int) -> None:
        lowest = np.min([block.min(axis=0) for _, block in _blocks(model, "ptc", labels)], axis=0)
        self._step = -float(lowest.min()) / 255
        self._lowest = self._steps(lowest)
        lengths, columns, gains = [np.zeros(1, int)], [], []
        for _, block in _blocks(model, "ptc", labels):
            above = (self._steps(block) - self._lowest).astype(np.uint8)
            lengths.append(np.count_nonzero(above, axis=1))
            columns.append(above.nonzero()[1].astype(np.uint8))
            gains.append(above[above > 0])
        self._starts = np.concatenate(lengths).cumsum()
        self._columns, self._gains = np.concatenate(columns), np.concatenate(gains)

    def _steps(self, weights: NDArray[Any]) -> NDArray[np.float32]:
        return (weights.astype(np.float32) / np.float32(self._step)).round()

    def total(self, features: NDArray[np.int32], times: NDArray[Any]) -> NDArray[np.float64]:
        """For each label, the sum of the features' weights, each taken so many `times`."""
        ends = self._starts[features + 1]
        lengths = ends - self._starts[features]
        places = np.arange(lengths.sum()) + (ends - lengths.cumsum()).repeat(lengths)
        gains = self._gains[places] * times.repeat(lengths)
        gained = np.bincount(self._columns[places], gains, len(self._lowest))
        return np.asarray(self._step * (times.sum() * self._lowest + gained))


def _blocks(model: ZipFile, name: str, width: int) -> Iterator[tuple[int, NDArray[Any]]]:
    with model.open(f"{name}.npy") as file:
        np.lib.format.read_magic(file)
        kind, start = np.lib.format.read_array_header_1_0(file)[2], 0
        while data := file.read(_BLOCK_ROWS * width * kind.itemsize):
            yield start, np.frombuffer(data, kind).reshape(-1, width)
            start += _BLOCK_ROWS
