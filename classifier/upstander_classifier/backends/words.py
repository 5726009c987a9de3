"""Words, and chunks of them, for models that bring no tokenizer."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path

import regex

from upstander_classifier.text.chunking import BaseChunker, Chunk, Ids, TokenChunker, windows

VOCABULARY_FILE = "vocabulary.txt"
PADDING, UNKNOWN, FIRST_WORD = 0, 1, 2

# Marks are part of a word, or Devanagari would fall apart at each vowel. Length is bounded so that
# a window is too.
_WORD = regex.compile(r"[\p{L}\p{N}][\p{L}\p{M}\p{N}'’]{0,39}")
_ANY_WORD = regex.compile(r"\S{1,40}")

Stem = Callable[[str], str]


def split_words(text: str) -> list[str]:
    """Lower case, without punctuation."""
    return [_plain(word) for word in _WORD.findall(text)]


def _plain(word: str) -> str:
    return word.lower().replace("'", "").replace("’", "")


def stemmer(wanted: bool) -> Stem:
    if not wanted:
        return str
    from nltk.stem import SnowballStemmer

    return lru_cache(maxsize=100_000)(SnowballStemmer("english").stem)


def write_vocabulary(words: Sequence[str], folder: Path) -> None:
    (folder / VOCABULARY_FILE).write_text("".join(f"{word}\n" for word in words), "utf-8")


def read_vocabulary(folder: Path) -> list[str]:
    return (folder / VOCABULARY_FILE).read_text("utf-8").split("\n")[:-1]


class WordChunker(TokenChunker):
    """Ids are places in a vocabulary."""

    def __init__(self, vocabulary: Sequence[str], stem: Stem, max_tokens: int) -> None:
        super().__init__([UNKNOWN], [False], max_tokens)
        self._ids = {word: at for at, word in enumerate(vocabulary, start=FIRST_WORD)}
        self._stem = stem

    def split(self, texts: Sequence[str]) -> list[list[Chunk[Ids]]]:
        return [self._split_one(list(_WORD.finditer(text))) for text in texts]

    def _split_one(self, words: list[regex.Match[str]]) -> list[Chunk[Ids]]:
        ids = [self._ids.get(self._stem(_plain(word[0])), UNKNOWN) for word in words]
        return self._windows(ids, [word.span() for word in words])


class PassageChunker(BaseChunker[str]):
    """For models that read text: each input is a passage of at most `max_words` words."""

    def __init__(self, max_words: int) -> None:
        self._max_words = max_words

    def split(self, texts: Sequence[str]) -> list[list[Chunk[str]]]:
        return [self._split_one(text) for text in texts]

    def _split_one(self, text: str) -> list[Chunk[str]]:
        words = [word.span() for word in _ANY_WORD.finditer(text)]
        ranges = windows(len(words), self._max_words)
        spans = [(words[at][0], words[end - 1][1]) for at, end in ranges]
        return [Chunk(text[start:end], start, end) for start, end in spans]
