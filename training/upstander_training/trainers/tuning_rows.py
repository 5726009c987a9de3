"""The rows that a model trains on from, each with the scores to learn in place of its labels."""

import random

import numpy as np

from upstander_training.augment.chat_lines import slurs
from upstander_training.augment.generate import frame_rows
from upstander_training.data.lexicon import words_of
from upstander_training.data.model_labels import model_labels, relabelled
from upstander_training.data.registry import is_chat
from upstander_training.data.rows import Row
from upstander_training.data.seen import fingerprint
from upstander_training.data.training_data import TrainingData
from upstander_training.detectors import Detector
from upstander_training.recipes.settings import QUOTING, WRITTEN, TuningRecipe

_LONGEST_CORPUS_ROW = 240  # characters; longer rows cost more than they teach
_LEAST_WEIGHT = 0.1  # of a row that the starting model already gets right
_FIRM_TRUST = 0.7
_MODEL_LABEL_TRUST = 0.85
_NOTHING_TO_LEARN = 0.004  # a harmless row with a lower target
_LONGEST_CHAT = 100
# Rows of each corpus that serve as replies and their parents. Reddit comments are real replies.
_CHAT_ROWS = {"goemotions": 20_000, "conda": 5000, "twitter_aae": 3000, "ubuntu_irc": 2000}


def corpus_rows(
    recipe: TuningRecipe, data: TrainingData, start: Detector, rough: Detector
) -> dict[str, list[Row]]:
    """Draw each source's rows, above all those that `rough`, a quick model, gets wrong.

    A label is blended with the score of `start`, so that the model forgets little.
    """
    drawn, known_slurs = {}, slurs()
    for name, rows in data.train.items():
        trust, cap = recipe.trust.get(name, 1), recipe.corpora.get(name, "all")
        ours = relabelled(rows) if recipe.model_labels and name in data.corpora else {}
        pool = [row for row in rows if row.text not in ours]
        if name in recipe.corpora:
            pool = [row for row in pool if len(row.text) <= _LONGEST_CORPUS_ROW]
        if trust < _FIRM_TRUST:
            # Such a corpus may call a slur merely offensive, which our frames would contradict.
            pool = [row for row in pool if row.is_hate or not known_slurs & words_of(row.text)]
        if cap != "all" and cap < len(pool):
            pool = _hardest(pool, cap, rough, np.random.default_rng(recipe.seed))
        if trust >= _FIRM_TRUST:  # or its hate would rank below our frames', and be missed
            pool = [row._replace(hate=1.0) if row.is_hate else row for row in pool]
        drawn[name] = _blended(pool, trust, start) if trust else []  # then only our labels count
        kept = _blended(list(ours.values()), _MODEL_LABEL_TRUST, start)
        drawn[name] += [row for row in kept if is_chat(name) or (row.hate or 0) > _NOTHING_TO_LEARN]
    return drawn


def _hardest(rows: list[Row], count: int, rough: Detector, rng: np.random.Generator) -> list[Row]:
    labels = np.array([np.nan if row.hate is None else row.hate for row in rows])
    weights = _LEAST_WEIGHT + np.nan_to_num(np.abs(labels - rough.scores(rows)[:, 0]))
    return [rows[at] for at in rng.choice(len(rows), count, False, weights / weights.sum())]


def _blended(rows: list[Row], trust: float, start: Detector) -> list[Row]:
    return [
        row._replace(
            hate=hate if row.hate is None else trust * row.hate + (1 - trust) * hate,
            offensive=offensive,
        )
        for row, (hate, offensive) in zip(rows, start.scores(rows).tolist(), strict=True)
    ]


def derived_rows(recipe: TuningRecipe, data: TrainingData) -> dict[str, list[Row]]:
    """Rows from our frames. Copies of development and test texts are left out."""
    rng = random.Random(recipe.seed)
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
    return frame_rows(recipe.derived, judged, chat, data.held_out, rng)
