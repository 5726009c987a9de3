"""Run an ONNX model on token ids."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from upstander_classifier.text.chunking import group_by_length

_BATCH_TOKENS = 384


class OnnxBackend:
    def __init__(self, weights: Path, threads: int | None) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # Threads take a batch each. Sharing one gains little on so small a model, and stalls
        # when another program needs a core.
        options.intra_op_num_threads = 1
        threads = threads or os.cpu_count() or 1
        self._pool = ThreadPoolExecutor(threads, "onnx") if threads > 1 else None
        self._session = onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])
        self._outputs: int = self._session.get_outputs()[0].shape[1]

    def predict(self, rows: Sequence[Sequence[int]]) -> NDArray[np.float64]:
        """Return each row's probabilities, one column for each output."""
        logits = np.empty((len(rows), self._outputs))

        def run(group: list[int]) -> None:
            ids = np.array([rows[at] for at in group], dtype=np.int64)
            logits[group] = self._session.run(None, {"input_ids": ids})[0]

        groups = list(group_by_length(rows, _BATCH_TOKENS))
        list(self._pool.map(run, groups) if self._pool and len(groups) > 1 else map(run, groups))
        return np.asarray(1 / (1 + np.exp(-logits)))
