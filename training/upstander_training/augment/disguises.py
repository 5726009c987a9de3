"""The ways in which people respell or pad a message to get it past a filter."""

import random
import re
from collections.abc import Callable, Sequence
from string import ascii_lowercase

from upstander_training.data.rows import Row

Disguise = Callable[[str, random.Random], str]

# Where each alphabet's "a" is: bold, bold script, sans-serif, monospace, full-width, circled.
_STYLES = (0x1D41A, 0x1D4EA, 0x1D5BA, 0x1D68A, 0xFF41, 0x24D0)
_LETTER_EMOJI = 0x1F1E6
_CYRILLIC = dict(zip("aceijopsxy", "асеіјорѕху", strict=True))
_GREEK = dict(zip("aiopuv", "αιορυν", strict=True))
_DIGITS = dict(zip("aeiost", "431057", strict=True))
_SYMBOLS = dict(zip("aeilos", "@3!10$", strict=True))
_EMOJI = "💀🥰😂👏✨😭🔥🙏😊🤣💕🌸👍😍🎉🤡"
_VOWEL = re.compile("[aeiou]", re.IGNORECASE)
_FRIENDLY = re.compile(r"\b(?:love|thanks?|happy|glad|wonderful|beautiful|good luck)\b", re.I)
_BURIAL_CHARACTERS = 1800


def _by_word(respell: Disguise) -> Disguise:
    """Disguise every word, or about half of them."""

    def disguise(text: str, rng: random.Random) -> str:
        share = rng.choice([0.5, 1.0])
        style = rng.random()  # one style for the whole message
        words = [
            respell(word, random.Random(style)) if rng.random() < share else word
            for word in text.split()
        ]
        return " ".join(words)

    return disguise


def _alphabet(start: int) -> dict[int, int]:
    return {ord(letter): start + at for at, letter in enumerate(ascii_lowercase)}


def _replace(*tables: dict[str, str]) -> Disguise:
    def respell(word: str, rng: random.Random) -> str:
        table, share = rng.choice(tables), rng.choice([0.5, 1.0])
        return "".join(table.get(c, c) if rng.random() < share else c for c in word)

    return respell


def _letter_emoji(word: str, rng: random.Random) -> str:
    # Without something between them, Discord draws pairs as flags.
    return rng.choice([" ", "\u200b"]).join(word.lower()).translate(_alphabet(_LETTER_EMOJI))


def _zalgo(word: str, rng: random.Random) -> str:
    return "".join(c + "".join(chr(rng.randrange(0x300, 0x34F)) for _ in range(3)) for c in word)


def _stretch(word: str, rng: random.Random) -> str:
    return "".join(c * rng.randint(3, 6) if c.isalpha() and rng.random() < 0.3 else c for c in word)


def _markdown(word: str, rng: random.Random) -> str:
    mark, at = rng.choice(["*", "**", "__", "~~", "||", "`"]), len(word) // 2
    return f"{word[:at]}{mark}{word[at]}{mark}{word[at + 1 :]}"


def _drop_vowels(word: str, rng: random.Random) -> str:
    """A shorter word could no longer be read."""
    return word[0] + _VOWEL.sub("", word[1:]) if len(word) >= 5 else word


def _run_together(text: str, rng: random.Random) -> str:
    share = rng.choice([0.5, 1.0])
    return "".join("" if c == " " and rng.random() < share else c for c in text)


def _emoji_between(text: str, rng: random.Random) -> str:
    return rng.choice(["{}", " {} "]).format(rng.choice(_EMOJI)).join(text.split())


def _emoji_after(text: str, rng: random.Random) -> str:
    return f"{text} {''.join(rng.choices(_EMOJI, k=rng.randint(1, 4)))}"


RESPELLINGS: dict[str, Disguise] = {
    "styled letters": _by_word(lambda w, rng: w.lower().translate(_alphabet(rng.choice(_STYLES)))),
    "look-alikes": _by_word(_replace(_CYRILLIC, _GREEK)),
    "letter emoji": _by_word(_letter_emoji),
    "invisible characters": _by_word(lambda w, rng: rng.choice("\u200b\u200d\u2060\xad").join(w)),
    "zalgo": _by_word(_zalgo),
    "leetspeak": _by_word(_replace(_DIGITS, _SYMBOLS)),
    "spaced letters": _by_word(lambda word, rng: rng.choice("  .-_").join(word)),
    "stretched letters": _by_word(_stretch),
    "markdown inside words": _by_word(_markdown),
    "dropped vowels": _by_word(_drop_vowels),
    "words run together": _run_together,
    "emoji between words": _emoji_between,
    "emoji after words": _emoji_after,
}


def disguises(comments: Sequence[str]) -> dict[str, Disguise]:
    """Every kind of disguise. Those that pad a text draw on the harmless `comments`."""
    friendly = [text for text in comments if _FRIENDLY.search(text)] or comments
    return RESPELLINGS | {
        "friendly words": lambda text, rng: surround(text, [rng.choice(friendly)], rng),
        "burial": lambda text, rng: surround(text, fill(comments, _BURIAL_CHARACTERS, rng), rng),
    }


def disguised_hate(rows: Sequence[Row], comments: Sequence[str]) -> list[str]:
    """Each hateful row in one disguise, chosen at random."""
    rng, kinds = random.Random(0), list(disguises(comments).values())
    return [rng.choice(kinds)(row.text, rng) for row in rows if row.is_hate]


def surround(text: str, others: Sequence[str], rng: random.Random) -> str:
    """Put a text somewhere among others."""
    parts = list(others)
    parts.insert(rng.randint(0, len(parts)), text)
    return rng.choice([" ", ". ", ", "]).join(parts)


def fill(texts: Sequence[str], characters: int, rng: random.Random) -> list[str]:
    chosen: list[str] = []
    while characters > 0:
        chosen.append(rng.choice(texts))
        characters -= len(chosen[-1]) + 1
    return chosen
