"""Read a long text two sentences at a time, so that harmless ones cannot bury an attack.

A pair that scores high is read again in the wider window around it, which may show that it is a
report or game talk. Most pairs never pass the first stage, so this is faster than whole windows.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from upstander_classifier.backends.backend import (
    Backend,
    Probabilities,
    TokenWeights,
    predict_each_once,
)
from upstander_classifier.request import ScoreRequest
from upstander_classifier.text.chunking import Chunk, Ids

# Short sentences are joined, or a full stop after each word would hide anything.
_SENTENCE = re.compile(r"(?=\S).{16,}?(?:[.!?][\"”)]*+(?= )|$)|\S.*")
_WINDOW_WEIGHT = 0.35  # of a pair's log-odds
_READ_AGAIN_FROM = 0.2


class _PairInWindow(NamedTuple):
    pair: Ids
    window: Ids
    request: ScoreRequest  # that it is a part of


Input = Ids | _PairInWindow
_Known = dict[str, list[Chunk[Ids]]]


class SentencePairBackend(Backend[Input]):
    def __init__(self, inner: Backend[Ids]) -> None:
        self._inner = inner

    def split(self, requests: Sequence[ScoreRequest]) -> list[list[Chunk[Input]]]:
        chunked: list[list[Chunk[Any]]] = self._inner.split(requests)
        known: _Known = {}  # a text's readings share most of their pairs
        return [
            self._pairs(request, windows, known) if len(windows) > 1 else windows
            for request, windows in zip(requests, chunked, strict=True)
        ]

    def _pairs(
        self, request: ScoreRequest, windows: list[Chunk[Ids]], known: _Known
    ) -> list[Chunk[Input]]:
        sentences = [sentence.span() for sentence in _SENTENCE.finditer(request.text)]
        spans = [(first[0], second[1]) for first, second in pairwise(sentences)] or sentences
        texts = [request.text[start:end] for start, end in spans]
        new = [text for text in dict.fromkeys(texts) if text not in known]
        known.update(zip(new, self._inner.split(list(map(ScoreRequest, new))), strict=True))
        middles = np.array([window.start + window.end for window in windows]) / 2
        borders = (middles[1:] + middles[:-1]) / 2
        pairs: list[Chunk[Input]] = []
        for (offset, _), text in zip(spans, texts, strict=True):
            for ids, start, end in known[text]:
                window = windows[int(borders.searchsorted(offset + (start + end) / 2))]
                part = _PairInWindow(ids, window.input, request)
                pairs.append(Chunk(part, offset + start, offset + end))
        return pairs

    def weigh_tokens(self, request: ScoreRequest) -> TokenWeights | None:
        return self._inner.weigh_tokens(request)

    def predict(self, inputs: Sequence[Input]) -> Probabilities:
        paired = {at: each for at, each in enumerate(inputs) if isinstance(each, _PairInWindow)}
        whole = {at: e for at, e in enumerate(inputs) if not isinstance(e, _PairInWindow)}
        if not paired:
            return self._inner.predict(list(whole.values()))
        of_pairs = self._predict_pairs(list(paired.values()))
        scores = np.empty((len(inputs), of_pairs.shape[1]))
        scores[list(paired)] = of_pairs
        if whole:
            scores[list(whole)] = self._inner.predict(list(whole.values()))
        return scores

    def _predict_pairs(self, parts: list[_PairInWindow]) -> Probabilities:
        texts = defaultdict(list)
        for at, part in enumerate(parts):
            texts[part.request].append(at)
        scores = self._inner.predict_parts([part.pair for part in parts], list(texts.values()))
        if high := np.flatnonzero(scores[:, 0] >= _READ_AGAIN_FROM).tolist():
            pair, windows = scores[high, 0], [parts[at].window for at in high]
            wide = predict_each_once(self._inner, windows)[:, 0].clip(1e-6, 1 - 1e-6)
            hate = pair ** (1 - _WINDOW_WEIGHT) * wide**_WINDOW_WEIGHT
            harmless = (1 - pair) ** (1 - _WINDOW_WEIGHT) * (1 - wide) ** _WINDOW_WEIGHT
            scores[high, 0] = hate / (hate + harmless)
        return scores
