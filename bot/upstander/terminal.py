"""Print users' text safely."""

import re

_UNSAFE_IN_TERMINAL = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]+")


def one_safe_line(text: str) -> str:
    """Users' text must not move the cursor or recolour the terminal."""
    return _UNSAFE_IN_TERMINAL.sub(" ", text).strip()
