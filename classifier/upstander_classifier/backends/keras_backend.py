"""Run a Keras network, rebuilt from its design and plain arrays. Needs the `keras` extra."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from upstander_classifier.backends import words
from upstander_classifier.backends.backend import Backend, LoadOptions, Probabilities
from upstander_classifier.backends.designs import KerasDesign
from upstander_classifier.backends.keras_networks import build_network
from upstander_classifier.errors import UpstanderError
from upstander_classifier.manifest import Manifest
from upstander_classifier.text.chunking import BaseChunker, Ids

# isort: split
import tensorflow as tf

WEIGHTS_FILE = "weights.npz"
_BATCH_ROWS = 256


def padded(rows: Sequence[Sequence[int]], length: int) -> NDArray[np.int32]:
    ids = np.full((len(rows), length), words.PADDING, np.int32)
    for line, row in zip(ids, rows, strict=True):
        line[: len(row)] = row
    return ids


class KerasBackend(Backend[Ids]):
    def __init__(self, network: Any, chunker: BaseChunker[Ids], place: str | None = None) -> None:
        self.chunker = chunker
        self._length, self._place = network.input_shape[1], place
        self._logits = tf.function(
            lambda ids: network(ids, training=False),
            input_signature=[tf.TensorSpec(network.input_shape, tf.int32)],
            autograph=False,
        )

    def predict(self, inputs: Sequence[Ids]) -> Probabilities:
        scores = np.empty((len(inputs), 1))
        with tf.device(self._place):
            for at in range(0, len(inputs), _BATCH_ROWS):
                logits = self._logits(padded(inputs[at : at + _BATCH_ROWS], self._length))
                scores[at : at + _BATCH_ROWS] = tf.sigmoid(tf.cast(logits, tf.float64))
        return scores


def load(folder: Path, manifest: Manifest, options: LoadOptions) -> Backend[Ids]:
    threads, device = options.threads, options.device
    if threads:
        with suppress(RuntimeError):  # they are fixed once TensorFlow has run anything
            tf.config.threading.set_intra_op_parallelism_threads(threads)
    if device == "cuda" and not tf.config.list_physical_devices("GPU"):
        raise UpstanderError("The device is cuda, but TensorFlow finds no GPU. Set it to auto.")
    design, vocabulary = KerasDesign.read(folder), words.read_vocabulary(folder)
    place = "/CPU:0" if device == "cpu" else None
    with tf.device(place), np.load(folder / WEIGHTS_FILE) as weights:
        network = build_network(design, words.FIRST_WORD + len(vocabulary))
        network.set_weights(list(weights.values()))
    chunker = words.WordChunker(vocabulary, words.stemmer(design.stem), design.max_tokens)
    return KerasBackend(network, chunker, place)
