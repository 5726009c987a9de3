"""Find the words that a score rests on."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from upstander_classifier.glossary import Code

MOST_WORDS_READ = 120
UNSPACED = "\u3005\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003ffff"
# The text is cleaned again for each word, however little of it is left to score.
_MOST_CHARACTERS_READ = 2000

Span = tuple[int, int]
Weights = NDArray[np.float64]

# Chinese and Japanese have no spaces, so each character is weighed, and neighbours are joined.
_PIECE = rf"[{UNSPACED}]|[^\s{UNSPACED}]+"
_WORD = re.compile(rf"[^\s{UNSPACED}](?: \S(?!\w)){{2,}}\S*|{_PIECE}")  # spaced letters are one
_CLEANED_WORD = re.compile(_PIECE)
_MOST_WORDS_MARKED = 6
_LEAST_SHARE = 0.2  # of the top word's weight
# Leaving out one of two slurs changes little, so a word's own log-odds count above this level.
_ALONE_FROM, _ALONE_WEIGHT = -2, 0.3
_MOST_WORDS_BY_TOKENS = 10
_LEAST_TOKEN_SHARE = 0.55


@dataclass(frozen=True, slots=True)
class Explanation:
    text: str  # as it was written, or its worst passage if it is long
    spans: tuple[Span, ...]  # where the deciding words are in `text`, in order
    passage: str = field(default="", repr=False, compare=False)  # as the model read it

    @property
    def words(self) -> list[str]:
        return [self.text[start:end] for start, end in self.spans]

    @property
    def codes(self) -> list["Code"]:
        """The glossary's entries for the coded phrases in the text."""
        from upstander_classifier.glossary import codes_behind

        return codes_behind(self.text, self.spans, self.passage)


def is_too_long_to_explain(text: str) -> bool:
    return len(text) > _MOST_CHARACTERS_READ or len(_CLEANED_WORD.findall(text)) > MOST_WORDS_READ


def explain_by_leaving_out(text: str, score: Callable[[list[str]], Sequence[float]]) -> Explanation:
    """For any model: score the text without each word, and each word alone."""
    spans = [word.span() for word in _WORD.finditer(text)]
    if not spans:
        return Explanation(text, ())
    without, alone = [text[:a] + text[b:] for a, b in spans], [text[a:b] for a, b in spans]
    scores = np.clip(score([text, *without, *alone]), 1e-4, 1 - 1e-6)
    # In log-odds, since a score near 1 hardly moves.
    whole, rest, own = np.split(np.log(scores / (1 - scores)), [1, 1 + len(spans)])
    weights = whole - rest + _ALONE_WEIGHT * np.maximum(own - _ALONE_FROM, 0)
    return Explanation(text, _heaviest(spans, weights, _LEAST_SHARE, _MOST_WORDS_MARKED))


def explain_by_tokens(
    text: str,
    cleaned: str,
    tokens: Sequence[tuple[Span, float]],
    clean: Callable[[str], str],
) -> Explanation:
    """For a model that weighs each token of the `cleaned` text as it scores it."""
    spans = [word.span() for word in _WORD.finditer(text)]
    by_character = np.zeros(len(cleaned))
    for (start, end), weight in tokens:
        by_character[start:end] = weight
    read = list(_CLEANED_WORD.finditer(cleaned))
    read_weights = [by_character[word.start() : word.end()].max() for word in read]
    # Cleaning can drop, part or join words, so each written word is cleaned alone and lined up.
    pieces = [
        (at, piece)
        for at, (start, end) in enumerate(spans)
        for piece in _CLEANED_WORD.findall(clean(text[start:end]).lower())
    ]
    matcher = SequenceMatcher(None, [w for _, w in pieces], [w[0].lower() for w in read], False)
    weights = np.zeros(len(spans))
    for _, first, last, read_first, read_last in matcher.get_opcodes():
        block = read_weights[read_first:read_last]
        if len(block) != last - first:
            block = [max(block, default=0)] * (last - first)
        np.maximum.at(weights, [at for at, _ in pieces[first:last]], block)
    if not weights.any():
        return Explanation(text, ())
    return Explanation(text, _heaviest(spans, weights, _LEAST_TOKEN_SHARE, _MOST_WORDS_BY_TOKENS))


def _heaviest(spans: Sequence[Span], weights: Weights, share: float, most: int) -> tuple[Span, ...]:
    heavy: list[tuple[int, int, float]] = []
    for at in np.flatnonzero(weights >= min(weights.max(), share * weights.max())).tolist():
        (start, end), weight = spans[at], weights[at]
        if heavy and heavy[-1][1] == start:
            start, _, before = heavy.pop()
            weight = max(weight, before)
        heavy.append((start, end, weight))
    heavy.sort(key=lambda word: -word[2])
    return tuple(sorted((start, end) for start, end, _ in heavy[:most]))
