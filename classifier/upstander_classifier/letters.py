"""Turn styled letters, look-alikes and emoji into the plain words that they are read as."""

import unicodedata
from functools import cache
from typing import Any

import emoji
import regex
from anyascii import anyascii
from confusable_homoglyphs import confusables

_SURROGATE = regex.compile(r"\p{Surrogate}")
# Normalising a long pile of marks takes quadratic time, and no script needs more than a few.
_MARK_PILE = regex.compile(r"([\p{M}\uFF9E\uFF9F]{4})[\p{M}\uFF9E\uFF9F]+")
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}]+")
_MARKS_ON_ASCII = regex.compile(r"(?<=[\x00-\x7f])\p{M}+")
_BOXED_LETTER = regex.compile(r"[\U0001F150-\U0001F169\U0001F170-\U0001F189]")
_OTHER_LATIN = regex.compile(r"[[\p{Latin}\p{Regional_Indicator}]--[\x00-\x7f]]", regex.V1)
_PICTURE = regex.compile(r"[\p{Extended_Pictographic}\p{Regional_Indicator}]")
_REPEATED_PICTURE = regex.compile(r"((?=\p{Extended_Pictographic})\X)(?: ?\1)+(?!\u200d)")
# No emoji has more than three joiners, and splitting a longer chain takes quadratic time.
_LONG_CHAIN = regex.compile(r"((?:\u200d[^\u200d]{0,12}){4})\u200d")
_WORD = regex.compile(r"\p{L}+")
_ASCII_LETTER = regex.compile(r"[A-Za-z]")


def fold_letters(text: str) -> str:
    """Fold what imitates English. Words written wholly in another script stay as they are."""
    text = _MARK_PILE.sub(r"\1", _SURROGATE.sub("", text))
    text = _BOXED_LETTER.sub(lambda match: _last_word_of_name(match[0]), text)
    if _PICTURE.search(text):
        # Before invisible characters go, since they join emoji; and flags keep their names.
        text = _REPEATED_PICTURE.sub(r"\1", _LONG_CHAIN.sub(r"\1", text))
        text = emoji.replace_emoji(text, _name_emoji)
    text = _MARK_PILE.sub(r"\1", _INVISIBLE.sub("", text))
    text = _OTHER_LATIN.sub(lambda match: anyascii(match[0]), unicodedata.normalize("NFKC", text))
    return _WORD.sub(_fold_mixed_word, _MARKS_ON_ASCII.sub("", text))


def _last_word_of_name(character: str) -> str:
    return unicodedata.name(character).split()[-1]


def _name_emoji(characters: str, data: dict[str, Any]) -> str:
    plain = unicodedata.normalize("NFKC", characters[0])
    if len(plain) == 1 and plain.isascii() and plain.isalnum():  # Ⓜ, ℹ and keycaps
        return plain
    return f" {data['en'].strip(':').replace('_', ' ')} "


def _fold_mixed_word(match: regex.Match[str]) -> str:
    word = match[0]
    if word.isascii() or not _ASCII_LETTER.search(word):
        return word
    return "".join(map(_latin_look_alike, word))


@cache
def _latin_look_alike(letter: str) -> str:
    if letter.isascii():
        return letter
    # Small Cyrillic letters such as м and т look like Latin capitals.
    for found in confusables.is_confusable(letter + letter.upper(), True, ["latin"]) or []:
        for glyph in found["homoglyphs"]:
            if _ASCII_LETTER.fullmatch(glyph["c"]):
                # Unicode files every upright stroke under "l", capital I included.
                return "I" if glyph["c"] == "l" and found["character"].isupper() else glyph["c"]
    return letter
