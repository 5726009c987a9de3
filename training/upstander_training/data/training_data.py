"""Choose the rows that a run trains and is tuned on. No held-out text is among the first."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from upstander_classifier.errors import UpstanderError
from upstander_classifier.text.cleaning import clean
from upstander_training.data.datasets import Dataset
from upstander_training.data.discord_lines import discord_lines, foreign_lines
from upstander_training.data.foreign_sets import (
    foreign_chat,
    foreign_offence_rows,
    judged_foreign_rows,
)
from upstander_training.data.lexicon import hateful_words, words_of
from upstander_training.data.overlap import HeldOut
from upstander_training.data.references import Rationale
from upstander_training.data.registry import has_english, has_other_languages, is_presumed_harmless
from upstander_training.data.rows import Corpora, Row, key_of_cleaned
from upstander_training.data.standard_sets import fetched_chat, judged_rows, part


@dataclass(frozen=True)
class TrainingData:
    train: dict[str, list[Row]]  # by source
    dev: list[Row]  # judged for hate
    offence_dev: list[Row]  # judged for offence
    chat: list[Row]  # ordinary development chat; none if it has not been fetched
    held_out: HeldOut = field(repr=False)  # texts that no training row may copy
    corpora: Sequence[str] = ()  # the sources that came from a recipe's `corpora`
    dataset: Dataset | None = field(default=None, repr=False)  # what `data` named, joined
    rationales: list[Rationale] = field(default_factory=list)  # hate, with its words marked

    @property
    def harmless_weight(self) -> float:
        return self.dataset.harmless_weight if self.dataset else 1


def gather(dataset: Dataset | None, names: Sequence[str], corpora: Corpora) -> TrainingData:
    """Train on a split dataset, on the named corpora, or on both.

    A dataset brings its own development rows. Corpora are kept clear of the held-out texts of
    every corpus, so that the standard figures of `evaluate` stay valid. If a named corpus is not
    only English, the development rows and chat are those of the other languages.
    """
    rows = dataset.rows if dataset else []
    foreign = any(map(has_other_languages, names))
    held_out = held_out_texts({"": rows} | (_guarded(corpora, foreign) if names else {}))
    train = select_training_rows(corpora, names, held_out)
    if dataset:
        train[dataset.name], dev = dataset.part("train"), dataset.part("dev")
        offence_dev = [row for row in dev if row.offensive is not None]
    elif not any(train.values()):
        raise UpstanderError("The recipe's corpora have no training rows: they are for testing.")
    elif foreign:
        dev = judged_foreign_rows(corpora, "dev") + [row for _, row in foreign_lines("dev")]
        offence_dev = foreign_offence_rows(corpora, "dev")
    else:
        dev, offence_dev = judged_rows(corpora, "dev"), part(corpora, "olid", "dev")
    chat = foreign_chat(corpora, "dev") if foreign else fetched_chat(corpora)
    return TrainingData(train, dev, offence_dev, chat, held_out, names, dataset)


def _guarded(corpora: Corpora, foreign: bool) -> dict[str, list[Row]]:
    """The corpora and lines whose held-out texts matter. English needs no foreign files."""
    lines = discord_lines("dev") + discord_lines("test")
    if foreign:
        lines += foreign_lines("dev") + foreign_lines("test")
    guarded = {name: corpora[name] for name in corpora if foreign or has_english(name)}
    return guarded | {"discord_lines": [row for _, row in lines]}


def held_out_texts(corpora: Corpora) -> HeldOut:
    return HeldOut(row.text for rows in corpora.values() for row in rows if row.split != "train")


def select_training_rows(
    corpora: Corpora, names: Sequence[str], held_out: HeldOut
) -> dict[str, list[Row]]:
    """Return the named corpora's training rows, less duplicates and copies of held-out texts."""
    seen = {""}
    selected = {name: fresh_rows(corpora[name], seen, held_out) for name in names}
    hateful = hateful_words(labelled_rows(selected))
    # A slur in game chat must not be taught as harmless, so its hate label is left open.
    for name in filter(is_presumed_harmless, names):
        selected[name] = [
            row._replace(hate=None) if hateful & words_of(row.text) else row
            for row in selected[name]
        ]
    return selected


def fresh_rows(rows: Iterable[Row], seen: set[str], held_out: HeldOut) -> list[Row]:
    fresh = []
    for row in rows:
        if row.split != "train":
            continue
        cleaned = clean(row.text).casefold()
        if (key := key_of_cleaned(cleaned)) not in seen:
            seen.add(key)
            if not held_out.has_cleaned(cleaned):
                fresh.append(row)
    return fresh


def labelled_rows(corpora: Corpora) -> list[Row]:
    return [row for name, rows in corpora.items() if not is_presumed_harmless(name) for row in rows]


def refuse_leaks(training: Corpora, held_out: HeldOut) -> None:
    for name, rows in training.items():
        for row in rows:
            if row.text in held_out:
                raise UpstanderError(
                    f"Not training: the '{name}' rows hold a development or test text, or a "
                    f"near-copy of one: {row.text[:200]!r}"
                )
