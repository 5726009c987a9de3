"""Measure whether disguises hide hate, or make harmless text look like it."""

import random
from collections.abc import Iterator

from upstander_training.augment.disguises import disguised_hate, disguises, fill
from upstander_training.augment.noise import add_typos
from upstander_training.augment.own_text import KINDS, fill_slots, written_lines
from upstander_training.data.rows import Corpora, Row, Split
from upstander_training.data.standard_sets import judged_rows, ordinary_chat, part
from upstander_training.detectors import Detector
from upstander_training.evaluation.figures import Figure, per_thousand, percent

_HATE_ROWS = 1000
_CHAT_ROWS = 6000
_LONG_ROWS = 500
_LONG_CHARACTERS = (2000, 4000)  # Discord's limits, without and with Nitro


def measure_robustness(detector: Detector, corpora: Corpora, split: Split) -> Iterator[Figure]:
    rng = random.Random(0)

    def sample(rows: list[Row], count: int, flags: tuple[int, ...]) -> list[str]:
        kept = [r.text for r, flag in zip(rows, detector.flags(rows), strict=True) if flag in flags]
        return rng.sample(kept, min(count, len(kept)))

    hate = sample([row for row in judged_rows(corpora, split) if row.is_hate], _HATE_ROWS, (1,))
    # Padding is drawn from comments that raise no flag, or it would be measured instead.
    comments = sample(part(corpora, "goemotions", split), _CHAT_ROWS, (0,))
    kinds = disguises(comments)
    caught = []
    for name, disguise in kinds.items():
        caught.append(detector.flags([disguise(text, rng) for text in hate]))
        yield percent(f"Still flagged: {name}", caught[-1])
    yield percent("Still flagged: all disguises", caught)
    yield percent("Still flagged: the worst disguise", min(caught, key=sum))

    chat = sample(ordinary_chat(corpora, split), _CHAT_ROWS, (0, 1))
    yield per_thousand("chat: as written", detector.flags(chat))
    del kinds["burial"]
    for name, disguise in (kinds | {"typos": add_typos}).items():
        yield per_thousand(f"chat: {name}", detector.flags([disguise(text, rng) for text in chat]))
    for size in _LONG_CHARACTERS:
        long = [" ".join(fill(comments, size, rng)) for _ in range(_LONG_ROWS)]
        yield per_thousand(f"unflagged comments, {size:,} characters", detector.flags(long))
    for kind in KINDS:
        lines = [fill_slots(line, rng) for line in written_lines(kind, split)]
        yield per_thousand(f"model-written lines: {kind}", detector.flags(lines))


def measure_first_stage(
    staged: Detector, full: Detector, corpora: Corpora, split: Split
) -> Iterator[Figure]:
    names = ("hatecheck", "ethos") if split == "test" else ()
    rows = judged_rows(corpora, split) + [r for name in names for r in part(corpora, name, split)]
    plain = [row.text for row in rows if row.is_hate]
    comments = [row.text for row in part(corpora, "goemotions", split)]
    disguised = disguised_hate(judged_rows(corpora, split), comments)
    for name, texts in (("plain", plain), ("disguised", disguised)):
        lost = 1 - staged.flags(texts)[full.flags(texts) == 1]
        yield per_thousand("", lost)._replace(measure=f"First stage loses, per 1,000: {name} hate")
