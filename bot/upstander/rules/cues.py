"""Find the cues of `cues.yaml`, with no guess at a text's language."""

import unicodedata
from functools import cache
from pathlib import Path
from typing import Literal

import regex
import yaml

CueKind = Literal["about_hate", "negation", "other"]

# Accents, Arabic's vowels and hamza, and Hindi's nukta, which people often leave out.
_OPTIONAL_MARKS = regex.compile(r"[\u0300-\u036f\u064b-\u0655\u093c]")
_PLAIN_LETTERS = str.maketrans("ıł", "il")


def find_cues(kind: CueKind, text: str) -> list[str]:
    return _pattern(kind).findall(_fold(text))


def without_cues(kind: CueKind, text: str) -> str:
    """The rest is in lower case, with no accents."""
    return _pattern(kind).sub("", _fold(text))


def _fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    bare = _OPTIONAL_MARKS.sub("", unicodedata.normalize("NFD", text.casefold()))
    return unicodedata.normalize("NFC", bare).translate(_PLAIN_LETTERS)


@cache
def _pattern(kind: CueKind) -> regex.Pattern[str]:
    languages = yaml.safe_load(Path(__file__).with_name("cues.yaml").read_bytes())
    cues = {_fold(cue.strip()) for lists in languages.values() for cue in lists[kind].split(",")}
    return regex.compile(
        r"\b\L<words>\b|\b\L<starts>|\L<anywhere>",
        words=[cue for cue in cues if "*" not in cue],
        starts=[cue[:-1] for cue in cues if cue.endswith("*") and not cue.startswith("*")],
        anywhere=[cue.strip("*") for cue in cues if cue.startswith("*")],
    )
