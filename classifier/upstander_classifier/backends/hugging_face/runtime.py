"""What every Hugging Face model shares: its device, chunker, padding and batches."""

import os
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from transformers import BertweetTokenizer

from upstander_classifier.backends.backend import Device
from upstander_classifier.backends.hugging_face.slow_chunker import SlowChunker
from upstander_classifier.errors import UpstanderError
from upstander_classifier.text.chunking import BaseChunker, Chunker, Ids, Input

_BATCH_TOKENS = {"cpu": 512, "cuda": 16_384}


def prepare_torch(threads: int | None, device: Device) -> str:
    """Return the device to use."""
    if threads:
        torch.set_num_threads(threads)
    if device != "cpu" and torch.cuda.is_available():
        # cuDNN plans its attention anew for each shape, which costs a new length 50 ms.
        torch.backends.cuda.enable_cudnn_sdp(False)
        return "cuda"
    if device == "cuda":
        why = "finds no GPU" if torch.version.cuda else "was built without CUDA"
        raise UpstanderError(
            f"The device is cuda, but PyTorch {torch.__version__} {why}. "
            "Fix that, or set the device to auto or cpu."
        )
    return "cpu"


def chunker_for(
    tokenizer: Any, max_tokens: int, normalise_tweets: bool = False
) -> BaseChunker[Ids]:
    if normalise_tweets and not isinstance(tokenizer, BertweetTokenizer):
        return _TweetChunker(tokenizer, max_tokens)
    if tokenizer.is_fast:
        return Chunker(tokenizer.backend_tokenizer, max_tokens)
    return SlowChunker(tokenizer, max_tokens)


class _TweetChunker(SlowChunker):
    """BERTweet-large has RoBERTa's tokenizer, but was trained on tweets normalised as for base."""

    def __init__(self, tokenizer: Any, max_tokens: int) -> None:
        super().__init__(tokenizer, max_tokens)
        self._normalise: Any = BertweetTokenizer(os.devnull, os.devnull).normalizeTweet

    def _ids(self, text: str) -> list[int]:
        return super()._ids(self._normalise(text))


def padded(rows: Sequence[Ids], model: Any) -> tuple[Tensor, Tensor]:
    """Return the ids, padded on the right, and the mask of real tokens, on the model's device."""
    lengths = np.array([len(row) for row in rows])
    mask = np.arange(lengths.max()) < lengths[:, None]
    ids = np.full(mask.shape, model.config.pad_token_id or 0, dtype=np.int64)
    ids[mask] = [token for row in rows for token in row]
    return torch.as_tensor(ids, device=model.device), torch.as_tensor(mask, device=model.device)


@torch.no_grad()
def in_batches(
    compute: Callable[[list[Input]], Tensor],
    inputs: Sequence[Input],
    length: Callable[[Input], int],
    device: str,
) -> NDArray[np.float64]:
    """Return one row of results for each input."""
    groups = list(_group_by_padded_size(list(map(length, inputs)), _BATCH_TOKENS[device]))
    # Nothing is fetched until all is queued, so a GPU works while the next batch is padded.
    found = torch.cat([compute([inputs[at] for at in group]) for group in groups])
    return np.asarray(found.cpu().double().numpy()[np.argsort(np.concatenate(groups))])


def _group_by_padded_size(lengths: list[int], batch_tokens: int) -> Iterator[list[int]]:
    """Yield batches of positions. Padding is faster than many small batches of equal lengths."""
    order = sorted(range(len(lengths)), key=lambda at: -lengths[at])
    start = 0
    while start < len(order):
        size = max(1, batch_tokens // lengths[order[start]])
        yield order[start : start + size]
        start += size
