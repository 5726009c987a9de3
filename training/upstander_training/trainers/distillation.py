"""Large teachers label many texts, and a small student and its first stage copy them.

Without teachers, the student and the first stage learn the labels themselves.
"""

import copy
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import nn

from upstander_classifier.backends.hugging_face.runtime import prepare_torch
from upstander_classifier.errors import UpstanderError
from upstander_classifier.manifest import (
    FIRST_STAGE_FILE,
    TOKENIZER_FILE,
    WEIGHTS_FILE,
    WORDS_FILE,
    Manifest,
)
from upstander_classifier.text.chunking import Chunker
from upstander_classifier.text.cleaning import CLEANINGS, clean
from upstander_training.augment.generate import Part, generated
from upstander_training.data.foreign_sets import by_language
from upstander_training.data.lexicon import common_words, similar_words
from upstander_training.data.rows import Corpora, Row, has_both_classes
from upstander_training.export.onnx_files import export
from upstander_training.model_folders import onnx_folder
from upstander_training.networks.code_markers import with_code_markers, with_code_words
from upstander_training.networks.first_stage import FirstStage
from upstander_training.networks.packed_encoder import PackedEncoder, set_dropout
from upstander_training.networks.pretrained import load_model, load_tokenizer
from upstander_training.networks.restore import restore_encoder, restore_first_stage
from upstander_training.networks.vocabulary import keep_embeddings, useful_tokens, with_only
from upstander_training.recipes.settings import DERIVED, OWN, DistillationRecipe, Head, Schedule
from upstander_training.trainers.distillation_rows import (
    english_texts_to_label,
    native_texts_to_label,
    training_rows,
    with_hate_first,
)
from upstander_training.trainers.job import Job
from upstander_training.trainers.levelling import level_languages
from upstander_training.trainers.shards import (
    Shards,
    Table,
    passing_on_replies,
    predict_logits,
    train_on_shards,
)
from upstander_training.trainers.teachers import TEMPERATURE, Lessons
from upstander_training.trainers.word_head import train_word_head

_TEACHER_DROPOUT = 0.1
_LABELLING_BATCH_TOKENS = 32_768 if torch.cuda.is_available() else 2048
_LAYER = re.compile(r"\blayers?\.(\d+)\.")  # in the name of a weight
_OUTPUTS = ("hate", "offensive")


def fit(recipe: DistillationRecipe, job: Job) -> Manifest:
    if prepare_torch(None, "auto") == "cpu" and recipe.teachers:
        job.progress.print("Without a GPU, teachers can take days. The recipe 'quick' has none.")
    sources, labelled = training_rows(recipe, job.data)
    heads = [head for head in recipe.heads if _can_learn(head, labelled)]
    if not any(head.output == "hate" and head.weight for head in heads):
        raise UpstanderError("The recipe needs a hate head with a weight and labelled rows.")
    torch.manual_seed(recipe.seed)
    student = _starting_encoder(recipe.encoder, heads, recipe.dropout)
    tokenizer, words = _vocabulary(recipe, student, sources)
    cleaning = CLEANINGS[recipe.cleaning]
    blank = Shards(
        texts=[],
        targets=np.empty((0, len(heads)), np.float32),
        order=np.arange(0),
        chunker=Chunker(tokenizer, recipe.max_tokens),
        speller=cleaning.speller(words),
        max_tokens=recipe.max_tokens,
        batch_tokens=_LABELLING_BATCH_TOKENS,
        cleaning=cleaning,
    )
    lessons = Lessons(recipe, heads, with_hate_first(recipe, labelled), blank)
    learn, temperature = partial(lessons.from_labels, seed=recipe.seed), 1.0
    if teachers := recipe.teachers:

        def derive() -> list[Part]:
            similar = similar_words(words, tokenizer, student.word_embeddings().numpy())
            parts = english_texts_to_label(sources, teachers, similar, recipe.seed)
            if count := teachers.native_rows:
                embed = partial(_sentence_vectors, student, blank, job)
                parts += native_texts_to_label(sources, count, tokenizer, embed, recipe.seed)
            return parts

        job.progress.print("Deriving texts")
        derived = generated(job.work / f"{DERIVED}.json", job.data.held_out, derive)
        rows = [(name, r) for name, part in (sources | {DERIVED: derived}).items() for r in part]
        start = partial(_starting_encoder, teachers.encoder, heads, _TEACHER_DROPOUT)
        answers = lessons.ask_teachers(teachers, start, rows, job)
        learn, temperature = partial(lessons.from_answers, rows, answers), TEMPERATURE

    outputs = [name for name in _OUTPUTS if any(h.output == name and h.weight for h in heads)]
    blend = torch.tensor([[h.weight * (h.output == name) for h in heads] for name in outputs])
    blend /= blend.sum(dim=1, keepdim=True)
    torch.manual_seed(recipe.seed)
    first_stage = recipe.first_stage and _starting_first_stage(recipe.encoder, student, heads)
    shards = learn(recipe)
    if reads_context := any(shards.contexts):
        student.read_context(tokenizer.encode("a").ids[-1])
    if recipe.teachers:
        student.use_quick_gelu()
    if recipe.exit_layer:
        student.add_exit(recipe.exit_layer)
    student.encoder.get_input_embeddings().requires_grad_(recipe.train_embeddings)
    for name, weights in student.encoder.named_parameters():
        if (layer := _LAYER.search(name)) and int(layer[1]) < recipe.frozen_layers:
            weights.requires_grad_(False)
    train_on_shards(student, shards, recipe.learning_rate, "model", job, temperature)
    if recipe.level_languages:
        student.use_quick_gelu()  # the last lesson mends the gap
        level_languages(student, shards, blend, job)
    if recipe.word_head:
        train_word_head(student, shards, job)
    export(student, job.folder / WEIGHTS_FILE, blend)
    if first_stage and isinstance(schedule := recipe.first_stage, Schedule):
        shards = passing_on_replies(learn(schedule), [head.output == "hate" for head in heads])
        train_on_shards(first_stage, shards, schedule.learning_rate, "screen", job, temperature)
        export(first_stage, job.folder / FIRST_STAGE_FILE, blend)

    tokenizer.save(str(job.folder / TOKENIZER_FILE), pretty=False)
    if has_words := cleaning.cleaner is clean:
        (job.folder / WORDS_FILE).write_text("\n".join(words) + "\n", "utf-8", newline="\n")
    languages = {row.language.split("-")[0] for rows in labelled.values() for row in rows}
    return job.manifest(
        "onnx",
        "offensive" in outputs,
        has_words=has_words,
        cleaning=recipe.cleaning,
        reads_context=reads_context and recipe.reads_context,
        sentence_pairs=recipe.sentence_pairs,
        languages=sorted(languages),
    )


