"""One or several Hugging Face encoders, each with its own tokenizer, read as one."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from torch import Tensor, nn

from upstander_classifier.backends.hugging_face.files import read_model, read_tokenizer, token_limit
from upstander_classifier.backends.hugging_face.runtime import chunker_for, padded
from upstander_classifier.text.chunking import BaseChunker, Chunk, Ids

EncoderIds = tuple[Ids, ...]  # one chunk, as each encoder's tokenizer reads it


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

    def chunker(self, max_tokens: int, normalise_tweets: bool = False) -> BaseChunker[EncoderIds]:
        tokens = min(max_tokens, self.token_limit)
        return _JointChunker(
            [chunker_for(each, tokens, normalise_tweets) for each in self._tokenizers]
        )

    def forward(self, inputs: Sequence[EncoderIds]) -> list[tuple[tuple[Tensor, ...], Tensor]]:
        """Return each encoder's states at every layer, with the mask of its real tokens."""
        found = []
        for model, rows in zip(self.models, zip(*inputs, strict=True), strict=True):
            ids, mask = padded(rows, model)
            output = model.base_model(
                input_ids=ids, attention_mask=mask.long(), output_hidden_states=True
            )
            found.append(((*output.hidden_states[:-1], output.last_hidden_state), mask))
        return found


def mean_of_tokens(states: Tensor, mask: Tensor) -> Tensor:
    return (states.float() * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)


def longest(ids: EncoderIds) -> int:
    return max(map(len, ids))


class _JointChunker(BaseChunker[EncoderIds]):
    """Chunks that fit every encoder."""

    def __init__(self, chunkers: Sequence[BaseChunker[Ids]]) -> None:
        self._chunkers = chunkers

    def split(self, texts: Sequence[str]) -> list[list[Chunk[EncoderIds]]]:
        if len(self._chunkers) > 1:
            return [self._cover(text, 0) for text in texts]
        return [
            [Chunk((ids,), start, end) for ids, start, end in chunks]
            for chunks in self._chunkers[0].split(texts)
        ]

    def _cover(self, text: str, start: int) -> list[Chunk[EncoderIds]]:
        readings = [chunker.split([text])[0] for chunker in self._chunkers]
        if not all(readings):
            return []
        spans = dict.fromkeys((chunk.start, chunk.end) for chunk in max(readings, key=len))
        # A piece that is as long as the whole cannot be cut further.
        if len(spans) > 1 and (0, len(text)) not in spans:
            return [chunk for at, end in spans for chunk in self._cover(text[at:end], start + at)]
        return [Chunk(tuple(chunks[0].input for chunks in readings), start, start + len(text))]
