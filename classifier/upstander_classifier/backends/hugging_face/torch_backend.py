"""Run a Hugging Face sequence classifier on token ids, on the CPU or with CUDA."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch

from upstander_classifier.backends.backend import Backend, LoadOptions, Probabilities
from upstander_classifier.backends.hugging_face import files, runtime
from upstander_classifier.errors import UpstanderError
from upstander_classifier.manifest import MANIFEST_FILE, Labels, Manifest
from upstander_classifier.text.chunking import BaseChunker, Ids


class TorchBackend(Backend[Ids]):
    def __init__(self, model: Any, chunker: BaseChunker[Ids], labels: Labels, device: str) -> None:
        self.chunker = chunker
        self._model = model.half().cuda() if device == "cuda" else model
        self._device = device
        self._is_softmax = labels.activation == "softmax"
        self._columns = [
            files.label_columns(model, names) for names in (labels.hate, labels.offensive) if names
        ]

    @torch.inference_mode()
    def predict(self, inputs: Sequence[Ids]) -> Probabilities:
        logits = torch.from_numpy(runtime.in_batches(self._logits, inputs, len, self._device))
        if not logits.isfinite().all():
            raise UpstanderError(
                "The model's output is not a number. If half precision overflowed, "
                "set the device to cpu."
            )
        if self._is_softmax:
            scores = [logits.softmax(1)[:, each].sum(1).clamp(max=1) for each in self._columns]
        else:
            scores = [logits[:, each].amax(1).sigmoid() for each in self._columns]
        return np.asarray(torch.stack(scores, 1).numpy())

    def _logits(self, batch: list[Ids]) -> torch.Tensor:
        ids, mask = runtime.padded(batch, self._model)
        logits: torch.Tensor = self._model(input_ids=ids, attention_mask=mask.long()).logits
        return logits


def load(folder: Path, manifest: Manifest, options: LoadOptions) -> Backend[Ids]:
    labels, device = manifest.labels, runtime.prepare_torch(options.threads, options.device)
    if labels is None or bool(labels.offensive) != ("offensive" in manifest.outputs):
        raise UpstanderError(f"{folder / MANIFEST_FILE} needs 'labels' for each of its outputs.")
    model, tokenizer = files.read_model(folder), files.read_tokenizer(folder)
    tokens = min(manifest.max_tokens, files.token_limit(model, tokenizer))
    return TorchBackend(model, runtime.chunker_for(tokenizer, tokens), labels, device)
