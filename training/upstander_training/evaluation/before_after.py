"""What tuning changed: flags on the user's held-out rows, on our hate, and on harmless chat."""

import random
from collections.abc import Iterator, Sequence
from itertools import compress
from pathlib import Path

from upstander_classifier import Classifier
from upstander_training.augment.own_text import KINDS, fill_slots, written_lines
from upstander_training.calibration.scaling import is_offensive
from upstander_training.data.discord_lines import discord_lines
from upstander_training.data.rows import Row, has_both_classes
from upstander_training.detectors import Detector


def before_and_after(
    start: Path, tuned: Path, held_out: Sequence[Row], chat: Sequence[Row]
) -> Iterator[str]:
    """The lines of a table. Each model is served whole, and flags at its own thresholds."""
    models = [Detector.of(Classifier.load(folder)) for folder in (start, tuned)]

    def line(title: str, texts: Sequence[str | Row], per: int, offence: bool = False) -> str:
        shares = [
            (model.scores(texts)[:, 1] >= (model.thresholds.offensive or 1)).mean()
            if offence
            else model.flags(texts).mean()
            for model in models
        ]
        return f"{title:<52}{len(texts):>8,}" + "".join(f"{per * each:>8.1f}" for each in shares)

    yield f"{'Flagged':<52}{'Rows':>8}{'Before':>8}{'After':>8}"
    for kind, is_hate in (("hate", True), ("other rows", False)):
        if rows := [row for row in held_out if row.is_hate == is_hate]:
            yield line(f"Your held-out {kind}, %", rows, 100)
    if models[1].thresholds.offensive and has_both_classes(row.offensive for row in held_out):
        judged = [row for row in held_out if row.offensive is not None]
        for kind, wanted in (("offensive", True), ("inoffensive", False)):
            rows = list(compress(judged, is_offensive(judged) == wanted))
            yield line(f"Your held-out {kind} rows, as offensive, %", rows, 100, offence=True)
    our_hate = [row for _, row in discord_lines("dev") if row.is_hate]
    yield line("Our held-out hateful lines, %", our_hate, 100)
    if chat:
        yield line("Fetched development chat, per 1,000", chat, 1000)
    else:
        yield line("Our held-out harmless lines, per 1,000", _harmless_lines(), 1000)


def _harmless_lines() -> list[str]:
    rng = random.Random(0)
    return [fill_slots(line, rng) for kind in KINDS for line in written_lines(kind, "dev", "test")]
