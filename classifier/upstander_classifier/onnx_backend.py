"""Run an ONNX model on token ids."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from upstander_classifier.chunking import group_by_length

_BATCH_TOKENS = 512


class OnnxBackend:
    def __init__(self, weights: Path, threads: int | None) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads or 0
        # A spinning thread would take its core from the bot between messages.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self._session = onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])
        self._outputs: int = self._session.get_outputs()[0].shape[1]

    def predict(self, rows: Sequence[Sequence[int]]) -> NDArray[np.float64]:
        """Return each row's probabilities, one column for each output."""
        logits = np.empty((len(rows), self._outputs))
        for group in group_by_length(rows, _BATCH_TOKENS):
            ids = np.array([rows[at] for at in group], dtype=np.int64)
            logits[group] = self._session.run(None, {"input_ids": ids})[0]
        return np.asarray(1 / (1 + np.exp(-logits)))
