"""Find a language's words, and pair them with English and with each other by their vectors."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import regex
from numpy.typing import NDArray
from tokenizers import Tokenizer

UNSPACED = ("ja", "zh")

Vectors = NDArray[np.float32]

_WORD = regex.compile(r"[\p{L}\p{M}]{1,20}")
_MOST_WORDS = 12_000
_LEAST_LIKENESS = 0.55  # a cosine; a word with no such partner is left as it is
_AS_GOOD = 0.06  # how far below the best translation another may be
_TRANSLATIONS, _SUBSTITUTES = 3, 8


class WordPairs(NamedTuple):
    translations: dict[str, list[str]]  # of English words
    similar: dict[str, list[str]]  # within the language


def frequent_words(texts: Sequence[str], language: str, tokenizer: Tokenizer) -> list[str]:
    """The most frequent first. Without spaces, a tokenizer's pieces stand for words."""
    if language in UNSPACED:
        encodings = tokenizer.encode_batch(list(texts), add_special_tokens=False)
        texts = [" ".join(encoding.tokens) for encoding in encodings]
    counts = Counter(word for text in texts for word in _WORD.findall(text.lower()))
    return [word for word, _ in counts.most_common(_MOST_WORDS)]


class WordPairer:
    def __init__(self, english: list[str], embed: Callable[[Sequence[str]], Vectors]) -> None:
        """`embed` must give a word and its translation nearly the same vector."""
        self._english, self._embed = english, embed
        self._english_vectors = self._vectors(english)

    def _vectors(self, words: Sequence[str]) -> Vectors:
        vectors = np.nan_to_num(self._embed(words))
        vectors -= vectors.mean(axis=0)
        return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-6))

    def pairs(self, words: list[str]) -> WordPairs:
        # A borrowed English word would be its own best translation.
        borrowed = set(self._english) - set(words[:100])
        words = [word for word in words if word not in borrowed]
        vectors = self._vectors(words)
        likeness = vectors @ vectors.T
        np.fill_diagonal(likeness, -1)
        across = self._english_vectors @ vectors.T
        # Of two equally near words, the commoner is the likelier translation.
        across -= 0.01 * np.log1p(np.arange(len(words), dtype=np.float32) / 100)
        across[across < across.max(axis=1, keepdims=True) - _AS_GOOD] = -1
        return WordPairs(
            _nearest(self._english, words, across, _TRANSLATIONS),
            _nearest(words, words, likeness, _SUBSTITUTES),
        )


def _nearest(
    words: list[str], options: list[str], likeness: Vectors, count: int
) -> dict[str, list[str]]:
    nearest = {}
    for word, row in zip(words, likeness, strict=True):
        if (near := np.flatnonzero(row >= _LEAST_LIKENESS)).size:
            nearest[word] = [options[at] for at in near[np.argsort(-row[near])[:count]]]
    return nearest
