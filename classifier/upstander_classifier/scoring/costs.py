"""Estimates of the work that a request causes, in characters of English."""

from upstander_classifier.explaining import MOST_WORDS_READ
from upstander_classifier.manifest import Manifest
from upstander_classifier.request import CONTEXT_CHARACTERS, ScoreRequest

_OVERHEAD = 32  # of each request
_LONGEST_CHAT = 1000
_PASSAGE_CHARACTERS = 500  # about one chunk, which is all that is explained of a long text


def score_cost(request: ScoreRequest) -> int:
    context = (request.context or "")[:CONTEXT_CHARACTERS]
    return _text_cost(request.text) + len(context) + _OVERHEAD


def explanation_cost(request: ScoreRequest, manifest: Manifest) -> int:
    """The text is scored, and then its worst passage: once, or once for each word."""
    passes = 1 if manifest.weighs_tokens else len(request.text.split(maxsplit=MOST_WORDS_READ))
    passage = _text_cost(request.text[:_PASSAGE_CHARACTERS]) + _OVERHEAD
    return score_cost(request) + passes * passage


def is_long(request: ScoreRequest) -> bool:
    """A long text can take seconds, so it must not share a batch with chat."""
    return _text_cost(request.text) + _OVERHEAD > _LONGEST_CHAT


def _text_cost(text: str) -> int:
    # Other scripts make more tokens for their length, and an emoji is read as its whole name.
    extra_bytes = len(text.encode(errors="replace")) - len(text)
    return len(text) + 4 * extra_bytes
