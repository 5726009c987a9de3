"""Changes to a text that leave its label alone."""

import random

from upstander_training.augment.disguises import RESPELLINGS

# Cleaning undoes the other disguises outright, so they would teach nothing.
_LEAVE_TRACES = (
    "leetspeak",
    "leetspeak",
    "spaced letters",
    "stretched letters",
    "look-alikes",
    "dropped vowels",
    "dropped vowels",
    "words run together",
)


def add_noise(text: str, rng: random.Random) -> str:
    if rng.random() < 0.5:
        return RESPELLINGS[rng.choice(_LEAVE_TRACES)](text, rng)
    return add_typos(text, rng)


def add_typos(text: str, rng: random.Random) -> str:
    """Misspell a word or two."""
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
            before + letter * 2 + after,
            before + "*" + after,
            before + " " + letter + after,
            before + rng.choice("aeiouyxz14") + after,
        ]
    )
