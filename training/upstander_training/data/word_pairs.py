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
_SURELY_NATIVE = 100  # the commonest words
_LEAST_LIKENESS = 0.5  # a cosine; a word with no such partner is left as it is
_AS_GOOD = 0.04  # how far below the best translation another may be
_TRANSLATIONS, _SUBSTITUTES = 3, 8


class Embedded(NamedTuple):
    words: list[str]  # the most frequent first
    vectors: Vectors  # of length 1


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


def not_borrowed(words: list[str], english: list[str]) -> list[str]:
    """A borrowed English word would be its own best translation."""
    borrowed = set(english) - set(words[:_SURELY_NATIVE])
    return [word for word in words if word not in borrowed]


def embedded(words: list[str], embed: Callable[[Sequence[str]], Vectors]) -> Embedded:
    vectors = np.nan_to_num(embed(words))
    vectors -= vectors.mean(axis=0)  # the mean says only which language it is
    return Embedded(words, vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-6))


def word_pairs(english: Embedded, native: Embedded) -> WordPairs:
    across = english.vectors @ native.vectors.T
    # Of two equally near words, the commoner is the likelier translation.
    across -= 0.015 * np.log1p(np.arange(len(native.words), dtype=np.float32) / 20)
    across[across < across.max(axis=1, keepdims=True) - _AS_GOOD] = -1
    within = native.vectors @ native.vectors.T.copy()
    np.fill_diagonal(within, -1)
    return WordPairs(
        _nearest(english.words, native.words, across, _TRANSLATIONS),
        _nearest(native.words, native.words, within, _SUBSTITUTES),
    )


def _nearest(
    words: list[str], options: list[str], likeness: Vectors, count: int
) -> dict[str, list[str]]:
    nearest = {}
    for word, row in zip(words, likeness, strict=True):
        if (near := np.flatnonzero(row >= _LEAST_LIKENESS)).size:
            nearest[word] = [options[at] for at in near[np.argsort(-row[near])[:count]]]
    return nearest
