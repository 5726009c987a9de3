"""Decide what a network learns from: the corpora's labels, or the teachers' answers."""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from rich.progress import Progress

from upstander_classifier.text.chunking import Chunker
from upstander_classifier.text.spelling import Speller
from upstander_training.finetune import finetune, predict
from upstander_training.lessons import Lessons, Table
from upstander_training.network import Network, load_tokenizer
from upstander_training.own_text import written_lines
from upstander_training.prepare import Material
from upstander_training.recipe import QUOTING, WRITTEN, Head, Recipe, Schedule, Teachers
from upstander_training.rows import Row
from upstander_training.training_set import CHAT, PRESUMED_HARMLESS, draw_epoch

# Softened answers say more about how near a text is to the line.
TEMPERATURE = 2.0

_TEACHER_DROPOUT = 0.1
_LABELLING_BATCH_TOKENS = 32_768
_SURELY_NOT = -6.0  # a logit
_CHARACTERS_IN_TWO_WINDOWS = 8  # for each token of one
_WRITTEN_REPEATS = 3  # or the derived rows would drown them


def from_labels(
    recipe: Recipe, material: Material, encoder: str, schedule: Schedule, seed: int
) -> Lessons:
    longest = _CHARACTERS_IN_TWO_WINDOWS * recipe.max_tokens
    drawn = [
        (source, row)
        for epoch in range(schedule.epochs)
        for source, row in draw_epoch(material.rows, recipe.corpora, recipe.hate_share, seed, epoch)
        # Only the first window is read, and a long text's hate may lie beyond it.
        if not (row.is_hate and len(row.text) > longest)
    ]
    labels = [[_label(head, *each) for head in recipe.heads] for each in drawn]
    lessons = _lessons(recipe, material, encoder, [row.text for _, row in drawn])
    return replace(
        lessons,
        targets=np.array(labels, np.float32),
        batch_tokens=schedule.batch_tokens,
        seed=seed,
        noise_share=recipe.noise_share,
        context_share=recipe.context_share,
        fillers=[at for at, (s, r) in enumerate(drawn) if s in CHAT and r.hate == 0],
    )


def train_teacher(
    recipe: Recipe,
    teachers: Teachers,
    material: Material,
    number: int,
    work: Path,
    progress: Progress,
) -> Network:
    seed = recipe.seed + number
    torch.manual_seed(seed)
    network = Network(teachers.encoder, len(recipe.heads), _TEACHER_DROPOUT)
    lessons = from_labels(recipe, material, teachers.encoder, teachers, seed)
    lessons = replace(lessons, noise_share=teachers.noise_share, context_share=0)
    finetune(network, lessons, teachers.learning_rate, work / f"teacher-{number}.pt", progress)
    return network


def ask(
    teacher: Network,
    recipe: Recipe,
    encoder: str,
    material: Material,
    texts: Sequence[str],
    progress: Progress,
) -> Table:
    return predict(teacher, _lessons(recipe, material, encoder, texts), progress)


def all_texts(material: Material) -> list[str]:
    return [row.text for rows in material.rows.values() for row in rows]


def from_teachers(recipe: Recipe, material: Material, logits: Table, schedule: Schedule) -> Lessons:
    """`logits` holds the teachers' mean answer for each of `all_texts`."""
    rows = [(source, row) for source, part in material.rows.items() for row in part]
    logits = logits.copy()
    own = [at for at, (source, _) in enumerate(rows) if source in (WRITTEN, QUOTING)]
    for at in own:  # known by construction to be harmless, whatever the teachers think
        for column, head in enumerate(recipe.heads):
            if getattr(rows[at][1], head.output) == 0:
                logits[at, column] = min(logits[at, column], _SURELY_NOT)
    hate = logits[:, [head.output == "hate" for head in recipe.heads]].max(axis=1)
    friendly = set(written_lines("friendly", "train"))
    fillers = [at for at, (source, _) in enumerate(rows) if source in CHAT and hate[at] < -4]
    kind = [at for at in own if rows[at][1].text in friendly]
    epoch = [*range(len(rows)), *[at for at in own if rows[at][0] == WRITTEN] * _WRITTEN_REPEATS]
    rng = np.random.default_rng(recipe.seed)
    return replace(
        _lessons(recipe, material, recipe.encoder, all_texts(material)),
        targets=1 / (1 + np.exp(-logits / TEMPERATURE)),
        order=np.concatenate([rng.permutation(epoch) for _ in range(schedule.epochs)]),
        batch_tokens=schedule.batch_tokens,
        seed=recipe.seed,
        noise_share=recipe.noise_share,
        context_share=recipe.context_share,
        # A fifth of the words around a text are friendly ones.
        fillers=fillers + kind * (len(fillers) // (4 * len(kind)) if kind else 0),
    )


def _lessons(recipe: Recipe, material: Material, encoder: str, texts: Sequence[str]) -> Lessons:
    """Each text once, unchanged and without targets."""
    return Lessons(
        texts,
        np.full((len(texts), len(recipe.heads)), np.nan, np.float32),
        np.arange(len(texts)),
        Chunker(load_tokenizer(encoder), recipe.max_tokens),
        Speller(material.words),
        recipe.max_tokens,
        _LABELLING_BATCH_TOKENS,
    )


def _label(head: Head, source: str, row: Row) -> float:
    # The corpora disagree on what hate is, but not on ordinary chat.
    shared = (*PRESUMED_HARMLESS, WRITTEN, QUOTING) if head.output == "hate" else ()
    label: float | None = getattr(row, head.output)
    applies = head.corpora == "all" or source in head.corpora or source in shared
    return label if applies and label is not None else math.nan
