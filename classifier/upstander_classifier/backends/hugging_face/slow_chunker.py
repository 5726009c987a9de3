"""Chunks from a tokenizer that is written in Python, such as BERTweet's, and gives no positions."""

import re
import threading
from collections.abc import Sequence
from typing import Any

from upstander_classifier.text.chunking import Chunk, Ids, TokenChunker

# These tokenizers take quadratic time on some texts, so a long one goes in a few words at a time.
_WHOLE_CHARACTERS = 1000
_PIECE = re.compile(r"\S.{0,59}(?!\S)|\S{1,60}")
_MOST_CACHED_WORDS = 50_000


class SlowChunker(TokenChunker):
    def __init__(self, tokenizer: Any, max_tokens: int) -> None:
        self._tokenizer = tokenizer
        self._lock = threading.Lock()
        probe = tokenizer("a", return_special_tokens_mask=True)
        super().__init__(probe["input_ids"], probe["special_tokens_mask"], max_tokens)

    def split(self, texts: Sequence[str]) -> list[list[Chunk[Ids]]]:
        with self._lock:  # or another thread could lose a word that it has just looked up
            if len(getattr(self._tokenizer, "cache", ())) > _MOST_CACHED_WORDS:
                self._tokenizer.cache.clear()  # it would keep every word that it has ever seen
            return [self._split_one(text) for text in texts]

    def _split_one(self, text: str) -> list[Chunk[Ids]]:
        if len(text) <= _WHOLE_CHARACTERS and len(whole := self._ids(text)) <= self._width:
            return self._windows(whole, [(0, len(text))] * len(whole))
        ids: list[int] = []
        offsets: list[tuple[int, int]] = []
        for piece in _PIECE.finditer(text):
            found = self._ids(piece[0])
            ids += found
            offsets += [piece.span()] * len(found)
        return self._windows(ids, offsets)

    def _ids(self, text: str) -> list[int]:
        tokens = self._tokenizer.tokenize(text, split_special_tokens=True)
        return list(self._tokenizer.convert_tokens_to_ids(tokens))
