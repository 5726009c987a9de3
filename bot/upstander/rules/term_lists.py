"""A server's two lists of terms, ready to be applied to a text."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator
from dataclasses import dataclass

import regex

from upstander.rules.term_patterns import TermIndex, allowed_pattern, blocked_pattern
from upstander.rules.term_readings import fold, readings, reduced
from upstander.rules.terms import Term
from upstander_classifier.explaining import UNSPACED

Places = Collection[int | None]  # a channel and its category
Span = tuple[int, int]

_CHARACTERS_AROUND = 150
_LINK_OR_MARKUP = re.compile(r"^[-#]|[./:<>*_~|`\\\[]")
_LINK_OR_MENTION = re.compile(r"https?://[^\s<>|`*]+|<[@#][!&]?\d{1,20}>|:\d{1,20}>", re.IGNORECASE)
_NOT_STYLING = re.compile(r"[^*_~|`]+")
_TOKEN = re.compile(r"\S+")
_WORD_END = re.compile(rf"[\s{UNSPACED}]")
# Amounts, model numbers and colours, which leetspeak would turn into words.
_NUMBER = re.compile(r"[^a-z]*|\d+[km]|[a-z]\d\d|(?<=#)[0-9a-f]{6}")


@dataclass(frozen=True, slots=True)
class BlockedHit:
    term: Term
    words: tuple[str, ...]  # as they stand in the text
    passage: str


class TermLists:
    """The cost for a text does not grow with the number of terms."""

    def __init__(self, allowed: Collection[Term], blocked: Collection[Term]) -> None:
        self._allowed = TermIndex(allowed)
        self._reduced_allowed = {term.text for term in allowed if term.is_reduced}
        self._blocked = TermIndex(blocked)
        self._blocked_as_typed = TermIndex(t for t in blocked if _LINK_OR_MARKUP.search(t.core))
        self._reduced_blocked = TermIndex(term for term in blocked if term.is_reduced)
        self._dotless_blocked = TermIndex(term for term in blocked if "ı" in term.core)
        self.depends_on_place = any(term.channel_id for term in (*allowed, *blocked))

    def apply(self, text: str, places: Places) -> tuple[str, BlockedHit | None]:
        """What the model is to score, and any blocked term."""
        return self.without_allowed(text, places), self.find_blocked(text, places)

    def without_allowed(self, text: str, places: Places = ()) -> str:
        """Take the allowed terms out. The rest stays as typed, for the model to clean."""
        if not self._allowed:
            return text
        if self._reduced_allowed and not text.isascii():
            text = _TOKEN.sub(self._unless_reduced_allowed, text)
        spans = sorted(match.span() for match in self._find_allowed(text, places))
        links = [match.span() for match in _LINK_OR_MENTION.finditer(text)] if spans else []
        kept, position = [], 0
        for start, end in spans:
            if end > position and not _is_within((start, end), links):
                # Styling inside a phrase has its partner outside.
                kept += [text[position:start], _NOT_STYLING.sub(" ", text[start:end])]
                position = end
        return "".join([*kept, text[position:]])

    def find_blocked(self, text: str, places: Places = ()) -> BlockedHit | None:
        """A term that deletes comes before one that does not."""
        if not self._blocked:
            return None
        searches = [(self._blocked, reading) for reading in readings(text)]
        if self._blocked_as_typed:
            searches.append((self._blocked_as_typed, fold(text)))
        if self._dotless_blocked and "I" in text:  # in Turkish, the capital of ı
            searches += [(self._dotless_blocked, each) for each in readings(text.replace("I", "ı"))]
        if self._reduced_blocked:
            searches.append((self._reduced_blocked, reduced(text)))
        hits = (hit for index, reading in searches for hit in self._hits(index, reading, places))
        return max(hits, key=lambda hit: hit.term.deletes, default=None)

    def _hits(self, index: TermIndex, reading: str, places: Places) -> Iterator[BlockedHit]:
        excused = None
        for term in _in_force(index.candidates(reading), places):
            for match in blocked_pattern(term.text).finditer(reading):
                if match[0] != fold(term.core).strip() and _is_a_number(match):
                    continue
                if excused is None:
                    excused = sorted(m.span("core") for m in self._find_allowed(reading, places))
                if not _is_within(match.span(), excused):
                    yield _hit(term, match)
                    break

    def _find_allowed(self, text: str, places: Places) -> Iterator[regex.Match[str]]:
        for term in _in_force(self._allowed.candidates(fold(text)), places):
            yield from allowed_pattern(term.text).finditer(text)

    def _unless_reduced_allowed(self, token: re.Match[str]) -> str:
        is_allowed = not token[0].isascii() and reduced(token[0]) in self._reduced_allowed
        return "" if is_allowed else token[0]


def _in_force(terms: list[Term], places: Places) -> list[Term]:
    return [term for term in terms if term.channel_id is None or term.channel_id in places]


def _is_a_number(match: regex.Match[str]) -> bool:
    return match[0].isascii() and bool(_NUMBER.fullmatch(match.string, *match.span()))


def _is_within(span: Span, ordered: list[Span]) -> bool:
    """Only the last few spans that start by here can reach this far."""
    at = bisect_right(ordered, span[0], key=lambda each: each[0])
    return any(end >= span[1] for _, end in ordered[max(0, at - 20) : at])


def _hit(term: Term, match: regex.Match[str]) -> BlockedHit:
    start, end = match.span()
    before = match.string[max(0, start - _CHARACTERS_AROUND) : start]
    after = match.string[end : end + _CHARACTERS_AROUND]
    # The card marks whole words, so take in the rest of the first and the last.
    whole = _WORD_END.split(before)[-1] + match[0] + _WORD_END.split(after)[0]
    return BlockedHit(term, tuple(whole.split()), " ".join(f"{before}{match[0]}{after}".split()))