def _can_learn(head: Head, labelled: Corpora) -> bool:
    """A user's file may lack offence, and the corpora that a head names."""
    named = (
        rows for name, rows in labelled.items() if head.corpora == "all" or name in head.corpora
    )
    return has_both_classes(getattr(row, head.output) for rows in named for row in rows)


def _vocabulary(
    recipe: DistillationRecipe, student: PackedEncoder, sources: Corpora
) -> tuple[Tokenizer, list[str]]:
    """The student's tokenizer, to which its embeddings are cut, and the speller's English words."""
    tokenizer: Tokenizer = load_tokenizer(recipe.encoder).backend_tokenizer
    tokenizer.no_padding()
    cleaning = CLEANINGS[recipe.cleaning]
    if recipe.vocabulary_size:
        languages = by_language(row for rows in sources.values() for row in rows).values()
        texts = ([cleaning.clean(row.text) for row in rows] for rows in languages)
        kept = useful_tokens(tokenizer, texts, recipe.vocabulary_size)
        tokenizer = with_only(tokenizer, kept)
        keep_embeddings(student.encoder, kept)
    real = (rows for name, rows in sources.items() if name not in OWN)
    words = common_words(row.text for rows in real for row in rows if row.language == "en")
    if (start := onnx_folder(recipe.encoder)) and (start / WORDS_FILE).exists():
        words = list(dict.fromkeys((start / WORDS_FILE).read_text("utf-8").split() + words))
    if "code" in recipe.derived:
        words = with_code_words(words, tokenizer)
        tokenizer = with_code_markers(tokenizer, cleaning.speller(words))
    return tokenizer, words


def _sentence_vectors(
    student: PackedEncoder, blank: Shards, job: Job, texts: Sequence[str]
) -> Table:
    encoder = copy.deepcopy(student)
    setattr(encoder, "head", nn.Identity())  # noqa: B010
    wide = replace(blank, targets=np.empty((0, student.head.in_features), np.float32))
    return predict_logits(
        encoder, wide.of([Row(t, None, None, "train") for t in texts]), job.progress
    )


def _starting_encoder(name: str, heads: Sequence[Head], dropout: float) -> PackedEncoder:
    if not (folder := onnx_folder(name)):
        return PackedEncoder(load_model(name).base_model, len(heads), dropout)
    network = restore_encoder(folder)
    network.head = _copied(network.head, heads)
    network.exit_head = network.exit_head and _copied(network.exit_head, heads)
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
