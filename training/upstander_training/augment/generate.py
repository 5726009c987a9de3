"""Generate the sources of rows that a recipe can name beside the corpora."""

import json
import random
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from upstander_training.augment.derive import Deriver
from upstander_training.augment.own_text import harmless_rows, quoting_rows
from upstander_training.data.lexicon import hateful_words
from upstander_training.data.overlap import HeldOut
from upstander_training.data.registry import is_chat
from upstander_training.data.rows import Corpora, Row
from upstander_training.data.training_data import fresh_rows, labelled_rows, refuse_leaks
from upstander_training.recipes.settings import QUOTING, WRITTEN

_QUOTING_ROWS = 30_000
# Its short rows are hateful as they stand, where other corpora's may need their thread.
_QUOTED_CORPUS = "dynahate"


def generated(path: Path, held_out: HeldOut, generate: Callable[[], Iterable[Row]]) -> list[Row]:
    """Distinct rows that copy no held-out text. They are kept in `path` for a resumed run."""
    if path.exists():
        rows = [Row(*row) for row in json.loads(path.read_bytes())]
        refuse_leaks({path.stem: rows}, held_out)
        return rows
    rows, partial = fresh_rows(generate(), {""}, held_out), path.with_suffix(".partial")
    partial.write_text(json.dumps(rows), "utf-8")
    partial.replace(path)
    return rows


def own_rows(source: str, train: Corpora, seed: int) -> Iterator[Row]:
    """The rows of the source `written` or `quoting`."""
    rng = random.Random(f"{seed} {source}")
    if source == WRITTEN:
        return harmless_rows(rng)
    quoted = train.get(_QUOTED_CORPUS) or labelled_rows(train)
    return quoting_rows([row.text for row in quoted if row.is_hate], _QUOTING_ROWS, rng)


def derived_rows(
    train: Corpora,
    unlabelled: Collection[str],
    similar_words: Mapping[str, Sequence[str]],
    count: int,
    seed: int,
) -> Iterator[Row]:
    def texts(names: Iterable[str]) -> list[str]:
        return [row.text for name in names for row in train.get(name, [])]

    others = [name for name in train if not is_chat(name) and name not in (QUOTING, *unlabelled)]
    # Twice, because its contrasts are the sharpest.
    about_groups = texts([*others, _QUOTED_CORPUS])
    chat = texts(filter(is_chat, train)) or about_groups
    public = {name: rows for name, rows in train.items() if name not in (WRITTEN, QUOTING)}
    hateful = sorted(hateful_words(labelled_rows(public)))
    deriver = Deriver(about_groups, chat, similar_words, hateful, random.Random(seed))
    return (Row(deriver.draw(), None, None, "train") for _ in range(count))
