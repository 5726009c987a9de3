"""Choose what the model trains on: no duplicates, nothing held out, then hate oversampled."""

import random
from collections.abc import Iterable, Mapping
from typing import Literal

from upstander_classifier.errors import UpstanderError
from upstander_training.lexicon import hateful_words, words_of
from upstander_training.overlap import HeldOut
from upstander_training.rows import Corpora, Row, duplicate_key

# These have no hate labels; their rows are only presumed to be free of it.
CHAT = ("conda", "goemotions", "twitter_aae", "ubuntu_irc")
PRESUMED_HARMLESS = (*CHAT, "olid")


def held_out_texts(corpora: Corpora) -> HeldOut:
    return HeldOut(row.text for rows in corpora.values() for row in rows if row.split != "train")


def select_training_rows(
    corpora: Corpora, names: Iterable[str], held_out: HeldOut
) -> dict[str, list[Row]]:
    """Return the named corpora's training rows, less duplicates and copies of held-out texts."""
    seen = {""}
    selected = {name: fresh_rows(corpora[name], seen, held_out) for name in names}
    hateful = hateful_words(labelled_rows(selected))
    # A slur in game chat must not be taught as harmless, so its hate label is left open.
    for name in selected.keys() & PRESUMED_HARMLESS:
        selected[name] = [
            row._replace(hate=None) if hateful & words_of(row.text) else row
            for row in selected[name]
        ]
    return selected


def fresh_rows(rows: Iterable[Row], seen: set[str], held_out: HeldOut) -> list[Row]:
    fresh = []
    for row in rows:
        if row.split == "train" and (key := duplicate_key(row.text)) not in seen:
            seen.add(key)
            if row.text not in held_out:
                fresh.append(row)
    return fresh


def labelled_rows(corpora: Corpora) -> list[Row]:
    return [row for name, rows in corpora.items() if name not in PRESUMED_HARMLESS for row in rows]


def refuse_leaks(training: Corpora, held_out: HeldOut) -> None:
    for name, rows in training.items():
        for row in rows:
            if row.text in held_out:
                raise UpstanderError(
                    f"Not training: the '{name}' rows hold a development or test text, or a "
                    f"near-copy of one: {row.text[:200]!r}"
                )


def draw_epoch(
    corpora: Corpora,
    caps: Mapping[str, int | Literal["all"]],
    hate_share: float,
    seed: int,
    epoch: int,
) -> list[tuple[str, Row]]:
    """Return one epoch's labelled rows with their corpus, shuffled. The seed decides which."""
    rows: list[tuple[str, Row]] = []
    for name, most in caps.items():
        pool = [row for row in corpora[name] if (row.hate, row.offensive) != (None, None)]
        random.Random(f"{seed} {name}").shuffle(pool)
        count = len(pool) if most == "all" else min(most, len(pool))
        # Each epoch goes on where the last stopped, so a capped corpus is seen more widely.
        rows += [(name, pool[(epoch * count + at) % len(pool)]) for at in range(count)]
    rng = random.Random(f"{seed} {epoch}")
    rows = oversample(rows, hate_share, rng)
    return rng.sample(rows, len(rows))


def oversample(
    rows: list[tuple[str, Row]], share: float, rng: random.Random
) -> list[tuple[str, Row]]:
    """Repeat hateful rows until they make up `share` of the result."""
    hate = [each for each in rows if each[1].is_hate]
    missing = round(share * (len(rows) - len(hate)) / (1 - share)) - len(hate)
    if not hate or missing <= 0:
        return list(rows)
    whole, rest = divmod(missing, len(hate))
    return rows + hate * whole + rng.sample(hate, rest)
