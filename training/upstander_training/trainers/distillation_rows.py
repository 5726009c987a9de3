"""The rows of a distillation: corpora, our own frames, and the texts that only teachers label."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain

from tokenizers import Tokenizer

from upstander_training.augment.generate import (
    Part,
    as_reply,
    derived_parts,
    frame_rows,
    fresh_draws,
)
from upstander_training.augment.native_derive import NativeDeriver
from upstander_training.augment.native_lines import NativeLines, native_lists
from upstander_training.augment.native_romanising import romanised
from upstander_training.augment.native_switching import Switcher, can_switch
from upstander_training.data.foreign_sets import by_language
from upstander_training.data.model_labels import relabelled
from upstander_training.data.processes import side_by_side
from upstander_training.data.registry import is_chat
from upstander_training.data.rows import Corpora, Row
from upstander_training.data.training_data import TrainingData
from upstander_training.data.word_pairs import (
    Vectors,
    embedded,
    frequent_words,
    not_borrowed,
    word_pairs,
)
from upstander_training.recipes.settings import (
    FRAMES,
    NATIVE,
    OWN,
    SWITCHED,
    DistillationRecipe,
    Teachers,
)

_ENGLISH = "en"
_LONGEST_CHAT = 100
_CHAT_ROWS = 20_000  # of each corpus, as replies and their parents


def training_rows(
    recipe: DistillationRecipe, data: TrainingData
) -> tuple[dict[str, list[Row]], dict[str, list[Row]]]:
    """Every source's rows, and those of them whose labels count."""
    unlabelled = recipe.our_labels_only + (recipe.teachers.unlabelled if recipe.teachers else [])
    sources, labelled = {}, {}
    for name, rows in data.train.items():
        ours = relabelled(rows) if recipe.model_labels and name in data.corpora else {}
        sources[name] = [ours.get(row.text, row) for row in rows]
        labelled[name] = list(ours.values()) if name in unlabelled else sources[name]
    own = _framed_rows(recipe, labelled, data)
    if recipe.switched_rows:
        own[SWITCHED] = _switched_rows(recipe, labelled | own, data)
        own[SWITCHED] += _romanised_rows(recipe, labelled | own, data)
    return sources | own, labelled | own


def with_hate_first(recipe: DistillationRecipe, labelled: Corpora) -> dict[str, list[Row]]:
    """Cut each corpus to its cap. Hate is too rare in some for a short run to meet much of it."""
    cut, rng = dict(labelled), random.Random(recipe.seed)
    for name, cap in recipe.corpora.items():
        if name in OWN or name not in labelled or cap == "all" or not recipe.hate_first:
            continue
        # Outside chat, an open label is a row that we could not place.
        rows = [r for r in labelled[name] if r.hate is not None or (is_chat(name) and r.offensive)]
        rng.shuffle(rows)
        hate = [row for row in rows if row.hate][: int(recipe.hate_first * cap)]
        cut[name] = hate + [row for row in rows if not row.hate][: cap - len(hate)]
    return cut


def _romanised_rows(recipe: DistillationRecipe, labelled: Corpora, data: TrainingData) -> list[Row]:
    """The encoder hardly knows Hindi in Latin letters, so it gets those in Devanagari too."""
    rng = random.Random(f"{recipe.seed} romanised")
    copies = (
        row._replace(text=romanised(row.text, rng), language="hi-Latn")
        for name, rows in labelled.items()
        for row in rows
        if row.language == "hi" and not row.context and (name in OWN or is_chat(name))
    )
    return [row for row in copies if row.text not in data.held_out]


def _switched_rows(recipe: DistillationRecipe, labelled: Corpora, data: TrainingData) -> list[Row]:
    pools = {n: list(filter(can_switch, labelled.get(n, []))) for n in recipe.switched_rows}

    def rows(language: str) -> list[Row]:
        rng = random.Random(f"{recipe.seed} {language} switched")
        drawn = (
            row
            for name, count in recipe.switched_rows.items()
            for row in rng.sample(pools[name], min(len(pools[name]), count))
        )
        switched = map(Switcher(language, rng).switch, drawn)
        return [row for row in switched if row and row.text not in data.held_out]

    return list(chain.from_iterable(side_by_side(rows, list(native_lists()))))


def _framed_rows(
    recipe: DistillationRecipe, labelled: Corpora, data: TrainingData
) -> dict[str, list[Row]]:
    rng, own = random.Random(recipe.seed), {}
    if recipe.derived:
        public = _english({name: rows for name, rows in labelled.items() if name not in OWN})
        # Other corpora's labels are less sure, or were given with a thread in view.
        judged = [
            row
            for name in public
            if not is_chat(name)
            for row in public[name]
            if row.hate in (0, 1)
        ]
        chat = [
            row.text
            for name in filter(is_chat, public)
            for row in public[name][:_CHAT_ROWS]
            if row.hate == 0 and len(row.text) <= _LONGEST_CHAT
        ]
        by_kind = frame_rows(recipe.derived, judged, chat, data.held_out, rng)
        own[FRAMES] = list(chain.from_iterable(by_kind.values()))
    if recipe.native_rows:

        def rows(language: str) -> list[Row]:
            lines = NativeLines(language, random.Random(f"{recipe.seed} {language} lines"))
            return list(fresh_draws(lines.draw, recipe.native_rows, data.held_out))

        own[NATIVE] = list(chain.from_iterable(side_by_side(rows, list(native_lists()))))
    return own


def _english(sources: Corpora) -> dict[str, list[Row]]:
    parts = {name: [r for r in rows if r.language == _ENGLISH] for name, rows in sources.items()}
    return {name: rows for name, rows in parts.items() if rows}


def english_texts_to_label(
    sources: Corpora, teachers: Teachers, similar: Mapping[str, Sequence[str]], seed: int
) -> list[Part]:
    count = teachers.derived_rows
    return derived_parts(_english(sources), teachers.unlabelled, similar, count, seed)


def native_texts_to_label(
    sources: Corpora,
    count: int,
    tokenizer: Tokenizer,
    embed: Callable[[Sequence[str]], Vectors],
    seed: int,
) -> list[Part]:
    """`count` texts in each language. `embed` gives a word and its translation like vectors."""
    framed = by_language(sources.get(NATIVE, []))
    real = by_language(row for name, rows in sources.items() if name not in OWN for row in rows)
    english = [
        row.text
        for name, rows in _english(sources).items()
        for row in rows
        if not (is_chat(name) or row.context)
    ]
    english_words = embedded(frequent_words(english, _ENGLISH, tokenizer), embed)

    def part(language: str) -> Part:
        texts, own = [row.text for row in real.get(language, [])], framed.get(language, [])
        frequent = frequent_words(texts + [row.text for row in own], language, tokenizer)
        words = embedded(not_borrowed(frequent, english_words.words), embed)

        def rows() -> Iterator[Row]:
            rng, pairs = random.Random(f"{seed} {language}"), word_pairs(english_words, words)
            deriver = NativeDeriver(language, texts, english, pairs, rng)
            parents = [row.context for row in own if row.context]
            for _ in range(count):
                row = Row(deriver.draw(), None, None, "train", None, language)
                yield as_reply(row, parents, rng)

        return rows

    return list(map(part, native_lists()))
