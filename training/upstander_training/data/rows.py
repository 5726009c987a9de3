"""A labelled text, and how duplicates and splits are decided."""

import re
import zlib
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from upstander_classifier.text.cleaning import clean

Split = Literal["train", "dev", "test"]

_NOT_A_WORD = re.compile(r"[\W_]+")


class Row(NamedTuple):
    text: str
    hate: float | None  # None: the corpus does not say
    offensive: float | None
    split: Split
    context: str | None = None  # the text that it replies to
    language: str = "en"  # ISO 639, and hi-Latn for romanised Hindi

    @property
    def is_hate(self) -> bool:
        return self.hate is not None and self.hate >= 0.5


Corpora = Mapping[str, list[Row]]


def duplicate_key(text: str) -> str:
    """Texts that differ only in case, spacing, punctuation or markup share a key."""
    return key_of_cleaned(clean(text).casefold())


def key_of_cleaned(cleaned: str) -> str:
    return _NOT_A_WORD.sub("", cleaned) or cleaned


def bucket(key: str) -> int:
    """A digit that never changes for a key, whatever the order or size of its corpus."""
    return zlib.crc32(key.encode()) % 10


def split_by_text(text: str, test_tenths: int = 1) -> Split:
    """Hold out some tenths for test, and one more for development. Duplicates land together."""
    digit = bucket(duplicate_key(text))
    return "test" if digit < test_tenths else "dev" if digit == test_tenths else "train"


def has_both_classes(labels: Iterable[float | None]) -> bool:
    return len({label >= 0.5 for label in labels if label is not None}) == 2
