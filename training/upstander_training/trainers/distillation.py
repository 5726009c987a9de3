"""Large teachers label many texts, and a small student and its first stage copy them.

Without teachers, the student and the first stage learn the labels themselves.
"""

import math
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import nn

from upstander_classifier.errors import UpstanderError
from upstander_classifier.manifest import (
    FIRST_STAGE_FILE,
    TOKENIZER_FILE,
    WEIGHTS_FILE,
    WORDS_FILE,
    Manifest,
)
from upstander_classifier.text.chunking import Chunker
from upstander_classifier.text.spelling import Speller
from upstander_training.augment.generate import derived_rows, generated
from upstander_training.augment.own_text import written_lines
from upstander_training.data.lexicon import common_words, similar_words
from upstander_training.data.registry import is_chat, is_presumed_harmless
from upstander_training.data.rows import Row, has_both_classes
from upstander_training.data.sampling import draw_epoch
from upstander_training.export.onnx_files import export
from upstander_training.model_folders import onnx_folder
from upstander_training.networks.first_stage import FirstStage
from upstander_training.networks.packed_encoder import PackedEncoder, set_dropout
from upstander_training.networks.pretrained import load_model, load_tokenizer
from upstander_training.networks.restore import restore_encoder, restore_first_stage
from upstander_training.recipes.settings import (
    DERIVED,
    QUOTING,
    WRITTEN,
    DistillationRecipe,
    Head,
    Schedule,
    Teachers,
)
from upstander_training.trainers.job import Job
from upstander_training.trainers.shards import Shards, Table, predict_logits, train_on_shards

_TEMPERATURE = 2.0  # softened answers say more about how near a text is to the line
_TEACHER_DROPOUT = 0.1
_LABELLING_BATCH_TOKENS = 32_768
_SURELY_NOT = -6.0  # a logit
_CHARACTERS_IN_TWO_WINDOWS = 8  # for each token of one
_WRITTEN_REPEATS = 3  # or the derived rows would far outnumber them
_OUTPUTS = ("hate", "offensive")


def fit(recipe: DistillationRecipe, job: Job) -> Manifest:
    if recipe.teachers and not torch.cuda.is_available():
        job.progress.print("Without a GPU, teachers can take days. The recipe 'quick' has none.")
    run = _Run(recipe, job)
    torch.manual_seed(recipe.seed)
    student = _starting_encoder(recipe.encoder, run.heads, recipe.dropout)
    answers = run.ask_teachers(recipe.teachers, student) if recipe.teachers else None
    outputs = [name for name in _OUTPUTS if any(h.output == name and h.weight for h in run.heads)]
    blend = torch.tensor([[h.weight * (h.output == name) for h in run.heads] for name in outputs])
    networks: list[tuple[str, PackedEncoder | FirstStage, Schedule]] = []
    if recipe.first_stage:
        torch.manual_seed(recipe.seed)
        first_stage = _starting_first_stage(recipe.encoder, student, run.heads)
        networks.append((FIRST_STAGE_FILE, first_stage, recipe.first_stage))
    networks.append((WEIGHTS_FILE, student, recipe))
    for file, network, schedule in networks:
        if answers is None:
            shards, temperature = run.from_labels(recipe.encoder, schedule, recipe.seed), 1.0
        else:
            shards, temperature = run.from_answers(answers, schedule), _TEMPERATURE
        train_on_shards(network, shards, schedule.learning_rate, Path(file).stem, job, temperature)
    for file, network, _ in networks:
        export(network, job.folder / file, blend / blend.sum(dim=1, keepdim=True))
    tokenizer = load_tokenizer(recipe.encoder).backend_tokenizer
    tokenizer.save(str(job.folder / TOKENIZER_FILE), pretty=False)
    (job.folder / WORDS_FILE).write_text("\n".join(run.words) + "\n", "utf-8", newline="\n")
    return job.manifest("onnx", "offensive" in outputs, has_words=True)


