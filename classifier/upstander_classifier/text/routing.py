"""Decide from a text's words whether the English model reads it, the multilingual one, or both."""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, IntEnum, auto
from functools import cached_property
from itertools import chain, groupby
from pathlib import Path
from string import ascii_lowercase

from upstander_classifier.text.chunking import windows
from upstander_classifier.text.cleaning import CLEANINGS, undecorated
from upstander_classifier.text.language import common_english
from upstander_classifier.text.markup import strip_markup

WORD_KINDS_FILE = Path(__file__).with_name("word_kinds.txt")

_CLEANING = CLEANINGS["multilingual-1"]
_WORD = re.compile(r"[^\W\d_]+")
_WORD_OR_DISGUISE = re.compile(r"[a-z0-9@$]+")
_DISGUISED = re.compile(r"^[a-z]$|[a-z][0-9@$]|[0-9@$][a-z]|([a-z])\1\1")
_ENDING = re.compile(r"['’](?:t|s|m|d|re|ve|ll)\b")
_DOUBLED = re.compile(r"(.)\1")
_ABBREVIATION_OR_LAUGHTER = re.compile(r"[a-z]{1,3}|[ah]+|[eh]+|[lo]+|x+d+")
_LONGER_WORD = re.compile(r"[a-z]{3,}")
# Everyday French, which the English model takes for slurs.
_FALSE_FRIENDS = re.compile(r"\b(?:(?:en|de|du|un) retard|(?:plus|trop|si) tard)\b", re.IGNORECASE)
_SPACED_OR_WHOLE_WORD = re.compile(r"(?:\S\s+)*\S+")
_MOST_WORDS_READ_WHOLE, _STRETCH_WORDS = 24, 12
_ONE_LETTER_WORDS = "aiu"
_MOST_STRETCHES, _CHARACTERS_A_STRETCH = 8, 200  # and one more for each so many
_LAST_LATIN = "\u024f"
_OTHER_SCRIPT = r"[^\x00-\u036f\u2000-\u206f]"  # its letters, marks and signs
_SCRIPT_BORDER = re.compile(rf"(?<=[!-~])(?={_OTHER_SCRIPT})|(?<={_OTHER_SCRIPT})(?=[!-~])")
_LETTERS_OF_A_CLAUSE, _WORDS_IN_A_CLAUSE = 15, 3  # so long an unknown word may be run together


class Route(Enum):
    ENGLISH = auto()  # the English model alone
    BOTH = auto()
    FOREIGN = auto()  # the multilingual model; the English one reads only any English stretches


class WordKind(IntEnum):
    """The value is how far such a word speaks for another language."""

    ENGLISH = -4
    SHARED = 0  # as common in another language: "no", "hotel"
    UNKNOWN = 2  # a name, a typing error or a rare word
    LEANING = 3  # English too, but far more common in another language: "die", "sale"
    FOREIGN = 6


_PLAIN_KINDS = {WordKind.ENGLISH, WordKind.SHARED}


