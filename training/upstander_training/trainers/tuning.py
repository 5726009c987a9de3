"""Train on from a model folder, on a CPU, without forgetting what it knows."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from tokenizers import Tokenizer

from upstander_classifier import Classifier, UpstanderError
from upstander_classifier.manifest import (
    FIRST_STAGE_FILE,
    TOKENIZER_FILE,
    WEIGHTS_FILE,
    WORDS_FILE,
    Manifest,
)
from upstander_classifier.text.chunking import Chunker
from upstander_classifier.text.cleaning import CLEANINGS
from upstander_training.data.registry import is_chat
from upstander_training.data.rows import Row
from upstander_training.detectors import Detector
from upstander_training.export.onnx_files import export
from upstander_training.model_folders import first_stage_alone, onnx_folder
from upstander_training.networks.code_markers import with_code_markers, with_code_words
from upstander_training.networks.packed_encoder import set_dropout
from upstander_training.networks.restore import restore_encoder, restore_first_stage
from upstander_training.recipes.settings import Schedule, TuningRecipe
from upstander_training.trainers.job import Job
from upstander_training.trainers.shards import Shards, passing_on_replies, train_on_shards
from upstander_training.trainers.tuning_rows import corpus_rows, derived_rows
from upstander_training.trainers.word_head import train_word_head

CLEANING = "discord-2"
_SUREST = 0.002  # targets keep this far from 0 and 1, or easy rows would push logits without end


def fit(recipe: TuningRecipe, job: Job) -> Manifest:
    start = starting_folder(recipe.encoder)
    started = Manifest.read(start)
    if started.languages != ("en",):
        raise UpstanderError("The tuning family is for English models. Use distillation instead.")
    job.progress.print("Choosing the rows, and scoring them with the starting model")
    sources = _sources(recipe, job, start)
    rows = [row for part in sources.values() for row in part]
    tokenizer = Tokenizer.from_file(str(start / TOKENIZER_FILE))
    known = (start / WORDS_FILE).read_text("utf-8").split() if started.has_words else []
    words = with_code_words(known, tokenizer)
    speller = CLEANINGS[CLEANING].speller(words)
    if "code" in recipe.derived:
        tokenizer = with_code_markers(tokenizer, speller)
    is_filler = [
        is_chat(name) and (row.hate or 0) < 0.05 for name in sources for row in sources[name]
    ]
    plain = Shards(
        [row.text for row in rows],
        np.array([(row.hate, row.offensive) for row in rows], np.float32)[
            :, : len(started.outputs)
        ].clip(_SUREST, 1 - _SUREST),
        np.arange(len(rows)),
        Chunker(tokenizer, started.max_tokens),
        speller,
        started.max_tokens,
        recipe.batch_tokens,
        recipe.seed,
        recipe.noise_share,
        recipe.context_share,
        np.flatnonzero(is_filler).tolist(),
        [row.context for row in rows],
    )
    network = restore_encoder(start)
    set_dropout(network, 0)
    reads_context = started.reads_context or any(row.context for row in rows)
    if reads_context:
        network.read_context(tokenizer.encode("a").ids[-1])
    train_on_shards(network, in_epochs(plain, recipe), recipe.learning_rate, "model", job)
    if recipe.start_share:
        mix_back(network, restore_encoder(start), recipe.start_share)
    if recipe.word_head:
        train_word_head(network, plain, job)
    export(network, job.folder / WEIGHTS_FILE)
    if recipe.first_stage and started.gates:
        first_stage, schedule = restore_first_stage(start), recipe.first_stage
        shards = in_epochs(
            passing_on_replies(plain, [name == "hate" for name in started.outputs]), schedule
        )
        train_on_shards(first_stage, shards, schedule.learning_rate, "first-stage", job)
        export(first_stage, job.folder / FIRST_STAGE_FILE)
    tokenizer.save(str(job.folder / TOKENIZER_FILE), pretty=False)
    (job.folder / WORDS_FILE).write_text("\n".join(words) + "\n", "utf-8", newline="\n")
    return job.manifest(
        "onnx",
        "offensive" in started.outputs,
        max_tokens=started.max_tokens,
        has_words=True,
        sentence_pairs=True,
        cleaning=CLEANING,
        reads_context=reads_context,
        provenance={"started_from": started.id, "rows": {n: len(r) for n, r in sources.items()}},
    )


def starting_folder(name: str) -> Path:
    if not (start := onnx_folder(name)):
        raise UpstanderError(f"'{name}' is not `bundled` or the folder of an ONNX model.")
    return start


def _sources(recipe: TuningRecipe, job: Job, start: Path) -> dict[str, list[Row]]:
    served = Detector.of(
        Classifier.load(start, threads=torch.get_num_threads(), multilingual=False)
    )
    has_first_stage = (start / FIRST_STAGE_FILE).exists()
    rough = Detector.of(first_stage_alone(start, job.work)) if has_first_stage else served
    return corpus_rows(recipe, job.data, served, rough) | derived_rows(recipe, job.data)


def mix_back(network: torch.nn.Module, before: torch.nn.Module, share: float) -> None:
    """Mix in a share of the starting weights, which restores what was forgotten."""
    for trained, old in zip(network.parameters(), before.parameters(), strict=True):
        trained.data.lerp_(old.data, share)


def in_epochs(shards: Shards, schedule: Schedule) -> Shards:
    rng = np.random.default_rng(shards.seed)
    order = np.concatenate([rng.permutation(shards.order) for _ in range(schedule.epochs)])
    return replace(shards, order=order, batch_tokens=schedule.batch_tokens)
