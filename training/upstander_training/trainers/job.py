"""What a family's trainer is given."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from rich.progress import Progress

from upstander_classifier.errors import UpstanderError
from upstander_classifier.manifest import Manifest, Thresholds
from upstander_classifier.text.chunking import BaseChunker
from upstander_classifier.text.cleaning import clean
from upstander_training.data.rows import Row
from upstander_training.data.sampling import draw_epoch
from upstander_training.data.training_data import TrainingData
from upstander_training.metrics import Scores
from upstander_training.recipes.settings import Recipe

Input = TypeVar("Input", bound=Hashable)


@dataclass(frozen=True)
class Job:
    recipe: Recipe
    data: TrainingData
    folder: Path  # for the model's files
    work: Path  # for checkpoints
    progress: Progress

    @cached_property
    def rows(self) -> list[Row]:
        """One epoch's rows with a hate label, drawn as the recipe asks, so a row can repeat."""
        recipe = self.recipe
        labelled = {
            name: [row for row in rows if row.hate is not None]
            for name, rows in self.data.train.items()
        }
        drawn = draw_epoch(
            labelled, recipe.corpora, recipe.hate_share, recipe.max_rows, recipe.seed
        )
        return [row for _, row in drawn]

    def manifest(self, backend: str, has_offensive: bool = False, **fields: Any) -> Manifest:
        """What `fit` returns. The pipeline adds the id, calibration, thresholds and provenance."""
        usual = {
            "id": "draft",
            "backend": backend,
            "outputs": ("hate", "offensive") if has_offensive else ("hate",),
            "max_tokens": self.recipe.max_tokens,
            "chunk_discount": self.recipe.chunk_discount,
            "thresholds": Thresholds(hate=0.5, offensive=0.5 if has_offensive else None),
        }
        return Manifest.model_validate(usual | fields)

    def distinct_texts(self) -> list[str]:
        return [clean(text) for text in dict.fromkeys(row.text for row in self.rows)]


def refuse_divergence(scores: Scores) -> None:
    if not np.isfinite(scores).all():
        raise UpstanderError("Training diverged. Lower the learning_rate.")


def encode(rows: Sequence[Row], chunker: BaseChunker[Input]) -> tuple[list[Input], list[Row]]:
    """Return the first chunk of each row that has one, and those rows."""
    texts = list(dict.fromkeys(row.text for row in rows))
    chunks = dict(zip(texts, chunker.split(list(map(clean, texts))), strict=True))
    kept = [row for row in rows if chunks[row.text]]
    if len({row.is_hate for row in kept}) < 2:
        raise UpstanderError("The texts of one class hold no words. Is the right column read?")
    return [chunks[row.text][0].input for row in kept], kept
