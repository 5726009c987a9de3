"""Cut cleaned text into overlapping windows that fit a model."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tokenizers import Tokenizer


class Chunk(NamedTuple):
    ids: list[int]  # with the model's special tokens
    start: int  # character positions in the cleaned text
    end: int


class BaseChunker(ABC):
    """Windows of at most `max_tokens` that cover a text and overlap by at least a third."""

    def __init__(self, probe: list[int], is_special: list[int], max_tokens: int) -> None:
        """`probe` is any one word, with the special tokens that the model wants around it."""
        words = [at for at, special in enumerate(is_special) if not special]
        self._before = probe[: words[0]]
        self._after = probe[words[-1] + 1 :]
        self._width = max_tokens - len(self._before) - len(self._after)

    @abstractmethod
    def split(self, texts: Sequence[str]) -> list[list[Chunk]]:
        """Return each text's chunks. A text without tokens has none."""

    def _windows(self, ids: list[int], offsets: list[tuple[int, int]]) -> list[Chunk]:
        if not ids:
            return []
        width = min(self._width, len(ids))
        last = len(ids) - width
        starts = [*range(0, last, max(1, width * 2 // 3)), last]
        return [
            Chunk(
                self._before + ids[at : at + width] + self._after,
                offsets[at][0],
                offsets[at + width - 1][1],
            )
            for at in starts
        ]


class Chunker(BaseChunker):
    def __init__(self, tokenizer: Tokenizer, max_tokens: int) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        # A member who types "[SEP]" has typed text, not an instruction to the model.
        tokenizer.encode_special_tokens = True
        self._tokenizer = tokenizer
        probe = tokenizer.encode("a")
        super().__init__(probe.ids, probe.special_tokens_mask, max_tokens)

    def split(self, texts: Sequence[str]) -> list[list[Chunk]]:
        encodings = self._tokenizer.encode_batch(list(texts), add_special_tokens=False)
        return [self._windows(encoding.ids, encoding.offsets) for encoding in encodings]


def group_by_length(rows: Sequence[Sequence[int]], batch_tokens: int) -> Iterator[list[int]]:
    """Yield batches of row numbers. Rows in a batch are equally long, so none needs padding."""
    by_length: dict[int, list[int]] = defaultdict(list)
    for at, row in enumerate(rows):
        by_length[len(row)].append(at)
    for length, members in by_length.items():
        size = max(1, batch_tokens // length)
        for start in range(0, len(members), size):
            yield members[start : start + size]
