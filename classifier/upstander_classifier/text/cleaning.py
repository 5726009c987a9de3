"""The cleanings that a manifest can name. Training, evaluation and serving share them."""

import re
from collections.abc import Callable
from typing import NamedTuple

from upstander_classifier.text.markup import drop_custom_emoji, strip_markup
from upstander_classifier.text.spelling import Speller
from upstander_classifier.text.word_repair import WordRepairer

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")
_UNUSUAL = re.compile(r"[^\x00-\x7f‘’“”]")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,20}m")  # Discord draws them in an `ansi` code block
# A whole word of three equal letters is an abbreviation, and keeps them.
_STRETCHED = re.compile(r"(?!\b(\w)\1\1\b)([^\d\s])\2{2,}", re.IGNORECASE)
_SPACED_WORD = re.compile(r"(?<![\w'’])[A-Za-z]([ ._-])[A-Za-z](?:\1[A-Za-z](?![\w'’])){2,}")


def is_plain(text: str) -> bool:
    """ASCII, but for the curly quotes that phones type."""
    return text.isascii() or not _UNUSUAL.search(text)


def clean(text: str, speller: Speller | None = None) -> str:
    """Return a message as one line of the words that a reader sees."""
    text = strip_markup(_CONTROL.sub("", text))
    if not is_plain(text):
        # The Unicode tables are slow to load, and most chat never needs them.
        from upstander_classifier.text.letters import fold_letters

        text = fold_letters(text)
    text = speller.repair(text) if speller else _SPACED_WORD.sub(lambda match: match[0][::2], text)
    return " ".join(_STRETCHED.sub(r"\2\2", text).split())


def _clean_any_language(text: str, _: Speller | None) -> str:
    from upstander_classifier.text.multilingual import plain_words  # its patterns are slow to build

    return plain_words(strip_markup(_CONTROL.sub("", text)))


def undecorated(text: str) -> str:
    text = drop_custom_emoji(_COLOUR_CODE.sub("", text))
    if is_plain(text):
        return text
    from upstander_classifier.text.letters import drop_emoji

    return drop_emoji(text)


class Cleaning(NamedTuple):
    speller: type[Speller]
    reads_without_emoji: bool
    cleaner: Callable[[str, Speller | None], str] = clean

    def clean(self, text: str, speller: Speller | None = None) -> str:
        """The first of the readings, in which emoji are named."""
        return self.cleaner(text, speller)

    def readings(self, text: str, speller: Speller | None) -> list[str]:
        """The cleaned texts to score, of which the worst counts.

        An emoji may stand for a word, or be there to dilute the words, so both are tried.
        """
        named = self.cleaner(text, speller)
        if not self.reads_without_emoji or (bare := undecorated(text)) == text:
            return [named]
        return [named, self.cleaner(bare, speller)]


# A model scores well only on text cleaned as it was in training, so a cleaning that would change
# the scores of existing models gets a new name.
DEFAULT_CLEANING = "discord-1"
CLEANINGS = {
    DEFAULT_CLEANING: Cleaning(Speller, reads_without_emoji=False),
    "discord-2": Cleaning(WordRepairer, reads_without_emoji=True),
    "multilingual-1": Cleaning(Speller, reads_without_emoji=True, cleaner=_clean_any_language),
}
