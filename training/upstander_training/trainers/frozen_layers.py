"""Fine-tune only the top of an encoder."""

from typing import Any

from torch import nn

from upstander_classifier.errors import UpstanderError


def train_only_top_layers(model: Any, count: int) -> None:
    """`model` is a Hugging Face encoder. Each architecture has its own name for the layers."""
    depth = model.config.num_hidden_layers
    stacks = [m for m in model.modules() if isinstance(m, nn.ModuleList) and len(m) == depth]
    if not stacks:
        raise UpstanderError(f"{model.name_or_path} shares its layers. Remove train_layers.")
    model.requires_grad_(False)
    stacks[0][-count:].requires_grad_(True)
