"""Teach a model folder a user's rows, while our own rows hold it to its old scores.

Its scores keep their scale, so its calibration, thresholds, gates and early exit stay valid.
"""

import math
import random
import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor, nn

from upstander_classifier.backends.onnx_network import OnnxNetwork, sigmoid
from upstander_classifier.manifest import (
    FIRST_STAGE_FILE,
    TOKENIZER_FILE,
    WEIGHTS_FILE,
    WORDS_FILE,
    Calibration,
    Manifest,
)
from upstander_classifier.request import ScoreRequest
from upstander_classifier.text.chunking import Chunker
from upstander_classifier.text.cleaning import CLEANINGS
from upstander_training.augment.generate import frame_rows
from upstander_training.augment.own_text import KINDS, fill_slots, random_words, written_lines
from upstander_training.calibration.heads import calibrate_head
from upstander_training.calibration.scaling import logits_of
from upstander_training.data.overlap import HeldOut
from upstander_training.data.rows import Row
from upstander_training.data.sampling import draw_epoch
from upstander_training.data.training_data import TrainingData
from upstander_training.export.onnx_files import export
from upstander_training.export.quantise import WEIGHT_RANGE
from upstander_training.model_folders import read_words
from upstander_training.networks.batches import Packing
from upstander_training.networks.packed_encoder import PackedEncoder, set_dropout
from upstander_training.networks.restore import restore_encoder, restore_first_stage
from upstander_training.recipes.settings import ReplayRecipe
from upstander_training.trainers.frozen_layers import train_only_top_layers
from upstander_training.trainers.job import Job
from upstander_training.trainers.shards import Shards, Table, train_on_shards
from upstander_training.trainers.tuning import in_epochs, mix_back, starting_folder

_DOUBT = 0.5
_DRIFT_ROWS = 2000
_DRIFT_MARGIN = 0.1  # for hate, in logits; chat near the threshold can rise more than random words
_HIGHEST = np.arange(90, 100) / 100  # quantiles


def fit(recipe: ReplayRecipe, job: Job) -> Manifest:
    start = starting_folder(recipe.encoder)
    started = Manifest.read(start)
    new = new_rows(recipe, job.data)
    replayed = replayed_rows(recipe, len(new), job.data.held_out)
    if not started.reads_context:
        new = [row._replace(context=None) for row in new]
        replayed = [row for row in replayed if not row.context]
    job.progress.print(f"Learning {len(new):,} rows, with repeats, and {len(replayed):,} of ours")
    shards = _labelled_shards(new + replayed, start, recipe)
    network = restore_encoder(start)
    set_dropout(network, 0)
    train_only_top_layers(network.encoder, recipe.train_layers)
    old_at_exit, old = _scores(start / WEIGHTS_FILE, shards)
    targets = np.where(np.isnan(shards.targets), old, shards.targets)
    learner: nn.Module = network
    if network.exit_head:
        learner = _WithExit(network)
        targets = np.hstack([targets, exit_targets(shards.targets, old_at_exit)])
    train_on_shards(learner, replace(shards, targets=targets), recipe.learning_rate, "model", job)
    mix_back(network, restore_encoder(start), recipe.start_share)
    round_at_random(network.encoder, recipe.seed)
    export(network, job.folder / WEIGHTS_FILE)
    unrelated = shards.of(random_words(read_words(start), _DRIFT_ROWS, random.Random(recipe.seed)))
    undone = {"model": _undo_drift(start, job.folder, WEIGHTS_FILE, unrelated, _DRIFT_MARGIN)}
    if started.gates:
        first_stage, schedule = restore_first_stage(start), recipe.first_stage
        # No label teaches it to clear more: the full model decides.
        targets = np.fmax(shards.targets, _scores(start / FIRST_STAGE_FILE, shards)[1])
        epochs = in_epochs(replace(shards, targets=targets), schedule)
        train_on_shards(first_stage, epochs, schedule.learning_rate, "first-stage", job)
        mix_back(first_stage, restore_first_stage(start), recipe.start_share)
        export(first_stage, job.folder / FIRST_STAGE_FILE)
        undone["first_stage"] = _undo_drift(start, job.folder, FIRST_STAGE_FILE, unrelated)
    for name in [TOKENIZER_FILE, WORDS_FILE] if started.has_words else [TOKENIZER_FILE]:
        shutil.copyfile(start / name, job.folder / name)
    provenance = {"started_from": started.id, "drift_undone": undone}
    return started.model_copy(update={"provenance": provenance})


def _undo_drift(
    start: Path, tuned: Path, file: str, unrelated: Shards, margin: float = 0
) -> dict[str, float]:
    """Tuning raises the scores of unrelated chat too, and of random words by about as much.

    Return how far each output was lowered, in logits.
    """
    before, after = (_scores(each / file, unrelated)[1] for each in (start, tuned))
    rises = drift(before, after)
    rises[0] += margin
    calibrate_head(tuned / file, [Calibration(shift=-rise) for rise in rises])
    outputs = Manifest.read(start).outputs
    return {output: round(rise, 4) for output, rise in zip(outputs, rises, strict=True)}


