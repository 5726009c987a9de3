"""Find the words that a score rests on, by leaving each one out in turn."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

MOST_WORDS_READ = 120

_WORD = re.compile(r"\S+")
_MOST_WORDS_MARKED = 6
# A word is marked if its absence costs at least this share of what the top word's does.
_LEAST_SHARE = 0.25


@dataclass(frozen=True, slots=True)
class Explanation:
    text: str  # as it was written, or its worst passage if it is long
    spans: tuple[tuple[int, int], ...]  # where the deciding words are in `text`, in order

    @property
    def words(self) -> list[str]:
        return [self.text[start:end] for start, end in self.spans]


def explain(text: str, score: Callable[[list[str]], Sequence[float]]) -> Explanation:
    spans = [word.span() for word in _WORD.finditer(text)]
    if not spans:
        return Explanation(text, ())
    scores = np.clip(score([text, *(text[:a] + text[b:] for a, b in spans)]), 1e-6, 1 - 1e-6)
    # In log-odds, since a score near 1 hardly moves.
    odds = np.log(scores / (1 - scores))
    drops = odds[0] - odds[1:]
    ranked = np.argsort(-drops, kind="stable")[:_MOST_WORDS_MARKED]
    least = _LEAST_SHARE * drops.max()
    return Explanation(text, tuple(spans[at] for at in sorted(ranked) if drops[at] >= least))