class Router:
    def __init__(self, english: Sequence[str] | None) -> None:
        """`english` is the English model's word list."""
        self._english = english

    def route(self, text: str) -> Route:
        if (words := self._doubtful_words(text)) is None:
            return Route.ENGLISH
        kinds = list(self._kinds_in(words))
        # Custom emoji have odd names, so only a surely foreign one counts.
        if "<" in text and WordKind.FOREIGN not in kinds:
            kinds += {WordKind.FOREIGN}.intersection(self._kinds_in(strip_markup(text).lower()))
        english, foreign = kinds.count(WordKind.ENGLISH), kinds.count(WordKind.FOREIGN)
        foreign += bool(_FALSE_FRIENDS.search(words)) * 2
        if not words.isascii():  # one run of letters may be a whole sentence
            foreign = max(foreign, sum(map(_is_other_script, words)) // 2)
        if foreign > 1 and foreign + kinds.count(WordKind.LEANING) > english:
            return Route.FOREIGN
        if foreign or sum(kinds) > 0 or _has_foreign_stretch(kinds):
            return Route.BOTH
        is_unclear = not english and len(_LONGER_WORD.findall(words)) > 1
        return Route.BOTH if is_unclear else Route.ENGLISH

    def english_stretches(self, cleaned: str) -> list[str]:
        """The runs between foreign words that hold an English word.

        Among words of another script, an unknown word in Latin letters may be English too.
        The rest of a foreign text would only dilute them, or be misread.
        """
        words = _SCRIPT_BORDER.sub(" ", _FALSE_FRIENDS.sub("", cleaned)).split()
        wanted = {WordKind.ENGLISH}
        if any(map(_is_other_script, cleaned)):
            wanted.add(WordKind.UNKNOWN)
        kinds = {word: set(self._kinds_in(word.lower())) for word in set(words)}
        runs = groupby(words, lambda word: WordKind.FOREIGN in kinds[word])
        stretches = (list(run) for is_foreign, run in runs if not is_foreign)
        kept = [run for run in stretches if any(wanted & kinds[word] for word in run)]
        # Each is scored with the context, so a great many would multiply the work.
        together = 1 + len(kept) // (_MOST_STRETCHES + len(cleaned) // _CHARACTERS_A_STRETCH)
        return [" ".join(chain(*kept[at : at + together])) for at in range(0, len(kept), together)]

    def foreign_stretches(self, text: str) -> list[str]:
        """The parts of a long, mostly English text that the second model should read too."""
        words = [word.span() for word in _SPACED_OR_WHOLE_WORD.finditer(text)]
        if len(words) <= _MOST_WORDS_READ_WHOLE:
            return [text]
        spans: list[tuple[int, int]] = []
        for first, last in windows(len(words), _STRETCH_WORDS):
            start, end = words[first][0], words[last - 1][1]
            if self.route(text[start:end]) is not Route.ENGLISH:
                overlaps = spans and start < spans[-1][1]
                spans.append((spans.pop()[0] if overlaps else start, end))
        return [text[start:end] for start, end in spans] or [text]

    def _doubtful_words(self, text: str) -> str | None:
        """The text undisguised, or None if it is plainly English. Most chat needs no cleaning."""
        if text.isascii() or (text := text.replace("’", "'")).isascii():
            shown = _ENDING.sub("", strip_markup(text).lower())
            words, known = _WORD_OR_DISGUISE.findall(shown), self._kinds
            kinds = set(map(known.get, words))
            if WordKind.ENGLISH in kinds and kinds <= _PLAIN_KINDS:
                return None
            others = (word for word in words if word not in known)
            if "<" not in text and not any(map(_DISGUISED.search, others)):
                return shown
        return _CLEANING.clean(undecorated(text))

    def _kinds_in(self, text: str) -> Iterator[WordKind]:
        known = self._kinds
        for word in _WORD.findall(_ENDING.sub("", text)):
            if (kind := known.get(word)) is not None:
                yield kind
            elif not word.isascii() or known.get(_DOUBLED.sub(r"\1", word)) is WordKind.FOREIGN:
                yield WordKind.FOREIGN
            elif _ABBREVIATION_OR_LAUGHTER.fullmatch(word):
                yield WordKind.SHARED
            else:
                is_clause = len(word) >= _LETTERS_OF_A_CLAUSE
                yield from [WordKind.UNKNOWN] * (_WORDS_IN_A_CLAUSE if is_clause else 1)

    @cached_property
    def _kinds(self) -> dict[str, WordKind]:
        kinds = dict.fromkeys(self._english or common_english(), WordKind.ENGLISH)
        kinds.update(read_word_kinds())
        for letter in set(ascii_lowercase) - set(_ONE_LETTER_WORDS):
            kinds.pop(letter, None)  # it may be part of a word that is spelled out
        return kinds


def _is_other_script(character: str) -> bool:
    return character > _LAST_LATIN and character.isalpha()


def _has_foreign_stretch(kinds: Iterable[WordKind]) -> bool:
    """Whether any run of words adds up to as much as one foreign word."""
    total = 0
    for kind in kinds:
        total = max(0, total + kind)
        if total >= WordKind.FOREIGN:
            return True
    return False


def read_word_kinds() -> Iterator[tuple[str, WordKind]]:
    """The file has a heading for each kind, and under it one word a line."""
    for section in WORD_KINDS_FILE.read_text("utf-8").split("# ")[1:]:
        name, *words = section.split()
        kind = WordKind[name.upper()]
        yield from ((word, kind) for word in words)
