"""fastText's hashes of character and word n-grams, which gensim's FastText shares."""

from collections.abc import Iterator, Sequence
from functools import lru_cache


def _hash(text: str) -> int:
    """FNV-1a, but over signed bytes, as fastText has it."""
    value = 2166136261
    for byte in memoryview(text.encode()).cast("b"):
        value = (value ^ byte) * 16777619 % 2**32
    return value


@lru_cache(maxsize=50_000)
def character_ngrams(word: str, shortest: int, longest: int, buckets: int) -> tuple[int, ...]:
    marked = f"<{word}>"
    grams = (
        marked[at : at + size]
        for size in range(shortest, min(longest, len(marked)) + 1)
        for at in range(len(marked) - size + 1)
    )
    return tuple(_hash(gram) % buckets for gram in grams if gram not in ("<", ">"))


def word_ngrams(words: Sequence[str], longest: int, buckets: int) -> Iterator[int]:
    signed = [(_hash(word) + 2**31) % 2**32 - 2**31 for word in words]
    for at, value in enumerate(signed):
        for following in signed[at + 1 : at + longest]:
            value = (value * 116049371 + following) % 2**64
            yield value % buckets
