"""Run an ONNX model on token ids."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from upstander_classifier.backends.backend import Backend, LoadOptions, Probabilities
from upstander_classifier.backends.first_stage import FirstStageBackend
from upstander_classifier.cores import usable_cores
from upstander_classifier.manifest import FIRST_STAGE_FILE, TOKENIZER_FILE, WEIGHTS_FILE, Manifest
from upstander_classifier.text.chunking import BaseChunker, Chunker, Ids, group_by_length

_BATCH_TOKENS = 384


def open_session(model: Path | bytes) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    # Each batch runs on one thread. Splitting a batch gains little on a small model, and stalls
    # when another program needs a core.
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])


class OnnxBackend(Backend[Ids]):
    def __init__(self, weights: Path, chunker: BaseChunker[Ids], threads: int | None) -> None:
        self.chunker = chunker
        threads = threads or usable_cores()
        self._pool = ThreadPoolExecutor(threads, "onnx") if threads > 1 else None
        self._session = open_session(weights)
        self._outputs: int = self._session.get_outputs()[0].shape[1]

    def predict(self, inputs: Sequence[Ids]) -> Probabilities:
        logits = np.empty((len(inputs), self._outputs))

        def run(group: list[int]) -> None:
            ids = np.array([inputs[at] for at in group], dtype=np.int64)
            logits[group] = self._session.run(None, {"input_ids": ids})[0]

        groups = list(group_by_length(inputs, _BATCH_TOKENS))
        list(self._pool.map(run, groups) if self._pool and len(groups) > 1 else map(run, groups))
        return np.asarray(1 / (1 + np.exp(-logits)))


def load(folder: Path, manifest: Manifest, options: LoadOptions) -> Backend[Ids]:
    chunker = Chunker(Tokenizer.from_file(str(folder / TOKENIZER_FILE)), manifest.max_tokens)
    full = OnnxBackend(folder / WEIGHTS_FILE, chunker, options.threads)
    if not (manifest.gates and options.first_stage):
        return full
    # One thread, since waking another takes longer than the work.
    first_stage = OnnxBackend(folder / FIRST_STAGE_FILE, chunker, threads=1)
    return FirstStageBackend(first_stage, full, manifest.gates)
