"""What the training rows say about words: which are common, hateful, or alike."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from upstander_classifier.text.cleaning import clean
from upstander_training.data.rows import Row

_WORD = re.compile(r"(?<![\w*@$#])[a-z]{1,20}(?![\w*@$])")
_LEAST_USES = 3
_LEAST_SIGHTINGS = 20
_HATEFUL_WORD_SHARE = 0.7
_FUNCTION_WORDS = 120  # the commonest words, which have no substitutes
_SUBSTITUTES = 20


def words_of(text: str) -> set[str]:
    return set(_WORD.findall(text.lower()))


def common_words(texts: Iterable[str]) -> list[str]:
    """The most common first."""
    counts = Counter(word for text in texts for word in words_of(clean(text)))
    return sorted((w for w, n in counts.items() if n >= _LEAST_USES), key=lambda w: (-counts[w], w))


def hateful_words(rows: Sequence[Row]) -> set[str]:
    seen = Counter(word for row in rows if row.hate is not None for word in words_of(row.text))
    in_hate = Counter(word for row in rows if row.is_hate for word in words_of(row.text))
    return {
        word
        for word, count in seen.items()
        if len(word) > 2
        and count >= _LEAST_SIGHTINGS
        and in_hate[word] >= _HATEFUL_WORD_SHARE * count
    }


def similar_words(
    common: Sequence[str], tokenizer: Tokenizer, embeddings: NDArray[np.float32]
) -> dict[str, list[str]]:
    """Each word's nearest neighbours among an encoder's embeddings, opposites included."""
    candidates = [word for word in common[_FUNCTION_WORDS:] if len(word) > 2]
    encodings = tokenizer.encode_batch([f" {w}" for w in candidates], add_special_tokens=False)
    ids = {w: e.ids[0] for w, e in zip(candidates, encodings, strict=True) if len(e.ids) == 1}
    if len(ids) < 2:
        return {}
    words, vectors = list(ids), embeddings[list(ids.values())]
    vectors = vectors - vectors.mean(axis=0)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    closeness = vectors @ vectors.T
    np.fill_diagonal(closeness, -1)
    count = min(_SUBSTITUTES, len(words) - 1)
    return {
        word: [words[at] for at in sorted(np.argpartition(-row, count)[:count])]
        for word, row in zip(words, closeness, strict=True)
    }
