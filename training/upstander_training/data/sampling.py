"""Draw the rows of one epoch: each source up to its cap, with hate repeated to its share."""

import random
from collections.abc import Mapping
from typing import Literal

from upstander_training.data.rows import Corpora, Row

Drawn = list[tuple[str, Row]]  # each row with the name of its source


def draw_epoch(
    sources: Corpora,
    caps: Mapping[str, int | Literal["all"]],
    hate_share: float,
    max_rows: int | None,
    seed: int,
    epoch: int = 0,
) -> Drawn:
    """Return labelled rows, shuffled. A source without a cap gives all of its rows."""
    rows: Drawn = []
    for name, source in sources.items():
        pool = [row for row in source if (row.hate, row.offensive) != (None, None)]
        random.Random(seed).shuffle(pool)
        most = caps.get(name, "all")
        count = len(pool) if most == "all" else min(most, len(pool))
        # Each epoch goes on where the last stopped, so a capped corpus is seen more widely.
        rows += [(name, pool[(epoch * count + at) % len(pool)]) for at in range(count)]
    return oversample(rows, hate_share, max_rows, random.Random(f"{seed} {epoch}"))


def oversample(rows: Drawn, hate_share: float, max_rows: int | None, rng: random.Random) -> Drawn:
    """Repeat hate until it has its share, then shrink to `max_rows` at that share, and shuffle."""
    hate = [each for each in rows if each[1].is_hate]
    other = [each for each in rows if not each[1].is_hate]
    wanted_hate = max(len(hate), len(other) * hate_share / (1 - hate_share)) if hate else 0
    total = wanted_hate + len(other)
    scale = max_rows / total if max_rows and max_rows < total else 1
    drawn: Drawn = []
    for group, count in ((hate, wanted_hate), (other, len(other))):
        if group:
            repeats, rest = divmod(max(1, round(count * scale)), len(group))
            drawn += group * repeats + rng.sample(group, rest)
    return rng.sample(drawn, len(drawn))