def drift(before: Table, after: Table) -> list[float]:
    """How far each output's highest scores have risen, in logits. Only those can become flags."""
    old, new = (logits_of(np.nanquantile(each, _HIGHEST, axis=0)) for each in (before, after))
    return [max(0.0, float(rise)) for rise in (new - old).mean(axis=0)]


class _WithExit(nn.Module):
    """The last layer's logits, then the exit's, so that each has targets of its own."""

    def __init__(self, network: PackedEncoder) -> None:
        super().__init__()
        self.network = network

    def forward(self, input_ids: Tensor, packing: Packing) -> Tensor:
        logits, at_exit, _ = self.network.outputs(input_ids, packing)
        assert at_exit is not None
        return torch.cat([logits, at_exit], 1)


def exit_targets(labels: Table, old: Table) -> Table:
    """Where it disagrees with a label, the exit learns to doubt, and so to pass the text on."""
    disagrees = ~np.isnan(labels) & ((labels >= _DOUBT) != (old >= _DOUBT))
    return np.where(disagrees, np.float32(_DOUBT), old)


def new_rows(recipe: ReplayRecipe, data: TrainingData) -> list[Row]:
    """The rows of every epoch. The more there are, the fewer epochs they get."""
    count = sum(map(len, data.train.values()))
    count = min(count, recipe.max_rows or count)
    epochs = min(recipe.epochs, max(1, round(recipe.enough_rows / count)))
    return [
        row
        for epoch in range(epochs)
        for _, row in draw_epoch(
            data.train, recipe.corpora, recipe.hate_share, count, recipe.seed, epoch
        )
    ]


def replayed_rows(recipe: ReplayRecipe, new: int, held_out: HeldOut) -> list[Row]:
    """Our own rows without their labels. A long run gets more, to keep their share."""
    rng, scale = random.Random(recipe.seed), max(1, new / recipe.enough_rows)
    lines = [fill_slots(line, rng) for kind in KINDS for line in written_lines(kind, "train")]
    lines = [line for line in lines if line not in held_out]
    rows: list[Row] = []
    for kind, count in recipe.replay.items():
        wanted = math.ceil(count * scale)
        if kind == "written":
            texts = rng.sample(lines * math.ceil(wanted / len(lines)), wanted)
            rows += [Row(text, None, None, "train") for text in texts]
        else:
            rows += frame_rows({kind: wanted}, [], lines, held_out, rng)[kind]
    return [row._replace(hate=None, offensive=None) for row in rows]


def _labelled_shards(rows: Sequence[Row], start: Path, recipe: ReplayRecipe) -> Shards:
    """Texts are read as the starting model reads them. Targets are NaN where there is no label."""
    started = Manifest.read(start)
    labels = np.array([(row.hate, row.offensive) for row in rows], np.float32)
    return Shards(
        texts=[row.text for row in rows],
        targets=labels[:, : len(started.outputs)],
        order=np.random.default_rng(recipe.seed).permutation(len(rows)),
        chunker=Chunker(Tokenizer.from_file(str(start / TOKENIZER_FILE)), started.max_tokens),
        speller=CLEANINGS[started.cleaning].speller(read_words(start)),
        max_tokens=started.max_tokens,
        batch_tokens=recipe.batch_tokens,
        seed=recipe.seed,
        noise_share=recipe.noise_share,
        contexts=[row.context for row in rows],
        cleaning=CLEANINGS[started.cleaning],
    )


def _scores(weights: Path, shards: Shards) -> tuple[Table, Table]:
    """One network's own scores at any exit and at its end. A served score mixes in more."""
    requests = [
        ScoreRequest(shards.clean(text), context and shards.clean(context))
        for text, context in zip(shards.texts, shards.contexts, strict=True)
    ]
    chunked = shards.chunker.split_replies(requests)
    firsts = [chunks[0].input if chunks else None for chunks in chunked]
    inputs = list(dict.fromkeys(filter(None, firsts)))
    found = sigmoid(np.array(OnnxNetwork(weights, torch.get_num_threads()).logits(inputs)))
    known = dict(zip(inputs, found.swapaxes(0, 1), strict=True))
    unknown = np.full((2, shards.targets.shape[1]), np.nan)
    scores = np.array([known[ids] if ids else unknown for ids in firsts], np.float32)
    return scores[:, 0], scores[:, 1]


@torch.no_grad()
def round_at_random(network: nn.Module, seed: int) -> None:
    """Round each trained matrix to the steps of export, so that it is right on average.

    Restored weights sit on those steps, and a short run moves most by less than half of one.
    Rounding to the nearest would put them back.
    """
    generator = torch.Generator().manual_seed(seed)
    for module in network.modules():
        if isinstance(module, nn.Linear) and (weight := module.weight).requires_grad:
            step = weight.abs().amax(dim=1, keepdim=True).clamp(min=1e-12) / WEIGHT_RANGE
            steps = (weight / step + torch.rand(weight.shape, generator=generator)).floor()
            weight.copy_(steps.clamp(-WEIGHT_RANGE, WEIGHT_RANGE) * step)
