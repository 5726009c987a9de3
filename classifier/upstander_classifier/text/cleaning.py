"""The cleanings that a manifest can name. Training, evaluation and serving share them."""

import re
from collections.abc import Callable

from upstander_classifier.text.markup import strip_markup
from upstander_classifier.text.spelling import Speller

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")
# A whole word of three equal letters is an abbreviation, and keeps them.
_STRETCHED = re.compile(r"(?!\b(\w)\1\1\b)([^\d\s])\2{2,}", re.IGNORECASE)
_SPACED_WORD = re.compile(r"(?<![\w'’])[A-Za-z]([ ._-])[A-Za-z](?:\1[A-Za-z](?![\w'’])){2,}")


def clean(text: str, speller: Speller | None = None) -> str:
    """Return a message as one line of the words that a reader sees."""
    text = strip_markup(_CONTROL.sub("", text))
    if not text.isascii():
        # The Unicode tables are slow to load, and most chat never needs them.
        from upstander_classifier.text.letters import fold_letters

        text = fold_letters(text)
    text = speller.repair(text) if speller else _SPACED_WORD.sub(lambda match: match[0][::2], text)
    return " ".join(_STRETCHED.sub(r"\2\2", text).split())


# A model scores well only on text cleaned as it was in training, so a cleaning that would change
# the scores of existing models gets a new name.
DEFAULT_CLEANING = "discord-1"
CLEANINGS: dict[str, Callable[[str, Speller | None], str]] = {DEFAULT_CLEANING: clean}
