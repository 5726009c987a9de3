"""The pattern that finds one term, and the index that says which patterns are worth trying."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby

import regex

from upstander.rules.term_readings import fold, spellings
from upstander.rules.terms import Term

_STAND_INS = {
    "a": "4@", "b": "86", "e": "3", "g": "96", "i": "1!|", "l": "1|", "o": "0", "s": "5$",
    "t": "7+",
}  # fmt: skip
# Characters that can stand for one another become the same letter.
_TO_LETTERS = str.maketrans("4@b8693l1!|05$7+", "aaggggeiiiiosstt")
_SYMBOL_FOR_LETTER = re.compile(r"[@!|$+]")
_NOT_WORD = re.compile(r"[\W_]+")
_REPEATS = re.compile(r"(.)(?=\1)")
_KEY_LENGTH = 3

_UNSPACED = r"\p{Han}\p{scx=Hiragana}\p{scx=Katakana}\p{Line_Break=Complex_Context}\p{Tibetan}"
_IN_WORD = rf"[[\p{{L}}\p{{N}}\p{{M}}]--[{_UNSPACED}]]"
_NEEDS_EDGE = regex.compile(rf"{_IN_WORD}|[@$]", regex.V1)
_HANGUL = regex.compile(r"\p{Hangul}")  # its particles are written onto the word
_GAP = r"[^\p{L}\p{N}\p{M}]"
_LETTER = regex.compile(r"\p{L}\p{M}*")
_TWO_SYLLABLES = regex.compile(rf"[{_UNSPACED}\p{{Hangul}}]{{2}}")
_GAP_IN_A_CLAUSE = r"[._*@\-\p{So}]{1,4}"  # a space or a comma may end one
_UNSPACED_PHRASE = regex.compile(rf"[{_UNSPACED}]{{3,}}")
_GAP_IN_A_PHRASE = r"[\s._*@\-\p{So}]{0,4}"  # such as between two messages
_ARABIC = regex.compile(r"\p{Arabic}")
_ARABIC_ARTICLE = "(?:[وف]?(?:[بك]?ال|لل)|يا)"  # it is written onto the word
_WORD_BREAK = regex.compile(r"\s+|(?<=\p{L})[-_](?=\p{L})")
# What Discord does not show, and so does not end a word.
_UNSEEN = r"(?:[*_~|`\\\[\p{Cf}\p{Default_Ignorable_Code_Point}]|\]\([^\s()]{0,300}\)){0,12}"
_LONE_LETTER = rf"(?<!{_IN_WORD})[b-hj-tv-z](?!{_IN_WORD})"  # "a", "i" and "u" are words
_SHORTEST_SPELT_OUT = 3
_SHORTEST_IN_ANY_RUN = 5

_PATTERNS_KEPT = 8192


class TermIndex:
    """Narrows a list down to the few terms whose letters a text has, in the right order."""

    def __init__(self, terms: Iterable[Term]) -> None:
        self._by_start: defaultdict[str, list[tuple[str, Term]]] = defaultdict(list)
        self._symbols: list[tuple[str, Term]] = []
        for term in terms:
            for core in spellings(fold(term.core).strip()):
                if outline := _outline(core.translate(_TO_LETTERS)):
                    self._by_start[outline[:_KEY_LENGTH]].append((outline, term))
                else:
                    self._symbols.append((core.split()[0], term))
        self._lengths = {len(start) for start in self._by_start}

    def __bool__(self) -> bool:
        return bool(self._by_start or self._symbols)

    def candidates(self, folded: str) -> list[Term]:
        outline = _outline(folded.translate(_TO_LETTERS))
        if _SYMBOL_FOR_LETTER.search(folded):  # it may be a gap instead
            outline += " " + _outline(_SYMBOL_FOR_LETTER.sub("", folded).translate(_TO_LETTERS))
        starts = {outline[at : at + n] for n in self._lengths for at in range(len(outline))}
        found = [term for symbols, term in self._symbols if symbols in folded]
        for start in sorted(self._by_start.keys() & starts):
            found += [term for whole, term in self._by_start[start] if whole in outline]
        return list(dict.fromkeys(found))


@lru_cache(maxsize=_PATTERNS_KEPT)
def blocked_pattern(text: str) -> regex.Pattern[str]:
    """Finds a term in folded text, also stretched, in leetspeak or spelt out."""
    term = Term(text)
    core = fold(term.core).strip()
    forms = [form for spelling in spellings(core) for form in _forms(spelling)]
    before, after = _edges(term, core, unseen="")
    return regex.compile(f"{before}(?:{'|'.join(forms)}){after}", regex.V1)


def _forms(core: str) -> Iterator[str]:
    yield _phrase(core, with_stand_ins=True)
    joined = _WORD_BREAK.sub("", core)
    if "".join(letters := _LETTER.findall(joined)) != joined:
        return
    if len(letters) >= _SHORTEST_SPELT_OUT:
        spelt = f"{_GAP}{{1,4}}".join(map(_or_stand_in, letters))
        if len(letters) < _SHORTEST_IN_ANY_RUN:  # "c l a s s" holds no short word
            spelt = rf"(?<!{_LONE_LETTER}{_GAP}){spelt}(?!{_GAP}{_LONE_LETTER})"
        yield rf"(?<!{_IN_WORD}'?){spelt}(?!{_IN_WORD})"
        if _UNSPACED_PHRASE.fullmatch(joined):
            yield _GAP_IN_A_PHRASE.join(letters)
    elif _TWO_SYLLABLES.fullmatch(joined):
        yield _GAP_IN_A_CLAUSE.join(letters)


@lru_cache(maxsize=_PATTERNS_KEPT)
def allowed_pattern(text: str) -> regex.Pattern[str]:
    """Finds a term in text as it was typed. A disguised one is not excused."""
    term = Term(text)
    core = fold(term.core).strip()
    before, after = _edges(term, core, unseen=_UNSEEN)
    if term.has_open_start:
        before = f"(?<!{_IN_WORD}){_IN_WORD}{{0,60}}?"
    if term.has_open_end:
        after = f"{_IN_WORD}*+"
    phrase = _phrase(core, with_stand_ins=False).replace("'", "['’]")
    return regex.compile(f"{before}(?P<core>{phrase}){after}", regex.V1 | regex.IGNORECASE)


def _outline(text: str) -> str:
    return _REPEATS.sub("", _NOT_WORD.sub("", text))


def _edges(term: Term, core: str, unseen: str) -> tuple[str, str]:
    before = after = ""
    if not term.has_open_start and _NEEDS_EDGE.match(core[0]):
        before = f"(?<!{_IN_WORD}{unseen})"
        if _ARABIC.match(core[0]):
            before = f"(?:{before}|(?<={before}{_ARABIC_ARTICLE}))"
    if not term.has_open_end and _NEEDS_EDGE.match(core[-1]) and not _HANGUL.match(core[-1]):
        after = f"(?!{unseen}{_IN_WORD})"
    return before, after


def _phrase(core: str, with_stand_ins: bool) -> str:
    words = [_word(word, with_stand_ins) for word in _WORD_BREAK.split(core)]
    return f"{_GAP}{{1,20}}".join(words)


def _word(word: str, with_stand_ins: bool) -> str:
    """A letter may be stretched to three or more. Twice would turn "god" into "good"."""
    pieces = []
    for character, run in groupby(word):
        count, plain = len(list(run)), regex.escape(character)
        piece = f"{_or_stand_in(character) if with_stand_ins else plain}{{{count}}}"
        if character.isalpha():
            piece = f"(?:(?<!{plain}){plain}{{{max(count, 3)},}}+|{piece})"
        pieces.append(piece)
    return "".join(pieces)


def _or_stand_in(character: str) -> str:
    stand_ins = _STAND_INS.get(character)
    return f"[{regex.escape(character + stand_ins)}]" if stand_ins else regex.escape(character)