def _starting_encoder(name: str, heads: Sequence[Head], dropout: float) -> PackedEncoder:
    if not (folder := onnx_folder(name)):
        return PackedEncoder(load_model(name).base_model, len(heads), dropout)
    network = restore_encoder(folder)
    network.head = _copied(network.head, heads)
    set_dropout(network, dropout)
    return network


def _starting_first_stage(name: str, student: PackedEncoder, heads: Sequence[Head]) -> FirstStage:
    if not ((folder := onnx_folder(name)) and (folder / FIRST_STAGE_FILE).exists()):
        return FirstStage(student.word_embeddings(), len(heads))
    network = restore_first_stage(folder)
    network.head = _copied(network.head, heads)
    return network


def _copied(outputs: nn.Linear, heads: Sequence[Head]) -> nn.Linear:
    """A layer in which each head starts as the trained output of its kind."""
    places = [min(_OUTPUTS.index(head.output), outputs.out_features - 1) for head in heads]
    layer = nn.Linear(outputs.in_features, len(heads))
    layer.weight.data, layer.bias.data = outputs.weight.data[places], outputs.bias.data[places]
    return layer


class _Run:
    """The texts of one run, and the targets that each network learns for them."""

    def __init__(self, recipe: DistillationRecipe, job: Job) -> None:
        self._recipe, self._job, self._sources = recipe, job, dict(job.data.train)
        self._unlabelled = recipe.teachers.unlabelled if recipe.teachers else []
        self._labelled = {n: r for n, r in self._sources.items() if n not in self._unlabelled}
        self.heads = [head for head in recipe.heads if self._can_learn(head)]
        if not any(head.output == "hate" and head.weight for head in self.heads):
            raise UpstanderError("The recipe needs a hate head with a weight and labelled rows.")
        real = (rows for name, rows in self._sources.items() if name not in (WRITTEN, QUOTING))
        words = common_words(row.text for rows in real for row in rows)
        if (start := onnx_folder(recipe.encoder)) and (start / WORDS_FILE).exists():
            words = (start / WORDS_FILE).read_text("utf-8").split() + words
        self.words = list(dict.fromkeys(words))  # for the speller

    def _can_learn(self, head: Head) -> bool:
        """A user's file may lack offence, and the corpora that a head names."""
        named = (r for n, r in self._labelled.items() if head.corpora == "all" or n in head.corpora)
        return has_both_classes(getattr(row, head.output) for rows in named for row in rows)

    def ask_teachers(self, teachers: Teachers, student: PackedEncoder) -> Table:
        """Derive more texts, and return the teachers' mean logits for all."""
        job = self._job
        job.progress.print("Deriving texts")
        derive = partial(self._derive, student, teachers.derived_rows)
        self._sources[DERIVED] = generated(job.work / f"{DERIVED}.json", job.data.held_out, derive)
        paths = [job.work / f"answers-{number}.npy" for number in range(teachers.count)]
        for number, path in enumerate(paths):
            if not path.exists():
                np.save(job.work / "partial.npy", self._ask_teacher(teachers, number))
                (job.work / "partial.npy").replace(path)
                shutil.rmtree(job.work / f"teacher-{number}.checkpoints")  # gigabytes
        mean: Table = np.mean([np.load(path) for path in paths], axis=0, dtype=np.float32)
        return mean

    def _derive(self, student: PackedEncoder, count: int) -> Iterator[Row]:
        tokenizer = load_tokenizer(self._recipe.encoder).backend_tokenizer
        similar = similar_words(self.words, tokenizer, student.word_embeddings().numpy())
        return derived_rows(self._sources, self._unlabelled, similar, count, self._recipe.seed)

    def _ask_teacher(self, teachers: Teachers, number: int) -> Table:
        seed = self._recipe.seed + number
        torch.manual_seed(seed)
        teacher = _starting_encoder(teachers.encoder, self.heads, _TEACHER_DROPOUT)
        shards = self.from_labels(teachers.encoder, teachers, seed)
        shards = replace(shards, noise_share=teachers.noise_share, context_share=0)
        train_on_shards(teacher, shards, teachers.learning_rate, f"teacher-{number}", self._job)
        texts = [row.text for rows in self._sources.values() for row in rows]
        return predict_logits(teacher, self._plain(teachers.encoder, texts), self._job.progress)

    def from_labels(self, encoder: str, schedule: Schedule, seed: int) -> Shards:
        recipe = self._recipe
        longest = _CHARACTERS_IN_TWO_WINDOWS * recipe.max_tokens
        drawn = [
            (source, row)
            for epoch in range(schedule.epochs)
            for source, row in draw_epoch(
                self._labelled, recipe.corpora, recipe.hate_share, recipe.max_rows, seed, epoch
            )
            # Only the first window is read, and a long text's hate may lie beyond it.
            if not (row.is_hate and len(row.text) > longest)
        ]
        labels = [[_label(head, source, row) for head in self.heads] for source, row in drawn]
        return replace(
            self._varied(encoder, [row.text for _, row in drawn], schedule, seed),
            targets=np.array(labels, np.float32),
            fillers=[at for at, (s, row) in enumerate(drawn) if is_chat(s) and row.hate == 0],
        )

    def from_answers(self, answers: Table, schedule: Schedule) -> Shards:
        rows = [(source, row) for source, part in self._sources.items() for row in part]
        logits, recipe = answers.copy(), self._recipe
        own = [at for at, (source, _) in enumerate(rows) if source in (WRITTEN, QUOTING)]
        for at in own:  # known by construction to be harmless, whatever the teachers think
            for column, head in enumerate(self.heads):
                if getattr(rows[at][1], head.output) == 0:
                    logits[at, column] = min(logits[at, column], _SURELY_NOT)
        hate = logits[:, [head.output == "hate" for head in self.heads]].max(axis=1)
        fillers = [at for at, (source, _) in enumerate(rows) if is_chat(source) and hate[at] < -4]
        friendly_lines = set(written_lines("friendly", "train"))
        friendly = [at for at in own if rows[at][1].text in friendly_lines]
        written = [at for at in own if rows[at][0] == WRITTEN]
        epoch = [*range(len(rows)), *written * _WRITTEN_REPEATS]
        rng = np.random.default_rng(recipe.seed)
        return replace(
            self._varied(recipe.encoder, [row.text for _, row in rows], schedule, recipe.seed),
            targets=1 / (1 + np.exp(-logits / _TEMPERATURE)),
            order=np.concatenate([rng.permutation(epoch) for _ in range(schedule.epochs)]),
            # A fifth of the texts put around another are friendly ones.
            fillers=fillers + friendly * (len(fillers) // (4 * len(friendly)) if friendly else 0),
        )

    def _varied(self, encoder: str, texts: Sequence[str], schedule: Schedule, seed: int) -> Shards:
        return replace(
            self._plain(encoder, texts),
            batch_tokens=schedule.batch_tokens,
            seed=seed,
            noise_share=self._recipe.noise_share,
            context_share=self._recipe.context_share,
        )

    def _plain(self, encoder: str, texts: Sequence[str]) -> Shards:
        """Each text once, unchanged and without targets."""
        return Shards(
            texts,
            np.full((len(texts), len(self.heads)), np.nan, np.float32),
            np.arange(len(texts)),
            Chunker(load_tokenizer(encoder).backend_tokenizer, self._recipe.max_tokens),
            Speller(self.words),
            self._recipe.max_tokens,
            _LABELLING_BATCH_TOKENS,
        )


def _label(head: Head, source: str, row: Row) -> float:
    label: float | None = getattr(row, head.output)
    # The corpora disagree on what hate is, but not on ordinary chat.
    is_shared = is_presumed_harmless(source) or source in (WRITTEN, QUOTING)
    is_named = head.corpora == "all" or source in head.corpora
    applies = is_named or (is_shared and head.output == "hate")
    return label if applies and label is not None else math.nan
