"""Choose what the model trains on: no duplicates, nothing held out, then hate oversampled."""

import random
import re
from collections import Counter
from collections.abc import Iterable, Mapping

from upstander_training.noise import add_context, add_noise
from upstander_training.recipe import Recipe
from upstander_training.rows import Row, duplicate_key

# These have no hate labels; their rows are only presumed to be free of it.
PRESUMED_HARMLESS = ("conda", "goemotions", "olid", "twitter_aae", "ubuntu_irc")

_WORD = re.compile(r"[a-z]{3,}")
_LEAST_SIGHTINGS = 20
_HATEFUL_WORD_SHARE = 0.7


def select_training_rows(
    corpora: Mapping[str, list[Row]], names: Iterable[str]
) -> dict[str, list[Row]]:
    """Return the named corpora's training rows, less duplicates and any corpus's held-out texts."""
    seen = {duplicate_key(r.text) for rows in corpora.values() for r in rows if r.split != "train"}
    seen.add("")
    selected: dict[str, list[Row]] = {}
    for name in names:
        selected[name] = []
        for row in corpora[name]:
            if row.split == "train" and (key := duplicate_key(row.text)) not in seen:
                seen.add(key)
                selected[name].append(row)
    return _doubt_presumed_labels(selected)


def _doubt_presumed_labels(corpora: dict[str, list[Row]]) -> dict[str, list[Row]]:
    """A slur in game chat must not be taught as harmless, so its hate label is left open."""
    labelled = [r for name, rows in corpora.items() if name not in PRESUMED_HARMLESS for r in rows]
    hateful = _hateful_words(labelled)
    return {
        name: [
            row._replace(hate=None) if name in PRESUMED_HARMLESS and hateful & _words(row) else row
            for row in rows
        ]
        for name, rows in corpora.items()
    }


def _words(row: Row) -> set[str]:
    return set(_WORD.findall(row.text.lower()))


def _hateful_words(rows: list[Row]) -> set[str]:
    seen = Counter(word for row in rows if row.hate is not None for word in _words(row))
    in_hate = Counter(word for row in rows if row.is_hate for word in _words(row))
    return {
        word
        for word, count in seen.items()
        if count >= _LEAST_SIGHTINGS and in_hate[word] >= _HATEFUL_WORD_SHARE * count
    }


def draw_epoch(corpora: Mapping[str, list[Row]], recipe: Recipe, epoch: int) -> list[Row]:
    """Return one epoch's rows. The same recipe and epoch always give the same ones."""
    rows: list[Row] = []
    for name, most in recipe.corpora.items():
        pool = random.Random(f"{recipe.seed} {name}").sample(corpora[name], len(corpora[name]))
        count = len(pool) if most == "all" else min(most, len(pool))
        # Each epoch goes on where the last stopped, so a capped corpus is seen more widely.
        rows += [pool[(epoch * count + at) % len(pool)] for at in range(count)]
    rng = random.Random(f"{recipe.seed} {epoch}")
    rows = oversample(rows, recipe.hate_share, rng)
    chat = [
        row.text
        for name in PRESUMED_HARMLESS
        for row in corpora.get(name, [])
        if row.hate == 0 and not row.offensive
    ]
    # Every class gets the same treatment, or the model learns that odd spelling means hate.
    for at, row in enumerate(rows):
        text = add_noise(row.text, rng) if rng.random() < recipe.noise_share else row.text
        if chat and rng.random() < recipe.context_share:
            text = add_context(text, chat, rng)
        rows[at] = row._replace(text=text)
    return rows


def oversample(rows: list[Row], share: float, rng: random.Random) -> list[Row]:
    """Repeat hateful rows until they make up `share` of the result."""
    hate = [row for row in rows if row.is_hate]
    missing = round(share * (len(rows) - len(hate)) / (1 - share)) - len(hate)
    if not hate or missing <= 0:
        return list(rows)
    whole, rest = divmod(missing, len(hate))
    return rows + hate * whole + rng.sample(hate, rest)
