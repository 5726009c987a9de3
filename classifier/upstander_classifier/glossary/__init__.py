"""The glossary of codes, which tells a moderator what a coded phrase means."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

_ECHO = "((( )))"
_ECHOED_NAME = re.compile(r"\({3}[^()\n]{1,60}\){3}")
_PIECE = re.compile(r"[^\W_]+|[^\s\w\ufe0f]")  # a word, or one sign or emoji
_DECORATION = frozenset(",*~|`\"'’")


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
    entries = yaml.safe_load(Path(__file__).with_name("codes.yaml").read_bytes())
    return [Code(**entry | {"forms": tuple(entry["forms"])}) for entry in entries]


def find_codes(text: str, deciding: Sequence[tuple[int, int]] = ()) -> list[Code]:
    """Return the codes in a text, in order. A code is no proof of hate, so flag nothing by it.

    An ambiguous code counts only where it overlaps a span of the `deciding` words.
    """
    by_form, longest = _index()
    pieces = _pieces(text)
    words = [piece[0].lower() for piece in pieces]
    found = {code: None for code in all_codes() if code.term == _ECHO and _ECHOED_NAME.search(text)}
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


def _pieces(text: str) -> list[re.Match[str]]:
    return [piece for piece in _PIECE.finditer(text) if piece[0] not in _DECORATION]


@cache
def _index() -> tuple[dict[tuple[str, ...], Code], dict[str, int]]:
    """Each form as its pieces, and the longest form that starts with each piece."""
    by_form = {
        tuple(piece[0] for piece in _pieces(form)): code
        for code in all_codes()
        for form in code.forms
    }
    return by_form, {form[0]: len(form) for form in sorted(by_form, key=len)}
