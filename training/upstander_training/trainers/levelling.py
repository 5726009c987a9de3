"""Teach a network to shift its hate scores by language, so that one threshold suits them all.

The shift ends up in the weights, so no score depends on a guess of the language.
"""

import random
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from torch import Tensor

from upstander_classifier.backends.onnx_network import sigmoid
from upstander_training.augment.native_lines import NativeLines, native_lists
from upstander_training.augment.native_switching import Switcher, can_switch
from upstander_training.data.foreign_sets import by_language
from upstander_training.data.rows import Row
from upstander_training.data.training_data import TrainingData
from upstander_training.metrics import Scores
from upstander_training.networks.packed_encoder import PackedEncoder
from upstander_training.trainers.job import Job
from upstander_training.trainers.shards import Shards, predict_logits, train_on_shards

_TAIL_SHARE = 0.01  # of ordinary messages; the few that are flagged are too few to judge by
_OTHERS_FLAGGED = 0.07  # the aim for a corpus's rows that are not hate, many of them close to it
_FEWEST_ROWS = 100
_MOST_SHIFT = 1.0  # in log-odds
_ENGLISH_SHIFT = -0.5  # the English model reads English too, and reads it better
_ROWS = 300  # of each language, from each of the corpora, the frames and switching
_LONGEST_ROW = 120  # characters
_NEAR_SHARE = 0.45  # of those rows, the nearest to the threshold, which are trained on
_LEARNING_RATE, _BATCH_TOKENS = 5e-5, 1024


def level_languages(network: PackedEncoder, shards: Shards, blend: Tensor, job: Job) -> None:
    """The first row of `blend` makes the hate score from the network's heads."""
    weights, data = blend[0].numpy(), job.data

    def logits(rows: Sequence[Row]) -> Scores:
        plain = shards.of([row._replace(context=None) for row in rows])
        found: Scores = np.nan_to_num(predict_logits(network, plain, job.progress), nan=-10)
        return found

    if not data.chat:
        return
    others = [row for row in data.dev if not row.is_hate]
    chat = logits(data.chat) @ weights
    threshold = float(np.quantile(chat, 1 - job.recipe.flags_per_thousand / 1000))
    shifts = language_shifts(
        _by_language(data.chat, chat), _by_language(others, logits(others) @ weights), threshold
    )
    job.progress.print("Shifts: " + ", ".join(f"{name} {by:+.2f}" for name, by in shifts.items()))
    rows = _varied_rows(data, random.Random(shards.seed))
    wanted = logits(rows)
    distance = np.abs(wanted @ weights - threshold)
    near = np.flatnonzero(distance <= np.quantile(distance, _NEAR_SHARE))
    shifts["en"] = _ENGLISH_SHIFT
    wanted += np.outer([shifts.get(row.language, 0) for row in rows], weights > 0)
    lessons = replace(
        shards.of(rows),
        targets=sigmoid(wanted).astype(np.float32),
        order=np.random.default_rng(shards.seed).permutation(near),
        batch_tokens=_BATCH_TOKENS,
    )
    train_on_shards(network, lessons, _LEARNING_RATE, "levels", job)


def language_shifts(
    chat: dict[str, Scores], others: dict[str, Scores], threshold: float
) -> dict[str, float]:
    """From each language's logits on ordinary messages, and on labelled rows that are not hate.

    Either can mislead, as some languages have only tame messages, so the two get an equal say.
    """
    tails = {
        language: np.sort(logits)[-int(_TAIL_SHARE * len(logits)) :].mean()
        for language, logits in chat.items()
        if len(logits) >= _FEWEST_ROWS
    }
    shifts = {}
    for language, tail in tails.items():
        estimates = [np.mean(list(tails.values())) - tail]
        if len(others.get(language, ())) >= _FEWEST_ROWS:
            estimates.append(threshold - np.quantile(others[language], 1 - _OTHERS_FLAGGED))
        shifts[language] = float(np.clip(estimates, -_MOST_SHIFT, _MOST_SHIFT).mean())
    return shifts


def _by_language(rows: Sequence[Row], logits: Scores) -> dict[str, Scores]:
    languages = np.array([row.language for row in rows])
    return {language: logits[languages == language] for language in by_language(rows)}


def _varied_rows(data: TrainingData, rng: random.Random) -> list[Row]:
    """Their labels are not used, but many must be near hate."""
    short = [row for rows in data.train.values() for row in rows if len(row.text) <= _LONGEST_ROW]
    rng.shuffle(short)
    real = by_language(short)
    hate = [row for row in real.get("en", []) if row.is_hate][: 30 * _ROWS]
    english = list(filter(can_switch, hate))
    rows = hate[: 2 * _ROWS] + real.get("en", [])[: 2 * _ROWS]
    for language in native_lists():
        lines, switcher = NativeLines(language, rng), Switcher(language, rng)
        made = [lines.draw() for _ in range(_ROWS)]
        made += filter(None, map(switcher.switch, rng.sample(english, min(len(english), _ROWS))))
        rows += real.get(language, [])[:_ROWS]
        rows += [row for row in made if row.text not in data.held_out]
    return [row._replace(context=None) for row in rows]
