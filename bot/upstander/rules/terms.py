"""Allowed and blocked terms. They match whole words, whatever their case or disguise."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from upstander_classifier.errors import UpstanderError
from upstander_classifier.text.cleaning import clean

MOST_TERMS = 200
LONGEST_TERM = 60

_WORD = re.compile(r"[^\W_]+")
_CHARACTERS_AROUND = 150


def parse_terms(text: str) -> tuple[str, ...]:
    """Read terms with commas between them, in the form in which they are matched."""
    terms = [
        " ".join(_WORD.findall(clean(term))).casefold() for term in text.split(",") if term.strip()
    ]
    if not terms or not all(0 < len(term) <= LONGEST_TERM for term in terms):
        raise UpstanderError(
            f"A term needs a letter or digit, and may have {LONGEST_TERM} characters. "
            "Put commas between terms."
        )
    return tuple(terms)


def without_allowed(text: str, allowed: tuple[str, ...]) -> str:
    """Take the allowed terms out, so that the rest is still scored."""
    if not allowed:
        return text
    cleaned, kept, position = clean(text), [], 0
    for start, end in _find(cleaned, allowed):
        kept.append(cleaned[position:start])
        position = max(position, end)
    return " ".join([*kept, cleaned[position:]]) if kept else text


def find_blocked(text: str, blocked: tuple[str, ...]) -> tuple[str, str] | None:
    """Return the first blocked term, and the passage around it."""
    if not blocked:
        return None
    cleaned = clean(text)
    for start, end in _find(cleaned, blocked):
        around = slice(max(0, start - _CHARACTERS_AROUND), end + _CHARACTERS_AROUND)
        return cleaned[start:end], cleaned[around]
    return None


def _find(cleaned: str, terms: tuple[str, ...]) -> Iterator[tuple[int, int]]:
    by_first_word = _index(terms)
    matches = list(_WORD.finditer(cleaned))
    words = [match[0].casefold() for match in matches]
    for at, word in enumerate(words):
        for term in by_first_word.get(word, ()):
            if words[at : at + len(term)] == term:
                yield matches[at].start(), matches[at + len(term) - 1].end()


@lru_cache(maxsize=1024)
def _index(terms: tuple[str, ...]) -> dict[str, list[list[str]]]:
    index = defaultdict(list)
    for term in terms:
        index[term.split()[0]].append(term.split())
    return dict(index)
