"""The quality figures, and the thresholds that they are taken at. All scores come from serving."""

import math
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from upstander_classifier import Classifier
from upstander_classifier.manifest import Thresholds
from upstander_training.rows import Row, Split

Corpora = Mapping[str, list[Row]]

_DEV_CORPORA = ("dynahate", "measuring_hate_speech", "hatexplain", "cad")


class Figure(NamedTuple):
    measure: str
    value: float
    rows: int


def ordinary_chat(corpora: Corpora, split: Split) -> list[Row]:
    """Reddit comments, game chat not labelled toxic, and every third message of IRC support."""
    game = [row for row in _part(corpora, "conda", split) if row.offensive == 0]
    return _part(corpora, "goemotions", split) + game + _part(corpora, "ubuntu_irc", split)[::3]


def choose_thresholds(
    classifier: Classifier, corpora: Corpora, flags_per_thousand: float
) -> Thresholds:
    """Choose on development data alone."""
    chat = classifier.score(row.text for row in ordinary_chat(corpora, "dev"))
    ranked = sorted((score.hate for score in chat), reverse=True)
    first_unflagged = ranked[int(len(ranked) * flags_per_thousand / 1000)]
    olid = _part(corpora, "olid", "dev")
    scores = _offensive_scores(classifier, olid)
    return Thresholds(
        hate=min(1.0, (math.floor(first_unflagged * 1000) + 1) / 1000),
        offensive=max((n / 100 for n in range(1, 100)), key=lambda t: _macro_f1(olid, scores, t)),
    )


def measure(classifier: Classifier, corpora: Corpora, split: Split) -> Iterator[Figure]:
    """Yield the figures at the model's default threshold, on test or development data."""
    chat = {
        "ordinary chat messages": ordinary_chat(corpora, split),
        "African American English tweets": _part(corpora, "twitter_aae", split),
    }
    for name, rows in chat.items():
        yield Figure(f"Flags per 1,000 {name}", 1000 * fmean(_flags(classifier, rows)), len(rows))
    for name in ("hatecheck", "ethos") if split == "test" else _DEV_CORPORA:
        rows = [row for row in _part(corpora, name, split) if row.hate is not None]
        outcomes = list(zip(rows, _flags(classifier, rows), strict=True))
        yield _percent(f"{name}: accuracy", [row.is_hate == flag for row, flag in outcomes])
        yield _percent(f"{name}: hate caught", [flag for row, flag in outcomes if row.is_hate])
        yield _percent(
            f"{name}: not hate, left alone", [not flag for row, flag in outcomes if not row.is_hate]
        )
    if threshold := classifier.manifest.thresholds.offensive:
        olid = _part(corpora, "olid", split)
        f1 = _macro_f1(olid, _offensive_scores(classifier, olid), threshold)
        yield Figure(f"olid: macro-F1 of the offensive score at {threshold:g}", 100 * f1, len(olid))


def _part(corpora: Corpora, name: str, split: Split) -> list[Row]:
    return [row for row in corpora[name] if row.split == split]


def _flags(classifier: Classifier, rows: list[Row]) -> list[bool]:
    return [score.flagged for score in classifier.score(row.text for row in rows)]


def _offensive_scores(classifier: Classifier, rows: list[Row]) -> list[float]:
    return [score.offensive or 0.0 for score in classifier.score(row.text for row in rows)]


def _percent(name: str, outcomes: Sequence[bool]) -> Figure:
    return Figure(f"{name} (%)", 100 * fmean(outcomes), len(outcomes))


def _macro_f1(rows: list[Row], scores: list[float], threshold: float) -> float:
    pairs = [(bool(row.offensive), s >= threshold) for row, s in zip(rows, scores, strict=True)]
    wrong = sum(truth != guess for truth, guess in pairs)
    right = [pairs.count((label, label)) for label in (True, False)]
    return fmean(2 * count / (2 * count + wrong) if count else 0.0 for count in right)
