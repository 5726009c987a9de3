"""Measure whether disguises hide hate, or make harmless text look like it."""

import random
import re
from collections.abc import Iterator, Sequence

from upstander_training.detectors import Detector
from upstander_training.disguises import RESPELLINGS, Disguise
from upstander_training.evaluation_sets import judged_rows, ordinary_chat, part
from upstander_training.figures import Figure, per_thousand, percent
from upstander_training.noise import add_typos, surround
from upstander_training.own_text import KINDS, fill_slots, written_lines
from upstander_training.rows import Corpora, Row, Split

_FRIENDLY = re.compile(r"\b(?:love|thanks?|happy|glad|wonderful|beautiful|good luck)\b", re.I)
_HATE_ROWS = 1000
_CHAT_ROWS = 6000
_LONG_ROWS = 500
_BURIAL_CHARACTERS = 1800
_LONG_CHARACTERS = (2000, 4000)  # Discord's limits, without and with Nitro


def disguises(comments: Sequence[str]) -> dict[str, Disguise]:
    """Every kind of disguise. Those that pad a text draw on the harmless `comments`."""
    friendly = [text for text in comments if _FRIENDLY.search(text)] or comments
    return RESPELLINGS | {
        "friendly words": lambda text, rng: surround(text, [rng.choice(friendly)], rng),
        "burial": lambda text, rng: surround(text, _fill(comments, _BURIAL_CHARACTERS, rng), rng),
    }


def disguised_hate(corpora: Corpora, split: Split) -> list[str]:
    """Each hateful row in one disguise, chosen at random."""
    rng = random.Random(0)
    kinds = list(disguises([row.text for row in part(corpora, "goemotions", split)]).values())
    return [rng.choice(kinds)(r.text, rng) for r in judged_rows(corpora, split) if r.is_hate]


def measure_robustness(detector: Detector, corpora: Corpora, split: Split) -> Iterator[Figure]:
    rng = random.Random(0)

    def sample(rows: list[Row], count: int, flags: tuple[int, ...]) -> list[str]:
        kept = [r.text for r, flag in zip(rows, detector.flags(rows), strict=True) if flag in flags]
        return rng.sample(kept, min(count, len(kept)))

    hate = sample([row for row in judged_rows(corpora, split) if row.is_hate], _HATE_ROWS, (1,))
    # Padding is drawn from comments that raise no flag, or it would be measured instead.
    comments = sample(part(corpora, "goemotions", split), _CHAT_ROWS, (0,))
    kinds = disguises(comments)
    caught: list[float] = []
    for name, disguise in kinds.items():
        caught.extend(flags := detector.flags([disguise(text, rng) for text in hate]))
        yield percent(f"Still flagged: {name}", flags)
    yield percent("Still flagged: all disguises", caught)

    chat = sample(ordinary_chat(corpora, split), _CHAT_ROWS, (0, 1))
    yield per_thousand("chat: as written", detector.flags(chat))
    del kinds["burial"]
    for name, disguise in (kinds | {"typos": add_typos}).items():
        yield per_thousand(f"chat: {name}", detector.flags([disguise(text, rng) for text in chat]))
    for size in _LONG_CHARACTERS:
        long = [" ".join(_fill(comments, size, rng)) for _ in range(_LONG_ROWS)]
        yield per_thousand(f"unflagged comments, {size:,} characters", detector.flags(long))
    for kind in KINDS:
        lines = [fill_slots(line, rng) for line in written_lines(kind, split)]
        yield per_thousand(f"model-written lines: {kind}", detector.flags(lines))


def measure_first_stage(
    screened: Detector, full: Detector, corpora: Corpora, split: Split
) -> Iterator[Figure]:
    names = ("hatecheck", "ethos") if split == "test" else ()
    rows = judged_rows(corpora, split) + [r for name in names for r in part(corpora, name, split)]
    plain = [row.text for row in rows if row.is_hate]
    for name, texts in (("plain", plain), ("disguised", disguised_hate(corpora, split))):
        lost = 1 - screened.flags(texts)[full.flags(texts) == 1]
        yield per_thousand("", lost)._replace(measure=f"First stage loses, per 1,000: {name} hate")


def _fill(texts: Sequence[str], characters: int, rng: random.Random) -> list[str]:
    chosen: list[str] = []
    while characters > 0:
        chosen.append(rng.choice(texts))
        characters -= len(chosen[-1]) + 1
    return chosen
