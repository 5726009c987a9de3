"""The forms of a text in which terms are looked for.

The model's cleaning drops links, symbols and accents, which a term may consist of.
"""

import re
import unicodedata
from functools import cache

import regex

from upstander_classifier.text.cleaning import clean
from upstander_classifier.text.markup import strip_markup

_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Surrogate}\x00-\x08\x7f]+")
_MARK_PILE = regex.compile(r"([\p{M}\uFF9E\uFF9F]{4})[\p{M}\uFF9E\uFF9F]+")  # slow to normalise
_FLAG = regex.compile(r"\p{Regional_Indicator}{2}")
_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z]{2})")
_PICTURE = regex.compile(r"[\p{Extended_Pictographic}--[\U0001F170-\U0001F189]]", regex.V1)
_WORD = regex.compile(r"[\p{L}\p{M}]+")
_ONE_ACCENT = regex.compile(r"[a-z]*([\u00c0-\u024f\u1e00-\u1eff])[a-z]*")
_LETTERS_AND_DIGITS = re.compile(r"[^\W_]+")
_CYRILLIC = regex.compile(r"\p{Cyrillic}")
_HAS_OPTIONAL_MARKS = regex.compile(r"[\p{Arabic}\u093c]")
# Russian's ё, Arabic's hamza, vowels and tatweel, and Hindi's nukta.
_WITHOUT_OPTIONAL_MARKS = str.maketrans(
    "ёأإآ", "еااا", "\u0640\u064b\u064c\u064d\u064e\u064f\u0650\u0651\u0652\u093c"
)

_LETTERS_OF_THEIR_OWN = "ñäöüåøæ"
_LONGEST_SHORT_WORD = 4
_OTHER_WORD = "ー"  # matches no term, and is no gap between the words of a phrase


def fold(text: str) -> str:
    """Drop case, styled letters and what cannot be seen. Symbols, emoji and accents stay."""
    if text.isascii():
        return text.lower()
    # A space parts flags, so that the halves of two are not taken for a third.
    return _FLAG.sub(r"\g<0> ", _normalised(text).casefold().replace("’", "'"))


def readings(text: str) -> list[str]:
    """The text as Discord shows it, and then also with its disguises taken off."""
    shown = strip_markup(text)
    bare = shown if shown.isascii() else _without_look_alikes(shown)
    found = [fold(shown), fold(bare), fold(_HUMP.sub(" ", bare))]
    if _HAS_OPTIONAL_MARKS.search(bare) or _CYRILLIC.search(shown):
        found.append(fold(_in_own_script(shown)).translate(_WITHOUT_OPTIONAL_MARKS))
    return list(dict.fromkeys(found))


def spellings(folded: str) -> list[str]:
    """A term as it was given, and also without the marks that people often leave out."""
    if folded.isascii():
        return [folded]
    bare = folded.replace("i\u0307", "i").translate(_WITHOUT_OPTIONAL_MARKS)  # the small form of İ
    bare = _WORD.sub(lambda word: _without_accents(word[0]), bare)
    return [folded, bare] if bare != folded and bare.strip() else [folded]


def reduced(text: str) -> str:
    """The form in which database format 3 holds its terms."""
    return " ".join(_LETTERS_AND_DIGITS.findall(clean(text))).casefold()


def is_emoji_name(text: str) -> bool:
    return text in _emoji_names()


@cache
def _emoji_names() -> frozenset[str]:
    import emoji  # slow to load, and seldom needed

    names = (data["en"] for data in emoji.EMOJI_DATA.values())
    return frozenset(" ".join(_LETTERS_AND_DIGITS.findall(name)).casefold() for name in names)


def _normalised(text: str) -> str:
    return unicodedata.normalize("NFKC", _MARK_PILE.sub(r"\1", _INVISIBLE.sub("", text)))


def _without_look_alikes(text: str) -> str:
    # The Unicode tables are slow to load, and most chat never needs them.
    from upstander_classifier.text.letters import fold_letters

    return fold_letters(_without_pictures_and_other_words(text))


def _in_own_script(text: str) -> str:
    from upstander_classifier.text.multilingual import plain_letters, unmix_scripts

    return unmix_scripts(plain_letters(_without_pictures_and_other_words(text)))


def _without_pictures_and_other_words(text: str) -> str:
    text = _PICTURE.sub(" ", _normalised(text))  # or else they would be read as their names
    return _WORD.sub(lambda word: _OTHER_WORD if _is_spelt_so(word[0]) else word[0], text)


def _without_accents(word: str) -> str:
    from upstander_classifier.text.letters import fold_letters

    is_another_word = len(word) <= _LONGEST_SHORT_WORD or set(word) & set(_LETTERS_OF_THEIR_OWN)
    return word if is_another_word else fold_letters(word).lower()


def _is_spelt_so(word: str) -> bool:
    """Whether an accent makes another word, as in "año", rather than a disguise."""
    match = _ONE_ACCENT.fullmatch(word.lower())
    return bool(match and (len(word) <= _LONGEST_SHORT_WORD or match[1] in _LETTERS_OF_THEIR_OWN))
