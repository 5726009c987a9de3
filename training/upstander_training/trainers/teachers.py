"""The targets of a distillation: labels for each head, and the teachers' answers."""

import math
import shutil
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
import torch

from upstander_classifier.text.chunking import Chunker
from upstander_training.augment.own_text import written_lines
from upstander_training.data.registry import is_chat, is_presumed_harmless
from upstander_training.data.rows import Corpora, Row
from upstander_training.data.sampling import Drawn, draw_epoch
from upstander_training.networks.packed_encoder import PackedEncoder
from upstander_training.networks.pretrained import load_tokenizer
from upstander_training.recipes.settings import (
    OWN,
    WRITTEN,
    DistillationRecipe,
    Head,
    Schedule,
    Teachers,
)
from upstander_training.trainers.job import Job
from upstander_training.trainers.shards import Shards, Table, predict_logits, train_on_shards

TEMPERATURE = 2.0  # softened answers say more about how near a text is to the line
_SURELY_NOT, _SURELY = -6.0, 3.0  # logits
_CHARACTERS_IN_TWO_WINDOWS = 8  # for each token of one
_WRITTEN_REPEATS = 3  # or the derived rows would far outnumber them
_CORPUS_SAYS_YES = 0.75


class Lessons:
    """Makes the shards that each network of a run learns from."""

    def __init__(
        self, recipe: DistillationRecipe, heads: Sequence[Head], labelled: Corpora, blank: Shards
    ) -> None:
        """`blank` has no texts, and reads them as the student does."""
        self._recipe, self._heads, self._labelled, self._blank = recipe, heads, labelled, blank

    def ask_teachers(
        self, teachers: Teachers, start: Callable[[], PackedEncoder], rows: Drawn, job: Job
    ) -> Table:
        """Train each teacher from `start`, and return their mean logits for `rows`."""
        tokenizer = load_tokenizer(teachers.encoder).backend_tokenizer
        chunker = Chunker(tokenizer, self._recipe.max_tokens)
        paths = [job.work / f"answers-{number}.npy" for number in range(teachers.count)]
        for number, path in enumerate(paths):
            if path.exists():
                continue
            seed, name = self._recipe.seed + number, f"teacher-{number}"
            torch.manual_seed(seed)
            teacher, shards = start(), self.from_labels(teachers, seed)
            if any(shards.contexts):
                teacher.read_context(tokenizer.encode("a").ids[-1])
            shards = replace(
                shards, chunker=chunker, noise_share=teachers.noise_share, context_share=0
            )
            train_on_shards(teacher, shards, teachers.learning_rate, name, job)
            plain = replace(self._blank.of([row for _, row in rows]), chunker=chunker)
            np.save(job.work / "partial.npy", predict_logits(teacher, plain, job.progress))
            (job.work / "partial.npy").replace(path)
            shutil.rmtree(job.work / f"{name}.checkpoints")  # gigabytes
            torch.cuda.empty_cache()
        mean: Table = np.mean([np.load(path) for path in paths], axis=0, dtype=np.float32)
        return mean

    def from_labels(self, schedule: Schedule, seed: int) -> Shards:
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
        labels = [[_label(head, source, row) for head in self._heads] for source, row in drawn]
        return replace(
            self._varied(drawn, schedule, seed),
            targets=np.array(labels, np.float32),
            fillers=[at for at, (s, row) in enumerate(drawn) if is_chat(s) and row.hate == 0],
        )

    def from_answers(self, rows: Drawn, answers: Table, schedule: Schedule) -> Shards:
        logits, seed = answers.copy(), self._recipe.seed
        own = [at for at, (source, _) in enumerate(rows) if source in OWN]
        for column, head in enumerate(self._heads):
            # These are known by construction, whatever the teachers think.
            labels = np.array([getattr(rows[at][1], head.output) for at in own], np.float32)
            lowest = np.where(labels == 1, _SURELY, -np.inf)
            highest = np.where(labels == 0, _SURELY_NOT, np.inf)
            logits[own, column] = logits[own, column].clip(lowest, highest)
        hate = logits[:, [head.output == "hate" for head in self._heads]].max(axis=1)
        fillers = [at for at, (source, _) in enumerate(rows) if is_chat(source) and hate[at] < -4]
        friendly_lines = set(written_lines("friendly", "train"))
        friendly = [at for at in own if rows[at][1].text in friendly_lines]
        written = [at for at in own if rows[at][0] == WRITTEN]
        epoch = [*range(len(rows)), *written * _WRITTEN_REPEATS]
        rng = np.random.default_rng(seed)
        return replace(
            self._varied(rows, schedule, seed),
            targets=1 / (1 + np.exp(-logits / TEMPERATURE)),
            order=np.concatenate([rng.permutation(epoch) for _ in range(schedule.epochs)]),
            # A fifth of the texts put around another are friendly ones.
            fillers=fillers + friendly * (len(fillers) // (4 * len(friendly)) if friendly else 0),
        )

    def _varied(self, rows: Drawn, schedule: Schedule, seed: int) -> Shards:
        return replace(
            self._blank.of([row for _, row in rows]),
            batch_tokens=schedule.batch_tokens,
            seed=seed,
            noise_share=self._recipe.noise_share,
            context_share=self._recipe.context_share,
        )


def _label(head: Head, source: str, row: Row) -> float:
    label: float | None = getattr(row, head.output)
    if label is None:
        return math.nan
    if head.corpora == "all":
        return label
    if source in head.corpora:  # the head learns the corpus's idea, however far we trust it
        return 1.0 if label >= _CORPUS_SAYS_YES else label
    # The corpora disagree on what hate is, but not on ordinary chat or on our own frames.
    is_shared = is_presumed_harmless(source) or source in OWN
    return label if is_shared and head.output == "hate" else math.nan
