"""Find texts that copy, or nearly copy, held-out ones."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from upstander_classifier.text.cleaning import clean
from upstander_training.data.rows import key_of_cleaned

_WORD = re.compile(r"[^\W_]+")
# Near-copies share this much of their distinct words. Shorter texts must match outright.
_SHARED = 0.8
_LEAST_WORDS = 4


class HeldOut:
    def __init__(self, texts: Iterable[str]) -> None:
        cleaned = {clean(text).casefold() for text in texts}
        self._keys = set(map(key_of_cleaned, cleaned))
        sets = {words for text in cleaned if len(words := _words(text)) >= _LEAST_WORDS}
        self._counts = Counter(word for words in sets for word in words)
        self._by_word: dict[tuple[str, int], list[frozenset[str]]] = defaultdict(list)
        for words in sets:
            for word in self._rarest(words):
                self._by_word[word, len(words)].append(words)

    def __contains__(self, text: str) -> bool:
        return self.has_cleaned(clean(text).casefold())

    def has_cleaned(self, cleaned: str) -> bool:
        if key_of_cleaned(cleaned) in self._keys:
            return True
        words = _words(cleaned)
        sizes = range(int(len(words) * _SHARED), int(len(words) / _SHARED) + 1)
        return any(
            (shared := len(words & other)) >= _SHARED * (len(words) + size - shared)
            for word in self._rarest(words)
            if word in self._counts
            for size in sizes
            for other in self._by_word.get((word, size), ())
        )

    def _rarest(self, words: frozenset[str]) -> list[str]:
        """Two near-copies always share one of these, so no other pair needs comparing."""
        ranked = sorted((self._counts.get(word, 0), word) for word in words)
        return [word for _, word in ranked[: len(words) - int(len(words) * _SHARED) + 1]]


def _words(text: str) -> frozenset[str]:
    return frozenset(_WORD.findall(text))
