"""Score chunks with an ONNX model folder: its first stage, its early exit and its full network."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from tokenizers import Tokenizer

from upstander_classifier.backends.backend import Backend, LoadOptions, Probabilities, TokenWeights
from upstander_classifier.backends.early_exit import exit_scores, stops
from upstander_classifier.backends.first_stage import FirstStageBackend
from upstander_classifier.backends.onnx_network import OnnxNetwork, sigmoid
from upstander_classifier.backends.sentence_pairs import SentencePairBackend
from upstander_classifier.manifest import (
    FIRST_STAGE_FILE,
    TOKENIZER_FILE,
    WEIGHTS_FILE,
    EarlyExit,
    Manifest,
)
from upstander_classifier.request import ScoreRequest
from upstander_classifier.text.chunking import Chunk, Chunker, Ids


class OnnxBackend(Backend[Ids]):
    chunker: Chunker

    def __init__(
        self, network: OnnxNetwork, chunker: Chunker, early_exit: EarlyExit | None = None
    ) -> None:
        self.chunker = chunker
        self._network = network
        self._exit = early_exit

    def split(self, requests: Sequence[ScoreRequest]) -> list[list[Chunk[Ids]]]:
        return self.chunker.split_replies(requests)

    def weigh_tokens(self, request: ScoreRequest) -> TokenWeights | None:
        if not self._network.weighs_tokens or not (chunks := self.split([request])[0]):
            return None
        logits = self._network.token_logits(chunks[0].input)
        spans = self.chunker.token_spans(request.text[: chunks[0].end])[: len(logits)]
        return TokenWeights(spans, sigmoid(logits[: len(spans)]))

    def predict(self, inputs: Sequence[Ids]) -> Probabilities:
        if not (bounds := self._exit):
            return sigmoid(self._network.logits(inputs)[1])
        # So few layers cannot tell what a reply means in its context.
        is_alone = np.array([not self.chunker.has_context(ids) for ids in inputs])
        early, final = self._network.logits(
            inputs, lambda places, logits: is_alone[places] & stops(bounds, logits)
        )
        return np.where(np.isnan(final), exit_scores(bounds, early), sigmoid(final))


def assemble(
    manifest: Manifest, chunker: Chunker, full: OnnxNetwork, first_stage: OnnxNetwork | None
) -> Backend[Any]:
    """It takes each shortcut that the manifest has bounds for."""
    backend: Backend[Ids] = OnnxBackend(full, chunker, manifest.early_exit)
    if manifest.gates and first_stage:
        rough = OnnxBackend(first_stage, chunker)
        backend = FirstStageBackend(rough, backend, manifest, chunker.has_context)
    return SentencePairBackend(backend) if manifest.sentence_pairs else backend


def load(folder: Path, manifest: Manifest, options: LoadOptions) -> Backend[Any]:
    if not options.first_stage:
        manifest = manifest.without_shortcuts()
    chunker = Chunker(Tokenizer.from_file(str(folder / TOKENIZER_FILE)), manifest.max_tokens)
    full = OnnxNetwork(folder / WEIGHTS_FILE, options.threads)
    # One thread, since waking another takes longer than the work.
    first_stage = OnnxNetwork(folder / FIRST_STAGE_FILE, threads=1) if manifest.gates else None
    return assemble(manifest, chunker, full, first_stage)
