"""Turn styled letters, look-alikes and emoji into the plain words that they are read as."""

import unicodedata
from functools import cache, lru_cache
from typing import Any

import emoji
import regex
from anyascii import anyascii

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
# Normalising spells these out, and some are whole words or phrases, such as ㌖ and U+FDFA.
_LIGATURE = regex.compile(r"[\p{dt=Compat}\p{dt=Fraction}\p{dt=Isolated}\p{dt=Square}]")

_FREE_GROWTH = 2  # characters that one symbol may add without being counted
_LEAST_ALLOWANCE, _MOST_ALLOWANCE = 2000, 50_000


class _GrowthLimit:
    """Naming emoji and ligatures can make a text 40 times as long, and as slow to score.

    Once their names have added too much, further ones are read as spaces. Those beside a word
    have an allowance of their own, so that a wall of emoji cannot hide one that stands for a word.
    """

    def __init__(self, text: str) -> None:
        allowance = min(_LEAST_ALLOWANCE + len(text) // 2, _MOST_ALLOWANCE)
        self._left = {True: allowance, False: allowance}

    def _allows(self, match: regex.Match[str], growth: int) -> bool:
        if growth <= _FREE_GROWTH:
            return True
        start, end = match.span()
        around = match.string[max(0, start - 2) : start] + match.string[end : end + 2]
        is_beside_word = bool(_ASCII_LETTER.search(around))
        self._left[is_beside_word] -= growth
        return self._left[is_beside_word] >= 0

    def name_emoji(self, match: regex.Match[str]) -> str:
        words = _emoji_words(match[1])
        return words if self._allows(match, len(words) - len(match[1])) else " "

    def name_flags(self, match: regex.Match[str]) -> str:
        """A run that is not all flags is a word in letter emoji."""
        run = match[0]  # each match[0] makes a new copy
        pairs = [run[at : at + 2] for at in range(0, len(run), 2)]
        if not all(map(emoji.is_emoji, pairs)):
            return run
        names = map(_emoji_words, pairs)
        return "".join(name for name in names if self._allows(match, len(name) - 2)) or " "

    def keep_ligature(self, match: regex.Match[str]) -> str:
        growth = len(unicodedata.normalize("NFKC", match[0])) - 1
        return match[0] if self._allows(match, growth) else " "


def drop_emoji(text: str) -> str:
    """Emoji become spaces. Those that are letters stay."""
    text = _BOXED_LETTER.sub(lambda match: _last_word_of_name(match[0]), text)
    text = _EMOJI_AND_REPEATS.sub(lambda match: "i" if match[0][0] == "ℹ" else " ", text)
    return _FLAGS.sub(lambda run: " " if emoji.is_emoji(run[0]) else run[0], text)


def name_symbols(text: str) -> str:
    """Name emoji and drop what cannot be seen. The result is safe to normalise."""
    limit = _GrowthLimit(text)
    text = _MARK_PILE.sub(r"\1", _SURROGATE.sub("", _BLANK.sub(" ", text)))
    text = _BOXED_LETTER.sub(lambda match: _last_word_of_name(match[0]), text)
    # Before invisible characters go, since they join emoji; and flags keep their names.
    text = _FLAGS.sub(limit.name_flags, _EMOJI_AND_REPEATS.sub(limit.name_emoji, text))
    text = _LIGATURE.sub(limit.keep_ligature, text)
    return _MARK_PILE.sub(r"\1", _INVISIBLE.sub("", text))


def fold_letters(text: str) -> str:
    """Fold what imitates English. Text in another script stays as it is."""
    text = name_symbols(text)
    text = _OTHER_LATIN.sub(lambda match: anyascii(match[0]), unicodedata.normalize("NFKC", text))
    text = _MARKS_ON_ASCII.sub("", text)
    if not _MIXED_WORD.search(text) and not _MIXED_SPACED_WORD.search(text):
        return text
    # A look-alike can carry marks too.
    return _MARKS_ON_ASCII.sub("", _WORD.sub(_fold_word, text))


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
    folded = "".join(map(latin_look_alike, word))
    return folded if folded.isascii() or _ASCII_LETTER.search(word) else word


@cache
def latin_look_alike(letter: str) -> str:
    if letter.isascii():
        return letter
    from confusable_homoglyphs import confusables  # a large table, which few texts need

    # Small Cyrillic letters such as м and т look like Latin capitals.
    for found in confusables.is_confusable(letter + letter.upper(), True, ["latin"]) or []:
        for glyph in found["homoglyphs"]:
            if _ASCII_LETTER.fullmatch(glyph["c"]):
                # Unicode files every upright stroke under "l", capital I included.
                return "I" if glyph["c"] == "l" and found["character"].isupper() else glyph["c"]
    bare = unicodedata.normalize("NFD", letter)[0]  # without its accent
    return folded if bare != letter and (folded := latin_look_alike(bare)).isascii() else letter
