"""Run a Hugging Face sequence classifier on token ids, on the CPU or with CUDA."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from upstander_classifier.backends.backend import Backend, Device
from upstander_classifier.backends.hugging_face.files import (
    label_columns,
    read_model,
    read_tokenizer,
    token_limit,
)
from upstander_classifier.backends.hugging_face.slow_chunker import SlowChunker
from upstander_classifier.errors import UpstanderError
from upstander_classifier.manifest import MANIFEST_FILE, Labels, Manifest
from upstander_classifier.text.chunking import BaseChunker, Chunker

BATCH_TOKENS = {"cpu": 512, "cuda": 16_384}


def load(
    folder: Path, manifest: Manifest, threads: int | None, device: Device
) -> tuple[BaseChunker, Backend]:
    labels, chosen = manifest.labels, choose_device(device)
    if labels is None or bool(labels.offensive) != ("offensive" in manifest.outputs):
        raise UpstanderError(f"{folder / MANIFEST_FILE} needs 'labels' for each of its outputs.")
    if threads:
        torch.set_num_threads(threads)
    model, tokenizer = read_model(folder), read_tokenizer(folder)
    tokens = min(manifest.max_tokens, token_limit(model, tokenizer))
    backend = TorchBackend(model, labels, chosen)
    if tokenizer.is_fast:
        return Chunker(tokenizer.backend_tokenizer, tokens), backend
    return SlowChunker(tokenizer, tokens), backend


def choose_device(device: Device) -> str:
    if device != "cpu" and torch.cuda.is_available():
        # cuDNN plans its attention anew for each shape, which costs a new length 50 ms.
        torch.backends.cuda.enable_cudnn_sdp(False)
        return "cuda"
    if device == "cuda":
        why = "finds no GPU" if torch.version.cuda else "was built without CUDA"
        raise UpstanderError(
            f"The device is cuda, but PyTorch {torch.__version__} {why}. "
            "Mend that, or set the device to auto or cpu."
        )
    return "cpu"


class TorchBackend:
    def __init__(self, model: Any, labels: Labels, device: str) -> None:
        self._model = model.half().cuda() if device == "cuda" else model
        self._device = device
        self._padding: int = model.config.pad_token_id or 0
        self._is_softmax = labels.activation == "softmax"
        self._columns = [label_columns(model, n) for n in (labels.hate, labels.offensive) if n]

    @torch.inference_mode()
    def predict(self, rows: Sequence[Sequence[int]]) -> NDArray[np.float64]:
        logits = torch.empty(len(rows), self._model.config.num_labels, dtype=torch.float64)
        groups = list(group_by_padded_size(rows, BATCH_TOKENS[self._device]))
        # Nothing is fetched until all is queued, so a GPU works while the next batch is padded.
        found = [self._logits([rows[at] for at in group]) for group in groups]
        for group, group_logits in zip(groups, found, strict=True):
            logits[group] = group_logits.cpu().double()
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

    def _logits(self, rows: list[Sequence[int]]) -> torch.Tensor:
        lengths = np.array([len(row) for row in rows])
        mask = np.arange(lengths.max()) < lengths[:, None]
        ids = np.full(mask.shape, self._padding, dtype=np.int64)
        ids[mask] = [token for row in rows for token in row]
        logits: torch.Tensor = self._model(
            input_ids=torch.as_tensor(ids, device=self._device),
            attention_mask=torch.as_tensor(mask, device=self._device).long(),
        ).logits
        return logits


def group_by_padded_size(rows: Sequence[Sequence[int]], batch_tokens: int) -> Iterator[list[int]]:
    """Yield batches of row numbers. Padding beats the many small batches of equal lengths."""
    order = sorted(range(len(rows)), key=lambda at: -len(rows[at]))
    start = 0
    while start < len(order):
        size = max(1, batch_tokens // len(rows[order[start]]))
        yield order[start : start + size]
        start += size
