"""One score for a message or a picture whose parts are scored alone."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from upstander_classifier.classifier import Score
from upstander_classifier.text.language import Language


def worst_of(scores: Sequence[Score]) -> tuple[int, Score]:
    """Which part is the most hateful, and its score with the highest offensive score of any."""
    at = max(range(len(scores)), key=lambda at: scores[at].hate)
    offensive = [score.offensive for score in scores if score.offensive is not None]
    return at, replace(scores[at], offensive=max(offensive, default=None))


def language_of_whole(worst: Language, parts: Iterable[Language]) -> Language:
    """A part that is not understood scores low, so it is seldom the worst."""
    return next((each for each in (worst, *parts) if not each.is_understood), worst)
