"""Read words that are run together or lack their vowels as the common words that they hide."""

import re
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import islice

from upstander_classifier.text.spelling import Speller

# Not a part of a path or an address.
_WORD_OF = r"(?<![\w'’*@/\\])(?=[A-Za-z'’]{%d})[A-Za-z]++(?:['’][A-Za-z]++)*+(?![\w*@/\\]|\.[a-z])"
_PLAIN_WORD, _SHORT_WORD = re.compile(_WORD_OF % 4), re.compile(_WORD_OF % 3)
_APOSTROPHE, _LETTER = re.compile("['’]"), re.compile("['’]?[A-Za-z]")
_ENDING = re.compile(r"(?:n['’]t|['’](?:s|t|d|m|re|ll|ve))$")
_BEFORE_ENDING = re.compile(" (?=['’])")
_VOWEL = re.compile("[aeiou]", re.IGNORECASE)
_NO_VOWELS = str.maketrans("", "", "aeiou")
_RESTORED_WORDS = 12_000  # only these, the commonest, get their vowels back
_LEAST_WITH_VOWELS = 6  # shorter words with a vowel are too often a name or another language
_COMMON_RANK = 1500
_LEAST_RUN, _LEAST_SHORT_RUN = 7, 4
_LONG_RUN = 14
_LONG_RUN_SHARE = 0.85  # of its letters must lie in sure words
_LONGEST_CACHED = 40
# The shorter a piece, the more common it must be, or any name would split into words.
_WORST_RANK = {2: 250, 3: 3000, 4: 10_000}
_STRETCHED = re.compile(r"(.)\1\1")


class WordRepairer(Speller):
    """It leaves the words of its list alone, so a known word never becomes a slur.

    Short words could be names, so they are repaired only in a text that has a longer one to repair.
    """

    def __init__(self, words: Sequence[str]) -> None:
        super().__init__(words)
        self._restore_cached = lru_cache(maxsize=20_000)(self._restore)

    def repair(self, text: str) -> str:
        text = super().repair(text)
        if (repaired := _PLAIN_WORD.sub(self._repair_word, text)) == text:
            return text
        if repaired.count(" ") > text.count(" "):
            repaired = _SHORT_WORD.sub(self._part_short_word, repaired)
        if len(_VOWEL.findall(repaired)) > len(_VOWEL.findall(text)):
            repaired = _SHORT_WORD.sub(self._fill_short_word, repaired)
        return repaired

    def _repair_word(self, match: re.Match[str]) -> str:
        word = match[0]
        if word.lower() in self._ranks:
            return word
        return self._restore_cached(word) if len(word) <= _LONGEST_CACHED else self._restore(word)

    def _restore(self, word: str) -> str:
        if len(word) < _LONG_RUN and _STRETCHED.search(word):
            return word
        restored = self._with_vowels(word) if word.isalpha() else None
        return restored or self._parted(word, _LEAST_RUN) or word

    def _part_short_word(self, match: re.Match[str]) -> str:
        return self._parted(match[0], _LEAST_SHORT_RUN) or match[0]

    def _fill_short_word(self, match: re.Match[str]) -> str:
        """The list holds some words without their vowels, since its corpora do."""
        word = match[0]
        is_common = self._ranks.get(word.lower(), _RESTORED_WORDS) < _COMMON_RANK
        if is_common or _VOWEL.search(word) or not word.isalpha():
            return word
        return self._with_vowels(word) or word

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

    def _parted(self, word: str, least_letters: int) -> str | None:
        letters = _APOSTROPHE.sub("", word)
        if len(letters) < least_letters or _ENDING.sub("", word.lower()) in self._ranks:
            return None
        pieces = self._segment(letters)
        sure = sum(len(piece) for piece in pieces if self._is_sure(piece.lower()))
        needed = _LONG_RUN_SHARE if len(letters) >= _LONG_RUN else 1
        if sure < needed * len(letters):
            return None
        written = iter(_LETTER.findall(word))
        return _BEFORE_ENDING.sub("", " ".join("".join(islice(written, len(p))) for p in pieces))

    def _is_sure(self, piece: str) -> bool:
        if len(piece) == 1:
            return piece in "aiu"
        return len(piece) > 4 or self._ranks[piece] <= _WORST_RANK[len(piece)]

    @cached_property
    def _by_consonants(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for word in self.words[:_RESTORED_WORDS]:
            if (consonants := word.translate(_NO_VOWELS)) != word:
                found.setdefault(consonants, []).append(word)
        return found


def _holds_in_order(word: str, letters: str) -> bool:
    rest = iter(word)
    return all(letter in rest for letter in letters)
