"""What is scored: a text, and the text that it replies to."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import Any, NamedTuple

from upstander_classifier.errors import UpstanderError

MAX_CHARACTERS = 1_000_000
CONTEXT_CHARACTERS = 4000  # Discord's longest message; the rest of a context is not read

_MISSING: Any = object()


class ScoreRequest(NamedTuple):
    text: str
    context: str | None = None  # the text that it replies to


def requests_for(
    texts: Iterable[str], contexts: Iterable[str | None] | None = None
) -> Iterator[ScoreRequest]:
    """Pair each text with its context, lazily."""
    if isinstance(texts, str | bytes):
        raise TypeError("Pass a list of texts, such as score([text]).")
    if isinstance(contexts, str | bytes):
        raise TypeError("Pass a list of contexts, such as score([text], contexts=[context]).")
    if contexts is None:
        yield from map(ScoreRequest, texts)
        return
    for text, context in zip_longest(texts, contexts, fillvalue=_MISSING):
        if text is _MISSING or context is _MISSING:
            raise UpstanderError("Pass one context for each text, with None for no context.")
        yield ScoreRequest(text, context)


def checked(request: ScoreRequest) -> ScoreRequest:
    """Refuse what cannot be scored, and cut the context to the part that is read."""
    text, context = request
    if not isinstance(text, str):
        raise TypeError(f"Each text must be a str, not {type(text).__name__}.")
    if not isinstance(context, str | None):
        raise TypeError(f"Each context must be a str or None, not {type(context).__name__}.")
    if len(text) > MAX_CHARACTERS:
        raise UpstanderError(
            f"A text has {len(text):,} characters; the limit is {MAX_CHARACTERS:,}."
        )
    return ScoreRequest(text, context[:CONTEXT_CHARACTERS]) if context else request
