"""The glossary of codes, which tells a moderator what a coded phrase means."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from upstander_classifier.text.cleaning import undecorated

_ECHO = "((( )))"
_ECHOED_NAME = re.compile(r"\({3}[^()\n]{1,60}\){3}")
# A word, or one sign, emoji or East Asian letter, since those are written onto a code.
_PIECE = re.compile(r"[^\W_\u3040-\ud7af]+|[^\s_\ufe0f]")
_DECORATION = frozenset(",*~|`\"'’")
_AROUND_A_CODE = " .,:;!?()[]"


class Code(NamedTuple):
    term: str
    forms: tuple[str, ...]  # its spellings, in lower case
    kind: str  # its part in a sentence, such as slogan or marker
    target: str
    meaning: str
    innocent: str  # its harmless uses, if it has any
    ambiguous: bool  # whether the bare form is common in harmless chat
    source: str


@cache
def all_codes() -> list[Code]:
    loader = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader  # far faster
    entries = yaml.load(Path(__file__).with_name("codes.yaml").read_bytes(), loader)
    return [Code(**entry | {"forms": tuple(entry["forms"])}) for entry in entries]


def codes_behind(text: str, deciding: Sequence[tuple[int, int]], passage: str) -> list[Code]:
    """Also those in disguise. `passage` is the text as the model read it."""
    found = [*find_codes(text, deciding), *find_codes(undecorated(text)), *find_codes(passage)]
    return list(dict.fromkeys(found))


def find_codes(text: str, deciding: Sequence[tuple[int, int]] = ()) -> list[Code]:
    """Return the codes in a text, in order. A code is no proof of hate, so flag nothing by it.

    An ambiguous code counts only where it overlaps a span of the `deciding` words.
    """
    by_form, longest = _index()
    pieces = _pieces(text)
    words = list(map(_plain, pieces))
    found = {c: None for c in all_codes() if c.term == _ECHO} if _ECHOED_NAME.search(text) else {}
    at = 0
    while at < len(words):
        sizes = range(min(longest.get(words[at], 0), len(words) - at), 0, -1)
        size = next((size for size in sizes if tuple(words[at : at + size]) in by_form), 0)
        if size:
            code = by_form[tuple(words[at : at + size])]
            start, end = pieces[at].start(), pieces[at + size - 1].end()
            if not code.ambiguous or any(a < end and start < b for a, b in deciding):
                found[code] = None
        at += size or 1
    return list(found)


def is_ambiguous_code(text: str) -> bool:
    """Whether the text is one such code, or each of its words is, and no more."""

    def is_one(part: str) -> bool:
        code = _index()[0].get(tuple(map(_plain, _pieces(part.strip(_AROUND_A_CODE)))))
        return bool(code and code.ambiguous)

    return is_one(text) or all(map(is_one, text.split()))


def _pieces(text: str) -> list[re.Match[str]]:
    return [piece for piece in _PIECE.finditer(text) if piece[0] not in _DECORATION]


def _plain(piece: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", piece[0]).lower()


@cache
def _index() -> tuple[dict[tuple[str, ...], Code], dict[str, int]]:
    """Each form as its pieces, and the longest form that starts with each piece."""
    by_form = {
        tuple(map(_plain, _pieces(form))): code for code in all_codes() for form in code.forms
    }
    return by_form, {form[0]: len(form) for form in sorted(by_form, key=len)}
