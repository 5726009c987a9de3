"""Train on from a model folder, on a CPU, without forgetting what it knows."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from tokenizers import Tokenizer

from upstander_classifier import Classifier, UpstanderError
from upstander_classifier.glossary import all_codes
from upstander_classifier.manifest import (
    FIRST_STAGE_FILE,
    TOKENIZER_FILE,
    WEIGHTS_FILE,
    WORDS_FILE,
    Manifest,
)
from upstander_classifier.text.chunking import Chunker
from upstander_classifier.text.cleaning import CLEANINGS
from upstander_training.augment.chat_lines import slurs
from upstander_training.augment.groups import MENTION
from upstander_training.data.lexicon import words_of
from upstander_training.data.registry import is_chat
from upstander_training.data.rows import Row
from upstander_training.detectors import Detector
from upstander_training.export.onnx_files import export
from upstander_training.model_folders import first_stage_alone, onnx_folder
from upstander_training.networks.code_markers import with_code_markers
from upstander_training.networks.packed_encoder import SEPARATOR_KEY, set_dropout
from upstander_training.networks.restore import restore_encoder, restore_first_stage
from upstander_training.recipes.settings import Schedule, TuningRecipe
from upstander_training.trainers.job import Job
from upstander_training.trainers.shards import Shards, train_on_shards
from upstander_training.trainers.tuning_rows import corpus_rows, derived_rows
from upstander_training.trainers.word_head import train_word_head

CLEANING = "discord-2"
_SUREST = 0.002  # targets keep this far from 0 and 1, or easy rows would push logits without end
# The first stage cannot judge a reply to a message about a group, and learns to pass it on.
_PASS_ON = 0.4


def fit(recipe: TuningRecipe, job: Job) -> Manifest:
    start = starting_folder(recipe.encoder)
    started = Manifest.read(start)
    job.progress.print("Choosing the rows, and scoring them with the starting model")
    sources = _sources(recipe, job, start)
    rows = [row for part in sources.values() for row in part]
    tokenizer = Tokenizer.from_file(str(start / TOKENIZER_FILE))
    words = _words(start, tokenizer)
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
        setattr(network.encoder.config, SEPARATOR_KEY, tokenizer.encode("a").ids[-1])
    train_on_shards(network, in_epochs(plain, recipe), recipe.learning_rate, "model", job)
    if recipe.start_share:
        before = restore_encoder(start).parameters()
        for trained, old in zip(network.parameters(), before, strict=True):
            trained.data.lerp_(old.data, recipe.start_share)
    if recipe.word_head:
        train_word_head(network, plain, job)
    export(network, job.folder / WEIGHTS_FILE)
    if recipe.first_stage and started.gates:
        first_stage, schedule = restore_first_stage(start), recipe.first_stage
        shards = in_epochs(_passing_on_replies(plain, rows), schedule)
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


def _words(start: Path, tokenizer: Tokenizer) -> list[str]:
    """The speller must know a word, or it may take it for others run together."""
    known = (start / WORDS_FILE).read_text("utf-8").split() if (start / WORDS_FILE).exists() else []
    vocabulary = tokenizer.get_vocab()
    whole = sorted(
        (w for w in vocabulary if re.fullmatch("[a-z]{4,}", w)), key=vocabulary.__getitem__
    )
    coded = {word for code in all_codes() for word in words_of(code.term)}
    ours = sorted(word for word in coded | slurs() if re.fullmatch("[a-z]*[aeiou][a-z]{3,}", word))
    return list(dict.fromkeys(known + whole + ours))


def in_epochs(shards: Shards, schedule: Schedule) -> Shards:
    rng = np.random.default_rng(shards.seed)
    order = np.concatenate([rng.permutation(shards.order) for _ in range(schedule.epochs)])
    return replace(shards, order=order, batch_tokens=schedule.batch_tokens)


def _passing_on_replies(shards: Shards, rows: Sequence[Row]) -> Shards:
    risky = {
        row.context for row in rows if row.context and (row.is_hate or MENTION.search(row.context))
    }
    targets = shards.targets.copy()
    for at, row in enumerate(rows):
        if row.context:
            targets[at, 0] = max(targets[at, 0], _PASS_ON * (row.context in risky))
            targets[at, 1:] = _SUREST  # offence is judged without the context
    return replace(shards, targets=targets)
