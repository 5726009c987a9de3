"""Show members' text as they typed it: no link, mention or styling in it does anything."""

import re
from collections.abc import Iterable, Sequence

import regex

from upstander.rules.findings import ScoredText
from upstander.rules.sources import Source
from upstander_classifier.explaining import UNSPACED
from upstander_classifier.text.cleaning import clean

_QUOTE_CHARACTERS = 900
_QUOTE_LINES = 10
_CHANNELS_NAMED = 8
_LONG_WORD = re.compile(rf"([^\s{UNSPACED}]{{30}})[^\s{UNSPACED}]{{10,}}")
_UNSPACED_LETTER = re.compile(f"[{UNSPACED}]")
_WORD = re.compile(r"\S+")
_LETTERS = regex.compile(r"[\p{L}\p{M}\p{N}]+")
# Direction overrides would let a member reorder what the moderator reads.
_UNPRINTABLE = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)
_MARK_PILE = regex.compile(r"(\p{M}{3})\p{M}+")
_MARKUP = re.compile(r"[\\*_~|`<>\[\]#:@-]|(?<=\d)\.|\.(?=\w)")
_QUOTING = re.compile(r"\\(.)|__\*\*|\*\*__|\*\*|^> ", re.MULTILINE)


def literal(text: str, limit: int = 100) -> str:
    """One line, cut to about `limit` characters before escaping at most doubles it."""
    line = " ".join(_printable(text[: 8 * limit]).split())
    return _escape(line[:limit]) + ("…" if len(line) > limit else "")


def as_spoiler(text: str, spoiler: bool) -> str:
    return f"||{text}||" if spoiler and text else text


def quote(scored: ScoredText, spoiler: bool = False) -> str:
    """The text as a block quote, or its worst passage, with the deciding words marked."""
    if scored.source is Source.PICTURE and not scored.text:
        return "*I read no text in the picture. Press **Show picture** to see it in private.*"
    lines, note = _lines(scored.text[: _QUOTE_CHARACTERS + 1]), []
    if len(scored.text) > _QUOTE_CHARACTERS or len(lines) > _QUOTE_LINES:
        note = [f"\n*The part that matters most, of {len(scored.text):,} characters.*"]
        passage = _LONG_WORD.sub(r"\1…", " ".join(scored.passage.split()))
        lines = _lines(passage[:_QUOTE_CHARACTERS])
    wanted = list(filter(None, scored.words or ()))
    quoted = [f"> {as_spoiler(_marked(line, wanted), spoiler)}" for line in lines]
    return "\n".join([*quoted, *note]) or "*No text. Follow the link to see the message.*"


def gist(scored: ScoredText, limit: int) -> str:
    """The text as typed if it fits, since cleaning drops marks that a moderator must see."""
    return scored.text if 0 < len(scored.text) <= limit else scored.passage


def block(text: str, limit: int, spoiler: bool = False) -> str:
    return f"> {as_spoiler(literal(text, limit), spoiler)}"


def fit(items: Iterable[str], limit: int, between: str = "\n") -> str:
    """Join as many whole items as fit in `limit` characters, and count the rest."""
    kept: list[str] = []
    items, room = list(items), limit - len(between) - len("and 1,000,000 more")
    for item in items:
        room -= len(item) + len(between)
        if room < 0:
            return between.join([*kept, f"and {len(items) - len(kept):,} more"])
        kept.append(item)
    return between.join(kept)


def plain(markdown: str) -> str:
    """Undo the quoting, for a terminal."""
    return _QUOTING.sub(lambda match: match[1] or "", markdown)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _lines(text: str) -> Sequence[str]:
    return [line.strip() for line in _printable(text).splitlines() if line.strip()]


def _marked(line: str, wanted: list[str]) -> str:
    """Mark the wanted words in the order given, using each up. Neighbours share one mark."""
    pieces: list[tuple[bool, str]] = []
    for word in _WORD.findall(line):
        for at, (is_wanted, part) in enumerate(_parts(word, wanted)):
            shown = " " * (at == 0) + _escape(part)
            if pieces and pieces[-1][0] == is_wanted:
                shown = pieces.pop()[1] + shown
            pieces.append((is_wanted, shown))
    return "".join(
        f"{' ' * text.startswith(' ')}__**{text.lstrip(' ')}**__" if is_wanted else text
        for is_wanted, text in pieces
    ).lstrip(" ")


def _parts(word: str, wanted: list[str]) -> list[tuple[bool, str]]:
    """The word, and whether it is wanted. In a script without spaces, that may be a part of it."""
    if wanted and _bare(wanted[0]) == _bare(word):
        del wanted[0]
        return [(True, word)]
    parts = []
    if _UNSPACED_LETTER.search(word):
        while wanted and wanted[0] in word:
            before, found, word = word.partition(wanted.pop(0))
            parts += [(False, before), (True, found)]
    return [part for part in (*parts, (False, word)) if part[1]]


def _bare(word: str) -> str:
    """The model may have read a cleaned copy of the text that is shown."""
    return "".join(_LETTERS.findall(clean(word))).casefold() or word


def _printable(text: str) -> str:
    return _MARK_PILE.sub(r"\1", _UNPRINTABLE.sub("", text))


def _escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


def name_channels(channel_ids: list[int]) -> str:
    named = ", ".join(f"<#{each}>" for each in channel_ids[:_CHANNELS_NAMED])
    rest = len(channel_ids) - _CHANNELS_NAMED
    return f"{named} and {rest} more" if rest > 0 else named
