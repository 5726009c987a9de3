"""Fine-tune one or several Hugging Face encoders."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn
from torch.nn.functional import binary_cross_entropy_with_logits
from transformers import AutoModelForSequenceClassification, AutoTokenizer
from transformers.utils import logging

from upstander_classifier.backends.encoder_backend import EncoderNetwork
from upstander_classifier.backends.encoders import Encoders
from upstander_classifier.backends.hugging_face.files import read_tokenizer
from upstander_classifier.errors import UpstanderError
from upstander_training.finetune import best_device, mixed_precision
from upstander_training.rows import Row
from upstander_training.toolkit.epochs import run_epochs
from upstander_training.toolkit.job import Job
from upstander_training.toolkit.recipes import EncoderRecipe

_WARM_UP_SHARE = 0.1
_LINEAR_HEAD_SPEED = 10  # it starts from nothing


def fit(recipe: EncoderRecipe, job: Job) -> None:
    offences = {row.offensive >= 0.5 for row in job.train if row.offensive is not None}
    if recipe.head == "multi-task" and len(offences) < 2:
        raise UpstanderError(
            "The multi-task head also learns offence, which this data does not label. "
            "Add a column 'offensive' of 1 and 0, use davidson, or choose another head."
        )
    torch.manual_seed(recipe.seed)
    network = EncoderNetwork(pretrained(recipe.encoder), recipe)
    for model in network.encoders.models:
        _choose_what_learns(model, recipe)
    chunker = network.encoders.chunker(recipe.max_tokens, recipe.normalise_tweets)
    run_epochs(_Learner(network, recipe), chunker, recipe, job)
    network.cpu().write(job.folder)


def pretrained(names: Sequence[str]) -> Encoders:
    """Each name is on the Hugging Face Hub, a folder in its format, or a model folder of ours."""
    logging.set_verbosity_error()  # it would report the unused head as untrained
    logging.disable_progress_bar()
    models, tokenizers = [], []
    for name in names:
        source: Any = str(own) if (own := Path(name) / "encoder-1").is_dir() else name
        try:
            model = AutoModelForSequenceClassification.from_pretrained(
                source, dtype=torch.float32, trust_remote_code=False
            )
            AutoTokenizer.from_pretrained(source, trust_remote_code=False)  # downloads its files
            tokenizers.append(read_tokenizer(source))
        except (OSError, ValueError) as error:
            raise UpstanderError(
                f"Cannot load the encoder '{name}': {str(error).splitlines()[0]} "
                "To use a copy, add --set encoder=FOLDER."
            ) from error
        models.append(model)
    return Encoders(models, tokenizers)


def _choose_what_learns(model: Any, recipe: EncoderRecipe) -> None:
    for module in model.modules():
        if isinstance(module, nn.Dropout):
            module.p = recipe.dropout
    model.requires_grad_(False)
    if recipe.train_layers is None:
        model.base_model.requires_grad_(True)
        # Most words are never seen in training, and these are much of the optimiser's work.
        model.get_input_embeddings().requires_grad_(False)
        return
    depth = model.config.num_hidden_layers
    stacks = [m for m in model.modules() if isinstance(m, nn.ModuleList) and len(m) == depth]
    if not stacks:
        raise UpstanderError(f"{model.name_or_path} shares its layers. Remove train_layers.")
    stacks[0][-recipe.train_layers :].requires_grad_(True)


class _Learner:
    pads_to_longest = True
    settling_steps = 100

    def __init__(self, network: EncoderNetwork, recipe: EncoderRecipe) -> None:
        self._device = best_device()
        self._network, self._recipe = network.to(self._device), recipe
        self._speeds = [1, 1 if recipe.head == "cnn" else _LINEAR_HEAD_SPEED]
        groups = [
            {"params": [each for each in part.parameters() if each.requires_grad]}
            for part in (network.encoders, network.head)
        ]
        self._optimiser = torch.optim.AdamW(groups, fused=True)
        # A GPU without bfloat16 takes float16, whose small gradients must be scaled up.
        self._is_half = self._device.type == "cuda" and not torch.cuda.is_bf16_supported(False)
        self._scaler = torch.GradScaler(self._device.type, enabled=self._is_half)

    def _precision(self) -> torch.autocast:
        half = self._is_half
        return torch.autocast("cuda", torch.float16) if half else mixed_precision(self._device)

    def learn(self, ids: list[list[int]], rows: list[Row], step: int, steps: int) -> None:
        torch.manual_seed(self._recipe.seed * steps + step)  # so that a resumed run drops the same
        share = (step + 0.5) / steps
        rate = min(share / _WARM_UP_SHARE, (1 - share) / (1 - _WARM_UP_SHARE))
        for group, speed in zip(self._optimiser.param_groups, self._speeds, strict=True):
            group["lr"] = self._recipe.learning_rate * rate * speed
        with self._precision():
            logits = self._network.train()(ids)
        soft = self._recipe.soft_labels
        labels = np.array([(r.hate if soft else r.is_hate, r.offensive) for r in rows], np.float32)
        wanted = torch.from_numpy(labels[:, : logits.shape[1]]).to(self._device)
        loss = binary_cross_entropy_with_logits(logits, wanted.nan_to_num(), ~wanted.isnan())
        self._scaler.scale(loss).backward()
        self._scaler.unscale_(self._optimiser)
        nn.utils.clip_grad_norm_(self._network.parameters(), 1.0)
        self._scaler.step(self._optimiser)
        self._scaler.update()
        self._optimiser.zero_grad()

    def predict(self, rows: Sequence[Any]) -> NDArray[np.float64]:
        with self._precision():
            return self._network.eval().predict(rows)

    def save(self, path: Path) -> None:
        learnt = {n: each for n, each in self._network.named_parameters() if each.requires_grad}
        torch.save([learnt, self._optimiser.state_dict(), self._scaler.state_dict()], path)

    def restore(self, path: Path) -> None:
        learnt, moments, scale = torch.load(path, map_location="cpu", weights_only=True)
        self._network.load_state_dict(learnt, strict=False)
        self._optimiser.load_state_dict(moments)
        self._scaler.load_state_dict(scale)
