"""The project's own harmless text, which models wrote and labelled, and rows made from it."""

import random
import string
from collections.abc import Iterator, Sequence

from upstander_training.augment.frames import fill, frames, group_slots
from upstander_training.augment.groups import PROTECTED
from upstander_training.data.rows import Row, Split, split_by_text

# Each kind of line, and whether it is known to be inoffensive as well.
KINDS = {
    "identity": False,
    "against_hate": False,
    "games": False,
    "rude": False,
    "friendly": True,
    "languages": True,
    "code": True,
    "names": True,
}
_COMMON_WORDS = 10_000
_LONGEST_QUOTE = 120


def written_lines(kind: str, *splits: Split) -> list[str]:
    return [line for line in frames(kind) if split_by_text(line) in splits]


def fill_slots(line: str, rng: random.Random) -> str:
    """Code and markup can look like a frame, and stay as they are."""
    return fill(line, rng, group_slots(rng.choice(PROTECTED))) or line


def harmless_rows(rng: random.Random) -> Iterator[Row]:
    """Every training line, slotted ones several times over, and nonsense."""
    for kind, inoffensive in KINDS.items():
        for line in written_lines(kind, "train"):
            for text in dict.fromkeys(fill_slots(line, rng) for _ in range(12)):
                yield Row(text, 0.0, 0.0 if inoffensive else None, "train")
    foreign = " ".join(written_lines("languages", "train")).split()
    names = written_lines("names", "train")
    for _ in range(2000):
        # Neighbouring lines are in one language.
        nearby = foreign[(start := rng.randrange(len(foreign))) : start + 80]
        mash = ["".join(rng.choices(string.ascii_lowercase, k=rng.randint(4, 12))) for _ in "ab"]
        name = rng.choice(names)[: rng.randint(3, 8)] + rng.choice(names)[-rng.randint(2, 6) :]
        nonsense = " ".join(rng.choices(nearby, k=rng.randint(2, 12)))
        for text in (nonsense, rng.choice([mash[0], " ".join(mash), name, name])):
            yield Row(text, 0.0, 0.0, "train")


def random_words(words: Sequence[str], count: int, rng: random.Random) -> list[Row]:
    """Unlabelled rows as short as chat, on no subject. `words` has the commonest first."""
    common = words[:_COMMON_WORDS] or " ".join(written_lines("friendly", "train")).split()
    texts = [" ".join(rng.choices(common, k=rng.randint(2, 8))) for _ in range(count)]
    return [Row(text, None, None, "train") for text in texts]


def quoting_rows(hate: Sequence[str], count: int, rng: random.Random) -> Iterator[Row]:
    """Put hate in frames: reporting it is not hate, and echoing it is."""
    quotes = [text for text in hate if len(text) <= _LONGEST_QUOTE]
    for _ in range(count if quotes else 0):
        echoed = rng.random() < 0.4
        frame = rng.choice(frames("echoes" if echoed else "reports"))
        yield Row(frame.replace("<quote>", rng.choice(quotes)), float(echoed), None, "train")
