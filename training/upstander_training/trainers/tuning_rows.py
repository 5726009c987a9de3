"""The rows that a model trains on from, each with the scores to learn in place of its labels."""

import random
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from upstander_classifier.backends.onnx_network import sigmoid
from upstander_training.augment.chat_lines import slurs
from upstander_training.augment.derive import Deriver, with_another_group
from upstander_training.augment.generate import frame_rows, fresh_draws
from upstander_training.calibration.scaling import logits_of
from upstander_training.data.lexicon import words_of
from upstander_training.data.model_labels import model_labels, relabelled
from upstander_training.data.registry import is_chat
from upstander_training.data.rows import Row
from upstander_training.data.seen import fingerprint
from upstander_training.data.training_data import TrainingData
from upstander_training.detectors import Detector
from upstander_training.recipes.settings import QUOTING, WRITTEN, TuningRecipe

_LONGEST_CORPUS_ROW = 240  # characters; longer rows cost more than they teach
_LONGEST_EDITED_ROW = 140
_LEAST_WEIGHT = 0.1  # of a row that the starting model already gets right
_LEAST_CHAT_WEIGHT = 0.01  # lower, since nearly all chat is such a row
_FIRM_TRUST = 0.7
_MODEL_LABEL_TRUST, _MODEL_LABEL_TRUST_IN_CHAT = 0.6, 0.85
_SWAP_TRUST = 0.7
_NOTHING_TO_LEARN = 0.004  # a harmless row with a lower target
_LONGEST_CHAT = 100
# Rows of each corpus that serve as replies and their parents. Reddit comments are real replies.
_CHAT_ROWS = {"goemotions": 20_000, "conda": 5000, "twitter_aae": 3000, "ubuntu_irc": 2000}


class Models(NamedTuple):
    start: Detector
    rough: Detector  # a quick likeness of it
    teacher: Detector  # it may be the starting model

    def blended(self, rows: Sequence[Row], trust: float) -> list[Row]:
        """Labels are blended with the teacher's scores, so that the model forgets little.

        A row without a label gets the mean log-odds of the teacher and the starting model.
        """
        scores = self.teacher.scores(rows)
        labels = np.array([row.hate for row in rows], float)
        hate = trust * labels + (1 - trust) * scores[:, 0]
        if len(is_open := np.flatnonzero(np.isnan(labels))):
            own = self.start.scores([rows[at] for at in is_open.tolist()])[:, 0]
            hate[is_open] = sigmoid((logits_of(own) + logits_of(scores[is_open, 0])) / 2)
        pairs = zip(rows, hate.tolist(), scores[:, 1].tolist(), strict=True)
        return [row._replace(hate=hate, offensive=offensive) for row, hate, offensive in pairs]


def corpus_rows(recipe: TuningRecipe, data: TrainingData, models: Models) -> dict[str, list[Row]]:
    """Draw each source's rows, above all those that the starting model gets wrong."""
    drawn, known_slurs = {}, slurs()
    for name, rows in data.train.items():
        trust, cap = recipe.trust.get(name, 1), recipe.corpora.get(name, "all")
        ours = relabelled(rows) if recipe.model_labels and name in data.corpora else {}
        pool = [row for row in rows if row.text not in ours and trust]  # or only our labels count
        if name in recipe.corpora:
            pool = [row for row in pool if len(row.text) <= _LONGEST_CORPUS_ROW]
        if trust < _FIRM_TRUST:
            # Such a corpus may call a slur merely offensive, which our frames would contradict.
            pool = [row for row in pool if row.is_hate or not known_slurs & words_of(row.text)]
        if cap != "all" and cap < len(pool):
            pool = _hardest(pool, cap, models, is_chat(name), recipe.seed)
        if trust >= _FIRM_TRUST:  # or its hate would rank below our frames', and be missed
            pool = [row._replace(hate=1.0) if row.is_hate else row for row in pool]
        our_trust = _MODEL_LABEL_TRUST_IN_CHAT if is_chat(name) else _MODEL_LABEL_TRUST
        kept = models.blended(list(ours.values()), our_trust)
        kept = [row for row in kept if is_chat(name) or (row.hate or 0) > _NOTHING_TO_LEARN]
        drawn[name] = models.blended(pool, trust) + kept
    return drawn


def _hardest(rows: list[Row], count: int, models: Models, chat: bool, seed: int) -> list[Row]:
    # Chat is quick to score in full, and its false alarms are not the first stage's.
    judge, least = (models.start, _LEAST_CHAT_WEIGHT) if chat else (models.rough, _LEAST_WEIGHT)
    labels = np.array([row.hate for row in rows], float)
    weights = least + np.nan_to_num(np.abs(labels - judge.scores(rows)[:, 0]))
    chosen = np.random.default_rng(seed).choice(len(rows), count, False, weights / weights.sum())
    return [rows[at] for at in chosen]


def scored_chat(data: TrainingData, models: Models) -> list[Row]:
    """All short chat, with the starting model's scores. A first stage is quick enough for it."""
    rows = [row for name in filter(is_chat, data.corpora) for row in data.train[name]]
    rows = [row for row in rows if len(row.text) <= _LONGEST_CORPUS_ROW]
    pairs = zip(rows, models.start.scores(rows).tolist(), strict=True)
    return [row._replace(hate=hate, offensive=offensive) for row, (hate, offensive) in pairs]


def edited_rows(
    recipe: TuningRecipe, data: TrainingData, models: Models, similar: Mapping[str, Sequence[str]]
) -> dict[str, list[Row]]:
    """The corpora's rows about other groups, and their rows after edits that may change a label."""
    rng = random.Random(recipe.seed)
    judged, chat = _raw_material(recipe, data, rng)
    if not (short := [row for row in judged if len(row.text) <= _LONGEST_EDITED_ROW]):
        return {}
    texts = [row.text for row in short]
    deriver = Deriver(texts, chat or texts, similar, [], rng)

    def swap() -> Row | None:
        return with_another_group(short, rng)

    def edit() -> Row:
        return Row(deriver.draw(), None, None, "train")

    draws = {"swapped": (swap, recipe.swapped_rows), "edited": (edit, recipe.edited_rows)}
    return {
        name: models.blended(list(fresh_draws(draw, count, data.held_out)), _SWAP_TRUST)
        for name, (draw, count) in draws.items()
    }


def derived_rows(recipe: TuningRecipe, data: TrainingData, times: int = 1) -> dict[str, list[Row]]:
    """Rows from our frames. Copies of development and test texts are left out."""
    rng = random.Random(recipe.seed)
    counts = {kind: times * count for kind, count in recipe.derived.items()}
    return frame_rows(counts, *_raw_material(recipe, data, rng), data.held_out, rng)


def _raw_material(
    recipe: TuningRecipe, data: TrainingData, rng: random.Random
) -> tuple[list[Row], list[str]]:
    """Rows with firm labels, and short harmless chat."""
    public = {name: data.train[name] for name in data.corpora if name not in (WRITTEN, QUOTING)}
    firm = [name for name in public if recipe.trust.get(name, 1) >= _FIRM_TRUST]
    judged = [r for name in firm if not is_chat(name) for r in public[name] if r.hate is not None]
    doubtful = {key for key, label in model_labels().items() if label != "harmless"}
    chat = [
        row.text
        for name in filter(is_chat, public)
        for row in rng.sample(public[name], min(len(public[name]), _CHAT_ROWS.get(name, 0)))
        if row.hate == 0
        and len(row.text) <= _LONGEST_CHAT
        and fingerprint(row.text) not in doubtful
    ]
    return judged, chat
