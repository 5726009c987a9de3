"""Train a supervised fastText model."""

from typing import Any

import fasttext
import numpy as np

from upstander_classifier.backends import words
from upstander_classifier.backends.designs import FastTextDesign
from upstander_classifier.backends.fasttext_backend import WEIGHTS_FILE
from upstander_classifier.errors import UpstanderError
from upstander_classifier.manifest import Manifest
from upstander_training.recipes.settings import FastTextRecipe
from upstander_training.trainers.job import Job, encode

_ROWS_TO_SEE = 100_000  # so a small dataset gets more epochs


def fit(recipe: FastTextRecipe, job: Job) -> Manifest:
    model = train_fasttext(recipe, job)
    outputs = dict(zip(model.labels, model.get_output_matrix(), strict=True))
    logits = model.get_input_matrix() @ (outputs["__label__True"] - outputs["__label__False"])
    np.savez(job.folder / WEIGHTS_FILE, logits=logits)
    words.write_vocabulary(model.words, job.folder)
    FastTextDesign.write(recipe, job.folder)
    return job.manifest("fasttext")


def train_fasttext(recipe: FastTextRecipe, job: Job) -> Any:
    passages, rows = encode(job.rows, words.PassageChunker(recipe.max_tokens))
    path = job.work / "lines.txt"
    with path.open("w", encoding="utf-8", newline="\n") as lines:
        for text, row in zip(passages, rows, strict=True):
            print(f"__label__{row.is_hate}", *words.split_words(text), file=lines)
    try:
        return fasttext.train_supervised(
            str(path),
            epoch=recipe.epochs or min(100, max(5, _ROWS_TO_SEE // len(rows))),
            lr=recipe.learning_rate,
            dim=recipe.vector_size,
            wordNgrams=recipe.word_ngrams,
            minn=recipe.shortest_ngram,
            maxn=recipe.longest_ngram,
            bucket=recipe.buckets,
            seed=recipe.seed,
            thread=1,  # more would make the result depend on timing
            verbose=0,
        )
    except RuntimeError as error:
        raise UpstanderError(f"fastText failed: {error} Lower the learning_rate.") from error
    finally:
        path.unlink()
