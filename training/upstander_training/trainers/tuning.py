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
from upstander_training.data.lexicon import similar_words
from upstander_training.data.registry import is_chat
from upstander_training.data.rows import Corpora
from upstander_training.detectors import Detector
from upstander_training.export.onnx_files import export
from upstander_training.model_folders import first_stage_alone, onnx_folder, read_words
from upstander_training.networks.code_markers import with_code_markers, with_code_words
from upstander_training.networks.packed_encoder import EXIT_KEY, set_dropout
from upstander_training.networks.restore import restore_encoder, restore_first_stage
from upstander_training.recipes.settings import Schedule, TuningRecipe
from upstander_training.trainers.job import Job
from upstander_training.trainers.shards import Shards, passing_on_replies, train_on_shards
from upstander_training.trainers.tuning_rows import (
    Models,
    corpus_rows,
    derived_rows,
    edited_rows,
    scored_chat,
)
from upstander_training.trainers.word_head import train_word_head

CLEANING = "discord-2"
# Or easy rows would push logits without end, and a likeness to our frames would outrank real hate.
_LOWEST_TARGET, _HIGHEST_TARGET = 0.002, 0.985
_EDITED_WORDS = 12_000  # the commonest, which edits swap for their like
_FIRST_STAGE_JOINS = 0.15  # of its rows; it must clear the sentence pairs of long texts too
_FIRST_STAGE_FRAMES = 3  # times as many rows from them as the full network gets


def fit(recipe: TuningRecipe, job: Job) -> Manifest:
    start = starting_folder(recipe.encoder)
    teacher = starting_folder(recipe.teacher or recipe.encoder)
    started = Manifest.read(start)
    if started.languages != ("en",):
        raise UpstanderError("The tuning family is for English models. Use distillation instead.")
    network = restore_encoder(start)
    if recipe.teacher_share:
        mix_back(network, restore_encoder(teacher), recipe.teacher_share)
    if recipe.exit_layer and recipe.exit_layer != getattr(network.encoder.config, EXIT_KEY, None):
        torch.manual_seed(recipe.seed)
        network.add_exit(recipe.exit_layer)
    set_dropout(network, 0)
    network.use_quick_gelu()
    tokenizer = Tokenizer.from_file(str(start / TOKENIZER_FILE))
    words = with_code_words(read_words(start), tokenizer)
    similar = similar_words(words[:_EDITED_WORDS], tokenizer, network.word_embeddings().numpy())
    speller = CLEANINGS[CLEANING].speller(words)
    if "code" in recipe.derived:
        tokenizer = with_code_markers(tokenizer, speller)

    job.progress.print("Choosing the rows, and scoring them")
    models = _models(start, teacher, job)
    sources = corpus_rows(recipe, job.data, models) | edited_rows(recipe, job.data, models, similar)

    def shards_of(sources: Corpora) -> Shards:
        rows = [row for part in sources.values() for row in part]
        targets = np.array([(row.hate, row.offensive) for row in rows], np.float32)
        is_filler = [is_chat(n) and (row.hate or 0) < 0.05 for n in sources for row in sources[n]]
        return Shards(
            [row.text for row in rows],
            targets[:, : len(started.outputs)].clip(_LOWEST_TARGET, _HIGHEST_TARGET),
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

    sources |= derived_rows(recipe, job.data)
    plain = shards_of(sources)
    if reads_context := started.reads_context or any(plain.contexts):
        network.read_context(tokenizer.encode("a").ids[-1])
    train_on_shards(network, in_epochs(plain, recipe), recipe.learning_rate, "model", job)
    if recipe.start_share:
        mix_back(network, restore_encoder(start), recipe.start_share)
    if recipe.word_head:
        train_word_head(network, plain, job)
    export(network, job.folder / WEIGHTS_FILE)
    if recipe.first_stage and started.gates:
        first_stage, schedule = restore_first_stage(start), recipe.first_stage
        more = derived_rows(recipe, job.data, _FIRST_STAGE_FRAMES)
        wide = shards_of({**sources, **more, "all chat": scored_chat(job.data, models)})
        wide = replace(wide, context_share=_FIRST_STAGE_JOINS)
        wide = passing_on_replies(wide, [name == "hate" for name in started.outputs])
        rate = schedule.learning_rate
        train_on_shards(first_stage, in_epochs(wide, schedule), rate, "first-stage", job)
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


def _models(start: Path, teacher: Path, job: Job) -> Models:
    served = {
        folder: Detector.of(
            Classifier.load(folder, threads=torch.get_num_threads(), multilingual=False)
        )
        for folder in {start, teacher}
    }
    has_first_stage = (start / FIRST_STAGE_FILE).exists()
    rough = Detector.of(first_stage_alone(start, job.work)) if has_first_stage else served[start]
    return Models(served[start], rough, served[teacher])


def mix_back(network: torch.nn.Module, before: torch.nn.Module, share: float) -> None:
    """Mix in a share of earlier weights, which restores what was forgotten."""
    old = dict(before.named_parameters())
    for name, trained in network.named_parameters():
        if name in old and old[name].shape != trained.shape:
            raise UpstanderError(f"The two models differ in the shape of {name}, so cannot mix.")
        trained.data.lerp_(old.get(name, trained).data, share)


def in_epochs(shards: Shards, schedule: Schedule) -> Shards:
    rng = np.random.default_rng(shards.seed)
    order = np.concatenate([rng.permutation(shards.order) for _ in range(schedule.epochs)])
    return replace(shards, order=order, batch_tokens=schedule.batch_tokens)
