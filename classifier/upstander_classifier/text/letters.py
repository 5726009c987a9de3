"""Turn styled letters, look-alikes and emoji into the plain words that they are read as."""

import unicodedata
from functools import cache, lru_cache
from typing import Any

import emoji
import regex
from anyascii import anyascii
from confusable_homoglyphs import confusables

_SURROGATE = regex.compile(r"\p{Surrogate}")
# Normalising a long pile of marks takes quadratic time, and no script needs more than a few.
_MARK_PILE = regex.compile(r"([\p{M}\uFF9E\uFF9F]{4})[\p{M}\uFF9E\uFF9F]+")
_BLANK = regex.compile(r"[\u115f\u2800\u3164\uffa0]")  # drawn as a space, but not classed as one
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}]+")
_MARKS_ON_ASCII = regex.compile(r"(?<=[\x00-\x7f])\p{M}+")
# Letters in brackets, circles and squares that normalising misses, or that are emoji as well.
_BOXED_LETTER = regex.compile(
    r"[\u249c-\u24b5\u24c2\U0001F110-\U0001F129\U0001F150-\U0001F169\U0001F170-\U0001F189]"
)
_OTHER_LATIN = regex.compile(r"[[\p{Latin}\p{Regional_Indicator}]--[\x00-\x7f]]", regex.V1)
_ADD_ON = r"\ufe0e\ufe0f\p{Emoji_Modifier}\U000E0020-\U000E007F"
_PICTURE = rf"[\p{{Extended_Pictographic}}\p{{Emoji_Modifier}}][{_ADD_ON}]{{0,8}}"
_EMOJI_AND_REPEATS = regex.compile(
    rf"({_PICTURE}(?:\u200d{_PICTURE}){{0,3}})(?: ?\1(?![\u200d{_ADD_ON}]))*+"
)
_FLAGS = regex.compile(r"\p{Regional_Indicator}{2,}")
_WORD = regex.compile(r"\p{L}+")
_MIXED_WORD = regex.compile(r"[A-Za-z][^\P{L}A-Za-z]|[^\P{L}A-Za-z]\p{M}*[A-Za-z]")
_MIXED_SPACED_WORD = regex.compile(
    r"\b(?:[A-Za-z]([ .-])[^\P{L}A-Za-z]|[^\P{L}A-Za-z]([ .-])[A-Za-z])(?:(?:\1|\2)\p{L}\b){3}"
)
_ASCII_LETTER = regex.compile(r"[A-Za-z]")


def fold_letters(text: str) -> str:
    """Fold what imitates English. Text in another script stays as it is."""
    text = _MARK_PILE.sub(r"\1", _SURROGATE.sub("", _BLANK.sub(" ", text)))
    text = _BOXED_LETTER.sub(lambda match: _last_word_of_name(match[0]), text)
    # Before invisible characters go, since they join emoji; and flags keep their names.
    text = _EMOJI_AND_REPEATS.sub(lambda match: _emoji_words(match[1]), text)
    text = _FLAGS.sub(_name_flags, text)
    text = _MARK_PILE.sub(r"\1", _INVISIBLE.sub("", text))
    text = _OTHER_LATIN.sub(lambda match: anyascii(match[0]), unicodedata.normalize("NFKC", text))
    text = _MARKS_ON_ASCII.sub("", text)
    if not _MIXED_WORD.search(text) and not _MIXED_SPACED_WORD.search(text):
        return text
    # A look-alike can carry marks too.
    return _MARKS_ON_ASCII.sub("", _WORD.sub(_fold_word, text))


def _name_flags(match: regex.Match[str]) -> str:
    """A run that is not all flags is a word in letter emoji."""
    run = match[0]  # each match[0] makes a new copy
    pairs = [run[at : at + 2] for at in range(0, len(run), 2)]
    return "".join(map(_emoji_words, pairs)) if all(map(emoji.is_emoji, pairs)) else run


def _last_word_of_name(character: str) -> str:
    return unicodedata.name(character).split()[-1]


@lru_cache(maxsize=4096)
def _emoji_words(characters: str) -> str:
    # One emoji at a time: on a whole text of joined ones, the library takes quadratic time.
    return emoji.replace_emoji(characters, _name_emoji)


def _name_emoji(characters: str, data: dict[str, Any]) -> str:
    plain = unicodedata.normalize("NFKC", characters[0])
    if len(plain) == 1 and plain.isascii() and plain.isalnum():  # ℹ
        return plain
    return f" {data['en'].strip(':').replace('_', ' ')} "


def _fold_word(match: regex.Match[str]) -> str:
    """Beside a word that mixes scripts, one made wholly of look-alikes is a disguise too."""
    word = match[0]
    folded = "".join(map(_latin_look_alike, word))
    return folded if folded.isascii() or _ASCII_LETTER.search(word) else word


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
    bare = unicodedata.normalize("NFD", letter)[0]  # without its accent
    return folded if bare != letter and (folded := _latin_look_alike(bare)).isascii() else letter
