"""One or several Hugging Face encoders, each with its own tokenizer, read as one."""

import os
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from transformers import BertweetTokenizer

from upstander_classifier.backends.hugging_face.files import read_model, read_tokenizer, token_limit
from upstander_classifier.backends.hugging_face.slow_chunker import SlowChunker
from upstander_classifier.text.chunking import BaseChunker, Chunk, Chunker

_BETWEEN = -1  # in a row, between one encoder's ids and the next one's


class Encoders(nn.Module):
    def __init__(self, models: Sequence[Any], tokenizers: Sequence[Any]) -> None:
        """`models` are sequence classifiers, whose own heads go unused."""
        super().__init__()
        self.models: Any = nn.ModuleList(models)
        self._tokenizers = tokenizers
        self.token_limit = min(map(token_limit, models, tokenizers))

    @classmethod
    def read(cls, folder: Path) -> "Encoders":
        parts = sorted(folder.glob("encoder-*"))
        if not parts:
            raise FileNotFoundError("it has no encoder-1 folder")
        return cls(list(map(read_model, parts)), list(map(read_tokenizer, parts)))

    def write(self, folder: Path) -> None:
        for number, parts in enumerate(zip(self.models, self._tokenizers, strict=True), start=1):
            for part in parts:
                part.save_pretrained(folder / f"encoder-{number}")

    def chunker(self, max_tokens: int, normalise_tweets: bool = False) -> BaseChunker:
        tokens = min(max_tokens, self.token_limit)
        chunkers = [_chunker(each, tokens, normalise_tweets) for each in self._tokenizers]
        return chunkers[0] if len(chunkers) == 1 else _JointChunker(chunkers)

    def forward(self, rows: Sequence[Sequence[int]]) -> list[tuple[tuple[Tensor, ...], Tensor]]:
        """Return each encoder's states at every layer, with the mask of its real tokens."""
        parts = [[list(ids) for cut, ids in groupby(r, _BETWEEN.__eq__) if not cut] for r in rows]
        found = []
        for model, own in zip(self.models, zip(*parts, strict=True), strict=True):
            ids = pad_sequence(list(map(torch.tensor, own)), True, _BETWEEN).to(model.device)
            mask = ids != _BETWEEN
            output = model.base_model(
                input_ids=ids.where(mask, model.config.pad_token_id or 0),
                attention_mask=mask.long(),
                output_hidden_states=True,
            )
            found.append(((*output.hidden_states[:-1], output.last_hidden_state), mask))
        return found


def mean_of_tokens(states: Tensor, mask: Tensor) -> Tensor:
    return (states.float() * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)


def _chunker(tokenizer: Any, max_tokens: int, normalise_tweets: bool) -> BaseChunker:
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


class _JointChunker(BaseChunker):
    """Chunks that fit every encoder."""

    def __init__(self, chunkers: Sequence[BaseChunker]) -> None:
        self._chunkers = chunkers

    def split(self, texts: Sequence[str]) -> list[list[Chunk]]:
        return [self._cover(text, 0) for text in texts]

    def _cover(self, text: str, start: int) -> list[Chunk]:
        readings = [chunker.split([text])[0] for chunker in self._chunkers]
        if not all(readings):
            return []
        spans = dict.fromkeys((chunk.start, chunk.end) for chunk in max(readings, key=len))
        # A piece that is as long as the whole cannot be cut further.
        if len(spans) > 1 and (0, len(text)) not in spans:
            return [chunk for at, end in spans for chunk in self._cover(text[at:end], start + at)]
        ids = [token for chunks in readings for token in (_BETWEEN, *chunks[0].ids)]
        return [Chunk(ids[1:], start, start + len(text))]
