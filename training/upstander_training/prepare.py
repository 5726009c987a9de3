"""Gather every training text: the corpora's rows, our own, and those derived from them."""

import json
import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from upstander_training.derive import Deriver
from upstander_training.lexicon import common_words, hateful_words, similar_words
from upstander_training.network import Network, load_tokenizer
from upstander_training.overlap import HeldOut
from upstander_training.own_text import harmless_rows, quoting_rows
from upstander_training.recipe import DERIVED, QUOTING, WRITTEN, Recipe
from upstander_training.rows import Corpora, Row
from upstander_training.training_set import CHAT, fresh_rows, labelled_rows, select_training_rows

_QUOTING_ROWS = 30_000
# Its short rows are hateful as they stand, where other corpora's may need their thread.
_QUOTED_CORPUS = "dynahate"


@dataclass(frozen=True)
class Material:
    rows: dict[str, list[Row]]  # by source
    words: list[str]  # for the speller

    def save(self, path: Path) -> None:
        partial = path.with_suffix(".partial")
        partial.write_text(json.dumps({"rows": self.rows, "words": self.words}), "utf-8")
        partial.replace(path)

    @classmethod
    def read(cls, path: Path) -> "Material":
        stored = json.loads(path.read_bytes())
        rows = {name: [Row(*row) for row in part] for name, part in stored["rows"].items()}
        return cls(rows, stored["words"])


def prepare(recipe: Recipe, corpora: Corpora, held_out: HeldOut) -> Material:
    rng = random.Random(recipe.seed)
    unlabelled = recipe.teachers.unlabelled if recipe.teachers else []
    public = [name for name in (*recipe.corpora, *unlabelled) if name not in (WRITTEN, QUOTING)]
    rows = select_training_rows(corpora, public, held_out)
    words = common_words(row.text for part in rows.values() for row in part)
    hateful = sorted(hateful_words(labelled_rows(rows)))
    seen = {""}
    if WRITTEN in recipe.corpora:
        rows[WRITTEN] = fresh_rows(harmless_rows(rng), seen, held_out)
    if QUOTING in recipe.corpora:
        hate = [row.text for row in rows.get(_QUOTED_CORPUS, []) if row.is_hate]
        rows[QUOTING] = fresh_rows(quoting_rows(hate, _QUOTING_ROWS, rng), seen, held_out)
    if recipe.teachers:
        derived = _derive(recipe, rows, words, hateful, recipe.teachers.derived_rows, rng)
        rows[DERIVED] = fresh_rows(derived, seen, held_out)
    return Material(rows, words)


def _derive(
    recipe: Recipe,
    rows: Corpora,
    words: list[str],
    hateful: list[str],
    count: int,
    rng: random.Random,
) -> Iterator[Row]:
    def texts(*names: str) -> list[str]:
        return [row.text for name in names for row in rows.get(name, [])]

    embeddings = Network(recipe.encoder, heads=1).word_embeddings().numpy()
    similar = similar_words(words, load_tokenizer(recipe.encoder), embeddings)
    others = [name for name in recipe.corpora if name not in (*CHAT, QUOTING)]
    # Twice, because its contrasts are the sharpest.
    about_groups = texts(*others, _QUOTED_CORPUS)
    deriver = Deriver(about_groups, texts(*CHAT) or about_groups, similar, hateful, rng)
    return (Row(deriver.draw(), None, None, "train") for _ in range(count))
