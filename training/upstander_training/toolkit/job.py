"""What a family's trainer is given."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rich.progress import Progress

from upstander_classifier.errors import UpstanderError
from upstander_classifier.text.chunking import BaseChunker
from upstander_classifier.text.cleaning import clean
from upstander_training.rows import Row


@dataclass(frozen=True)
class Job:
    train: list[Row]  # sampled as the recipe asks, so a row can repeat
    dev: list[Row]
    folder: Path  # for the model's files
    work: Path  # for checkpoints
    progress: Progress

    def distinct_texts(self) -> list[str]:
        return [clean(text) for text in dict.fromkeys(row.text for row in self.train)]


def encode(rows: Sequence[Row], chunker: BaseChunker[Any]) -> tuple[list[Any], list[Row]]:
    """Return the first chunk of each row that has one, and those rows."""
    texts = list(dict.fromkeys(row.text for row in rows))
    chunks = dict(zip(texts, chunker.split(list(map(clean, texts))), strict=True))
    kept = [row for row in rows if chunks[row.text]]
    if len({row.is_hate for row in kept}) < 2:
        raise UpstanderError("The texts of one class hold no words. Is the right column read?")
    return [chunks[row.text][0].input for row in kept], kept
