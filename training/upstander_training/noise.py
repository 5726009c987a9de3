"""Changes to a training text that leave its label alone."""

import random
from collections.abc import Sequence

_LEET = str.maketrans("aeiost", "431057")


def add_noise(text: str, rng: random.Random) -> str:
    """Misspell or disguise a word or two."""
    words = text.split()
    long_words = [at for at, word in enumerate(words) if len(word) >= 4]
    for at in rng.sample(long_words, min(len(long_words), rng.randint(1, 2))):
        words[at] = _misspell(words[at], rng)
    return " ".join(words)


def _misspell(word: str, rng: random.Random) -> str:
    at = rng.randrange(1, len(word) - 1)
    before, letter, after = word[:at], word[at], word[at + 1 :]
    return rng.choice(
        [
            before + after,
            before + after[0] + letter + after[1:],
            before + letter * 3 + after,
            before + "*" + after,
            before + " " + letter + after,
            " ".join(word),
            word.translate(_LEET),
            "".join(c.translate(_LEET) if rng.random() < 0.5 else c for c in word),
        ]
    )


def add_context(text: str, chat: Sequence[str], rng: random.Random) -> str:
    """Put harmless chat around a text, so that friendly words do not dilute hate."""
    parts = [text, *rng.choices(chat, k=rng.randint(1, 2))]
    rng.shuffle(parts)
    return rng.choice([" ", ". "]).join(parts)
