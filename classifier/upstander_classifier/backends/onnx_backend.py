"""Run an ONNX model on token ids."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from upstander_classifier.backends.backend import Backend, LoadOptions, Probabilities, TokenWeights
from upstander_classifier.backends.first_stage import FirstStageBackend
from upstander_classifier.backends.sentence_pairs import SentencePairBackend
from upstander_classifier.cores import usable_cores
from upstander_classifier.manifest import FIRST_STAGE_FILE, TOKENIZER_FILE, WEIGHTS_FILE, Manifest
from upstander_classifier.request import ScoreRequest
from upstander_classifier.text.chunking import Chunk, Chunker, Ids, group_by_length

TOKEN_OUTPUT = "token_logits"  # optional, after the scores
_BATCH_TOKENS = 384


def open_session(model: Path | bytes) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    # Each batch runs on one thread. Splitting a batch gains little on a small model, and stalls
    # when another program needs a core.
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])


class OnnxBackend(Backend[Ids]):
    chunker: Chunker

    def __init__(self, weights: Path, chunker: Chunker, threads: int | None) -> None:
        self.chunker = chunker
        threads = threads or usable_cores()
        self._pool = ThreadPoolExecutor(threads, "onnx") if threads > 1 else None
        self._session = open_session(weights)
        self._outputs: int = self._session.get_outputs()[0].shape[1]
        self._names = [output.name for output in self._session.get_outputs()]

    def split(self, requests: Sequence[ScoreRequest]) -> list[list[Chunk[Ids]]]:
        return self.chunker.split_replies(requests)

    def weigh_tokens(self, request: ScoreRequest) -> TokenWeights | None:
        if TOKEN_OUTPUT not in self._names or not (chunks := self.split([request])[0]):
            return None
        ids = np.array([chunks[0].input], dtype=np.int64)
        [logits] = self._session.run([TOKEN_OUTPUT], {"input_ids": ids})[0]
        spans = self.chunker.token_spans(request.text[: chunks[0].end])[: len(logits)]
        return TokenWeights(spans, 1 / (1 + np.exp(-logits[: len(spans)])))

    def predict(self, inputs: Sequence[Ids]) -> Probabilities:
        logits = np.empty((len(inputs), self._outputs))

        def run(group: list[int]) -> None:
            ids = np.array([inputs[at] for at in group], dtype=np.int64)
            logits[group] = self._session.run(self._names[:1], {"input_ids": ids})[0]

        groups = list(group_by_length(inputs, _BATCH_TOKENS))
        list(self._pool.map(run, groups) if self._pool and len(groups) > 1 else map(run, groups))
        return np.asarray(1 / (1 + np.exp(-logits)))


def load(folder: Path, manifest: Manifest, options: LoadOptions) -> Backend[Any]:
    chunker = Chunker(Tokenizer.from_file(str(folder / TOKENIZER_FILE)), manifest.max_tokens)
    backend: Backend[Ids] = OnnxBackend(folder / WEIGHTS_FILE, chunker, options.threads)
    if manifest.gates and options.first_stage:
        # One thread, since waking another takes longer than the work.
        first_stage = OnnxBackend(folder / FIRST_STAGE_FILE, chunker, threads=1)
        backend = FirstStageBackend(first_stage, backend, manifest.gates)
    return SentencePairBackend(backend) if manifest.sentence_pairs else backend
