"""Find the words that a score rests on, by leaving each one out and by scoring it alone."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

MOST_WORDS_READ = 120
# The text is cleaned again for each word, however little of it is left to score.
_MOST_CHARACTERS_READ = 2000

_WORD = re.compile(r"\S(?: \S(?!\w)){2,}\S*|\S+")  # spaced letters are one word
_MOST_WORDS_MARKED = 6
_LEAST_SHARE = 0.2  # of the top word's weight
# Leaving out one of two slurs changes little, so a word's own log-odds count above this level.
_ALONE_FROM, _ALONE_WEIGHT = -2, 0.3


@dataclass(frozen=True, slots=True)
class Explanation:
    text: str  # as it was written, or its worst passage if it is long
    spans: tuple[tuple[int, int], ...]  # where the deciding words are in `text`, in order

    @property
    def words(self) -> list[str]:
        return [self.text[start:end] for start, end in self.spans]


def is_too_long_to_explain(text: str) -> bool:
    return len(text) > _MOST_CHARACTERS_READ or len(text.split()) > MOST_WORDS_READ


def explain(text: str, score: Callable[[list[str]], Sequence[float]]) -> Explanation:
    spans = [word.span() for word in _WORD.finditer(text)]
    if not spans:
        return Explanation(text, ())
    without, alone = [text[:a] + text[b:] for a, b in spans], [text[a:b] for a, b in spans]
    scores = np.clip(score([text, *without, *alone]), 1e-4, 1 - 1e-6)
    # In log-odds, since a score near 1 hardly moves.
    whole, rest, own = np.split(np.log(scores / (1 - scores)), [1, 1 + len(spans)])
    weights = whole - rest + _ALONE_WEIGHT * np.maximum(own - _ALONE_FROM, 0)
    ranked = np.argsort(-weights, kind="stable")[:_MOST_WORDS_MARKED]
    least = min(weights.max(), _LEAST_SHARE * weights.max())
    return Explanation(text, tuple(spans[at] for at in sorted(ranked) if weights[at] >= least))
