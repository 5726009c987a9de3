"""Fine-tune one or several Hugging Face encoders."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.torch import load_file

from upstander_classifier.backends.encoder_backend import HEAD_FILE, EncoderNetwork
from upstander_classifier.backends.encoders import Encoders, longest
from upstander_classifier.backends.hugging_face.runtime import prepare_torch
from upstander_classifier.errors import UpstanderError
from upstander_classifier.manifest import TOKENIZER_FILE, WEIGHTS_FILE, Manifest
from upstander_training.data.rows import has_both_classes
from upstander_training.export.onnx_files import export
from upstander_training.metrics import Scores
from upstander_training.networks.packed_encoder import PackedEncoder, set_dropout
from upstander_training.networks.pretrained import load_model, load_tokenizer
from upstander_training.recipes.settings import EncoderRecipe
from upstander_training.trainers.epochs import Epochs, RowBatch
from upstander_training.trainers.frozen_layers import train_only_top_layers
from upstander_training.trainers.job import Job
from upstander_training.trainers.loop import run_loop
from upstander_training.trainers.torch_learner import (
    TorchLearner,
    known_labels_loss,
    mixed_precision,
)

_LINEAR_HEAD_SPEED = 10  # it starts from random weights
_SETTLING_STEPS = 100
_EXPORTABLE = ("bert", "distilbert", "roberta", "xlm-roberta")


def fit(recipe: EncoderRecipe, job: Job) -> Manifest:
    is_multi_task = recipe.head == "multi-task"
    if is_multi_task and not has_both_classes(row.offensive for row in job.rows):
        raise UpstanderError(
            "The multi-task head also learns offence, which this data does not label. "
            "Add a column 'offensive' of 1 and 0, use davidson, or choose another head."
        )
    prepare_torch(None, "auto")
    torch.manual_seed(recipe.seed)
    models = [load_model(name) for name in recipe.encoder]
    tokenizers = [load_tokenizer(name) for name in recipe.encoder]
    network = EncoderNetwork(Encoders(models, tokenizers), recipe)
    for model in models:
        _choose_what_learns(model, recipe)
    _keep_head(network, recipe)
    _train(network, recipe, job)
    is_plain = len(models) == 1 and recipe.head == "linear" and not recipe.normalise_tweets
    can_export = is_plain and tokenizers[0].is_fast and models[0].config.model_type in _EXPORTABLE
    if not (recipe.onnx and can_export):
        network.cpu().write(job.folder)
        return job.manifest("encoder", is_multi_task)
    served = PackedEncoder(models[0].base_model, heads=1)
    served.head.load_state_dict(network.head.tasks[0].state_dict())
    export(served, job.folder / WEIGHTS_FILE)
    tokenizers[0].backend_tokenizer.save(str(job.folder / TOKENIZER_FILE), pretty=False)
    return job.manifest("onnx", max_tokens=min(recipe.max_tokens, network.encoders.token_limit))


def _train(network: EncoderNetwork, recipe: EncoderRecipe, job: Job) -> None:
    def loss(batch: RowBatch) -> torch.Tensor:
        inputs, rows = batch
        labels = [(row.hate if recipe.soft_labels else row.is_hate, row.offensive) for row in rows]
        logits = network(inputs)
        return known_labels_loss(logits, np.array(labels, np.float32)[:, : logits.shape[1]])

    def predict(inputs: Sequence[Any]) -> Scores:
        with mixed_precision():
            return network.eval().predict(inputs)

    head_rate = recipe.learning_rate * (1 if recipe.head == "cnn" else _LINEAR_HEAD_SPEED)
    rates = {network.encoders: recipe.learning_rate, network.head: head_rate}
    chunker = network.encoders.chunker(recipe.max_tokens, recipe.normalise_tweets)
    epochs = Epochs(recipe, job, chunker, length=longest)
    learner = TorchLearner(network, loss, rates, recipe.seed)
    stopping = epochs.early_stopping(predict, _SETTLING_STEPS)
    # A large encoder's checkpoint is gigabytes, and little is left to do after it.
    run_loop(learner, epochs, "model", job, stopping, save_at_end=False)


def _keep_head(network: EncoderNetwork, recipe: EncoderRecipe) -> None:
    """A few hundred rows are too few to learn again what the starting model's head knows."""
    start = Path(recipe.encoder[0])
    if len(recipe.encoder) == 1 and (start / HEAD_FILE).is_file():
        weights, own = load_file(start / HEAD_FILE), network.head.state_dict()
        if weights.keys() == own.keys() and all(own[n].shape == weights[n].shape for n in own):
            network.head.load_state_dict(weights)


def _choose_what_learns(model: Any, recipe: EncoderRecipe) -> None:
    set_dropout(model, recipe.dropout)
    if recipe.train_layers is not None:
        return train_only_top_layers(model, recipe.train_layers)
    model.requires_grad_(False)
    model.base_model.requires_grad_(True)
    # Most words are never seen in training, and these are much of the optimiser's work.
    model.get_input_embeddings().requires_grad_(False)
