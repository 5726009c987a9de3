"""Let the requests for a moderator's click pass those for cards and history."""

from contextvars import ContextVar
from time import monotonic

_SECONDS = 3  # it wears off, since the workers that a click wakes inherit it

_urgent_until = ContextVar("urgent_until", default=0.0)


def hurry() -> None:
    _urgent_until.set(monotonic() + _SECONDS)


def is_urgent() -> bool:
    return monotonic() < _urgent_until.get()
