"""Cut cleaned text into overlapping windows that fit a model."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from tokenizers import Tokenizer

from upstander_classifier.request import ScoreRequest
from upstander_classifier.text.plain_tokens import PlainTokens

Input = TypeVar("Input", bound=Hashable)
Ids = tuple[int, ...]  # a chunk's tokens, with the model's special ones

_LONGEST_PLAIN = 1000  # characters; a longer text needs offsets, to be cut into windows
_PLAIN_FROM = 10  # texts
_CONTEXT_TOKENS = 48
_CONTEXT_WORDS = 64  # enough for those, and for a marked phrase that starts among them


class Chunk(NamedTuple, Generic[Input]):
    input: Input  # in the form that the back end reads
    start: int  # character positions in the cleaned text
    end: int


class BaseChunker(ABC, Generic[Input]):
    @abstractmethod
    def split(self, texts: Sequence[str]) -> list[list[Chunk[Input]]]:
        """Return the chunks that cover each text. A text without tokens has none."""


def windows(count: int, width: int) -> list[tuple[int, int]]:
    """Cover `count` tokens with ranges of at most `width` that overlap by at least a third."""
    if count <= width:
        return [(0, count)] if count else []
    last = count - width
    return [(at, at + width) for at in (*range(0, last, max(1, width * 2 // 3)), last)]


class TokenChunker(BaseChunker[Ids]):
    """For models that read token ids."""

    def __init__(self, probe: list[int], is_special: list[int], max_tokens: int) -> None:
        """`probe` is any one word, with the special tokens that the model wants around it."""
        words = [at for at, special in enumerate(is_special) if not special]
        self._before = probe[: words[0]]
        self._after = probe[words[-1] + 1 :]
        self._width = max_tokens - len(self._before) - len(self._after)

    def _windows(self, ids: list[int], offsets: list[tuple[int, int]]) -> list[Chunk[Ids]]:
        return [
            Chunk((*self._before, *ids[at:end], *self._after), offsets[at][0], offsets[end - 1][1])
            for at, end in windows(len(ids), self._width)
        ]


class Chunker(TokenChunker):
    def __init__(self, tokenizer: Tokenizer, max_tokens: int) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        # A member who types "[SEP]" has typed text, not an instruction to the model.
        tokenizer.encode_special_tokens = True
        self._tokenizer = tokenizer
        probe = tokenizer.encode("a")
        super().__init__(probe.ids, probe.special_tokens_mask, max_tokens)
        self._max_tokens = max_tokens
        self._texts_seen = 0

    def split(self, texts: Sequence[str]) -> list[list[Chunk[Ids]]]:
        chunked: list[list[Chunk[Ids]]] = []
        left: list[int] = []
        for text, ids in zip(texts, self._plain_ids(texts), strict=True):
            if ids and len(ids) <= self._width:
                chunked.append([Chunk((*self._before, *ids, *self._after), 0, len(text))])
            else:
                left.append(len(chunked))
                chunked.append([])
        if left:
            others = [texts[at] for at in left]
            encodings = self._tokenizer.encode_batch(others, add_special_tokens=False)
            for at, encoding in zip(left, encodings, strict=True):
                chunked[at] = self._windows(encoding.ids, encoding.offsets)
        return chunked

    def _plain_ids(self, texts: Sequence[str]) -> list[list[int] | None]:
        # Its patterns are slow to build, which a command that checks one text would notice.
        self._texts_seen += len(texts)
        if self._texts_seen < _PLAIN_FROM or not (plain := self._plain):
            return [None] * len(texts)
        return [plain.ids(text) if len(text) <= _LONGEST_PLAIN else None for text in texts]

    @cached_property
    def _plain(self) -> PlainTokens | None:
        return PlainTokens.of(self._tokenizer)

    def split_replies(self, requests: Sequence[ScoreRequest]) -> list[list[Chunk[Ids]]]:
        """The start of a context follows a chunk's closing token, as far as there is room."""
        texts = [request.text for request in requests]
        contexts = {at: each.context for at, each in enumerate(requests) if each.context}
        if not contexts:
            return self.split(texts)
        distinct = list(dict.fromkeys(texts))  # a reply is also read alone
        known = dict(zip(distinct, self.split(distinct), strict=True))
        chunked = [known[text] for text in texts]
        starts = [
            " ".join(each.split(" ", _CONTEXT_WORDS)[:_CONTEXT_WORDS]) for each in contexts.values()
        ]
        for at, start, ids in zip(contexts, starts, self._plain_ids(starts), strict=True):
            ids = ids or self._tokenizer.encode(start, add_special_tokens=False).ids
            context = tuple(ids[:_CONTEXT_TOKENS])
            chunked[at] = [
                Chunk((chunk.input + context)[: self._max_tokens], chunk.start, chunk.end)
                for chunk in chunked[at]
            ]
        return chunked

    def has_context(self, ids: Ids) -> bool:
        return bool(self._after) and ids[-1] != self._after[-1]

    def token_spans(self, text: str) -> list[tuple[int, int]]:
        """Where each token of a one-chunk text's input lies. Special tokens have empty spans."""
        spans: list[tuple[int, int]] = self._tokenizer.encode(text).offsets
        return spans


def group_by_length(
    rows: Sequence[Sequence[int]], batch_tokens: int, most_padding: int = 0
) -> Iterator[list[int]]:
    """Yield batches of row numbers, the longest rows first.

    Making a batch's rows equally long takes at most `most_padding` tokens.
    """
    lengths = list(map(len, rows))
    batch: list[int] = []
    width = padding = 0
    for at in sorted(range(len(rows)), key=lengths.__getitem__, reverse=True):
        padding += width - lengths[at]
        if not batch or padding > most_padding or width * (len(batch) + 1) > batch_tokens:
            if batch:
                yield batch
            batch, width, padding = [], lengths[at], 0
        batch.append(at)
    if batch:
        yield batch
