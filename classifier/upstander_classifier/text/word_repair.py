"""Read words that are run together or lack their vowels as the common words that they hide."""

import re
from collections.abc import Sequence
from functools import cached_property, lru_cache

from upstander_classifier.text.spelling import Speller

# Not a part of a path, an address or a contraction.
_PLAIN_WORD = re.compile(r"(?<![\w'’*@/\\])[A-Za-z]{4,}(?![\w'’*@/\\]|\.[a-z])")
_NO_VOWELS = str.maketrans("", "", "aeiou")
_RESTORED_WORDS = 12_000  # only these, the commonest, get their vowels back
_LEAST_WITH_VOWELS = 6  # shorter words with a vowel are too often a name or another language
_LEAST_RUN = 7
_LONG_RUN = 14
_LONG_RUN_SHARE = 0.85  # of its letters must lie in sure words
_LONGEST_CACHED = 40
# The shorter a piece, the more common it must be, or any name would split into words.
_WORST_RANK = {2: 250, 3: 3000, 4: 10_000}
_STRETCHED = re.compile(r"(.)\1\1")


class WordRepairer(Speller):
    """It changes only words that are not in its list, so a known word never becomes a slur."""

    def __init__(self, words: Sequence[str]) -> None:
        super().__init__(words)
        self._restore_cached = lru_cache(maxsize=20_000)(self._restore)

    def repair(self, text: str) -> str:
        return _PLAIN_WORD.sub(self._repair_word, super().repair(text))

    def _repair_word(self, match: re.Match[str]) -> str:
        word = match[0]
        if word.lower() in self._ranks:
            return word
        return self._restore_cached(word) if len(word) <= _LONGEST_CACHED else self._restore(word)

    def _restore(self, word: str) -> str:
        if len(word) < _LONG_RUN and _STRETCHED.search(word):
            return word
        return self._with_vowels(word) or self._parted(word) or word

    def _with_vowels(self, word: str) -> str | None:
        lower = word.lower()
        consonants = lower.translate(_NO_VOWELS)
        if word.isupper() and len(word) < _LEAST_WITH_VOWELS:
            return None  # an acronym
        has_vowel = not consonants.endswith(lower[1:])  # a first letter is often kept
        if has_vowel and len(lower) < _LEAST_WITH_VOWELS:
            return None
        fitting = (w for w in self._by_consonants.get(consonants, ()) if _holds_in_order(w, lower))
        return next(fitting, None)

    def _parted(self, word: str) -> str | None:
        if len(word) < _LEAST_RUN:
            return None
        pieces = self._segment(word)
        sure = sum(len(piece) for piece in pieces if self._is_sure(piece.lower()))
        needed = _LONG_RUN_SHARE if len(word) >= _LONG_RUN else 1
        return " ".join(pieces) if sure >= needed * len(word) else None

    def _is_sure(self, piece: str) -> bool:
        if len(piece) == 1:
            return piece in "aiu"
        return len(piece) > 4 or self._ranks[piece] <= _WORST_RANK[len(piece)]

    @cached_property
    def _by_consonants(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for word in self.words[:_RESTORED_WORDS]:
            found.setdefault(word.translate(_NO_VOWELS), []).append(word)
        return found


def _holds_in_order(word: str, letters: str) -> bool:
    rest = iter(word)
    return all(letter in rest for letter in letters)
