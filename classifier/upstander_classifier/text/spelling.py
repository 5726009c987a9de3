"""Read spaced, stretched and leetspeak words as the common words that they stand for."""

import math
import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Self

_LOOKS_LIKE = {
    "0": "o", "1": "il", "3": "e", "4": "a", "5": "s", "6": "gb", "7": "t", "8": "b", "9": "g",
    "@": "a", "$": "s", "!": "i", "|": "li", "+": "t",
}  # fmt: skip
_LEET_HINT = re.compile(r"[A-Za-z][0-9@$]|[0-9@$!|+][A-Za-z]")
_STRETCH_HINT = re.compile(r"([A-Za-z])\1\1", re.IGNORECASE)
_COLOUR = r"#[0-9A-Fa-f]{6}\b"
_WORD = re.compile(rf"{_COLOUR}|[A-Za-z0-9@$]+(?:[!|+][A-Za-z0-9@$]+)*")
_RUN = re.compile(r"([a-z])\1{2,}|.")
# "F46" is a model number far more often than a word.
_MODEL_NUMBER = re.compile(r"[A-Za-z]\d\d|\w?\w?[689]\w?")
# These are never words, though "900k" and "#fa6607" can be read as slurs.
_AMOUNT_OR_COLOUR = re.compile(rf"[1-9]00[kK]|{_COLOUR}")
_GAP = re.compile(r"[\s._*/-]{1,4}")
_SPACED = re.compile(rf"(?<![^\W_])(?<!\w['’])[A-Za-z](?:{_GAP.pattern}[A-Za-z](?![^\W_]|['’]\w))+")
_SPELLED_OUT = re.compile(r"\b[A-Za-z0-9](\W{1,8})[A-Za-z0-9](?:\1[A-Za-z0-9]\b){3,}")
_INITIALS = re.compile(r"(?:[A-Z]\. ){3}[A-Z][a-z]")  # before a surname
_CAMEL_CASE = re.compile(r"(?<![A-Za-z])[A-Z]?[a-z]*(?:[A-Z][a-z]+)+(?![A-Za-z])")
_CAMEL_HINT = re.compile(r"[a-z][A-Z]")
_HUMP = re.compile(r"[A-Z]?[a-z]+|[A-Z]")

_LONGEST_WORD = 20
_MANY_READINGS = 16  # past this, those that start no word are dropped
_UNKNOWN_RANK = 10**7


class Speller:
    def __init__(self, words: Sequence[str]) -> None:
        """`words` are in lower case, the most common first."""
        self.words = words

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls(path.read_text("utf-8").split())

    @cached_property
    def _ranks(self) -> dict[str, int]:
        return {word: rank for rank, word in enumerate(self.words, start=10)}

    @cached_property
    def _sorted(self) -> list[str]:
        return sorted(self.words)

    def repair(self, text: str) -> str:
        if _SPELLED_OUT.search(text):
            text = self._close_odd_gaps(text)
        text = _SPACED.sub(self._join_letters, text)
        if _LEET_HINT.search(text) or _STRETCH_HINT.search(text):
            text = self._respell(text)
        return _CAMEL_CASE.sub(self._split_humps, text) if _CAMEL_HINT.search(text) else text

    def _close_odd_gaps(self, text: str) -> str:
        """Any gap parts letters, or leetspeak, once a long word is seen spelled out with it."""
        for match in _SPELLED_OUT.finditer(text):
            gap, word = match[1], match[0].replace(match[1], "")
            if word.isalpha() and _GAP.fullmatch(gap):
                continue  # a usual gap, which needs no such proof
            if len(set(filter(str.isalpha, word))) < 3:
                continue  # a list of numbers, or ":D:D:D:D:D"
            if word.lower() in self._ranks or self._read(word):
                return _close_gap(text, gap)
        return text

    def _join_letters(self, match: re.Match[str]) -> str:
        if _INITIALS.match(match.string, match.start()):
            return match[0]
        # The usual gap parts letters, so any other with a space in it parts words.
        counts = Counter(_GAP.findall(match[0]))
        usual = max(counts, key=lambda gap: (counts[gap], -len(gap)))
        letters = _GAP.sub(lambda gap: " " * (gap[0] != usual and " " in gap[0]), match[0])
        return " ".join(word for run in letters.split() for word in self._segment(run))

    def _segment(self, letters: str) -> list[str]:
        """Cut a run of letters into its likeliest words. A word's rank stands for its rarity."""
        lower, rank_of = letters.lower(), self._ranks.get
        costs, starts = [0.0], [0]  # for each end: the cost so far, and where the last word starts
        for end in range(1, len(lower) + 1):
            least, best = math.inf, 0
            for start in range(max(0, end - _LONGEST_WORD), end):
                if rank := rank_of(lower[start:end]) or (start == end - 1 and _UNKNOWN_RANK):
                    cost = costs[start] + math.log(10 * rank)
                    if cost < least:
                        least, best = cost, start
            costs.append(least)
            starts.append(best)
        words, end = [], len(letters)
        while end:
            words.append(letters[starts[end] : end])
            end = starts[end]
        return words[::-1]

    def _respell(self, text: str) -> str:
        readings = {word: self._read(word) for word in set(_WORD.findall(text))}
        doubtful = {w for w in readings if not w.isalpha() and _could_be_a_number(w)}
        # "4" and "70" are words only among other leetspeak.
        sure = sum(bool(readings[w]) for w in readings.keys() - doubtful if not w.isalpha())
        skipped = doubtful if sure < 2 else ()
        return _WORD.sub(lambda w: (w[0] not in skipped and readings[w[0]]) or w[0], text)

    def _read(self, word: str) -> str | None:
        if word.isalpha() and (len(word) <= 3 or not _STRETCH_HINT.search(word)):
            return None
        if _AMOUNT_OR_COLOUR.fullmatch(word):
            return None
        readings = [""]
        for run in islice(_RUN.finditer(word.lower()), _LONGEST_WORD + 1):
            choices = (run[1], 2 * run[1]) if run[1] else _LOOKS_LIKE.get(run[0], run[0])
            readings = [start + choice for start in readings for choice in choices]
            if len(readings) > _MANY_READINGS:
                readings = list(filter(self._starts_a_word, readings))
        known = [each for each in readings if each in self._ranks]
        return min(known, key=self._ranks.__getitem__, default=None)

    def _starts_a_word(self, letters: str) -> bool:
        at = bisect_left(self._sorted, letters)
        return at < len(self._sorted) and self._sorted[at].startswith(letters)

    def _split_humps(self, match: re.Match[str]) -> str:
        humps = _HUMP.findall(match[0])
        whole = match[0].lower() in self._ranks
        if whole or not all(hump.lower() in self._ranks for hump in humps):
            return match[0]
        return " ".join(humps)


def _close_gap(text: str, gap: str) -> str:
    def close(run: re.Match[str]) -> str:
        # Plain letters get a usual gap instead, since they may hold several words.
        joined = run[0].replace(gap, "")
        return ".".join(joined) if joined.isalpha() else joined

    closed = re.sub(rf"\b[A-Za-z0-9](?:{re.escape(gap)}[A-Za-z0-9]\b)+", close, text)
    # If even the spaces are spelled out, so is the punctuation.
    return closed.replace(gap, "") if f"{gap} {gap}" in text and not _GAP.match(gap) else closed


def _could_be_a_number(word: str) -> bool:
    return len(word) < 3 or word.isdigit() or bool(_MODEL_NUMBER.fullmatch(word))
