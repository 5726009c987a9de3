"""Encoders under a linear, convolutional or multi-task head. Needs the `torch` extra."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from upstander_classifier.backends.backend import Backend, Device
from upstander_classifier.backends.designs import EncoderDesign
from upstander_classifier.backends.encoders import Encoders, mean_of_tokens
from upstander_classifier.backends.hugging_face.torch_backend import (
    BATCH_TOKENS,
    choose_device,
    group_by_padded_size,
)
from upstander_classifier.text.chunking import BaseChunker

Rows = Sequence[Sequence[int]]

_HEAD_FILE = "head.safetensors"
_HEAD_WIDTH = 128


class _LastLayer(nn.Module):
    def forward(self, layers: Sequence[Tensor], mask: Tensor) -> Tensor:
        return mean_of_tokens(layers[-1], mask)


class _ConvolveLayers(nn.Module):
    """A convolution over three tokens of every layer at once, then the strongest response."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.convolution = nn.Conv1d(channels, _HEAD_WIDTH, 3, padding=1)

    def forward(self, layers: Sequence[Tensor], mask: Tensor) -> Tensor:
        states = (torch.cat(list(layers), 2) * mask[..., None]).transpose(1, 2)
        responses: Tensor = self.convolution(states).relu() * mask[:, None]
        return responses.amax(2).float()


class _Head(nn.Module):
    def __init__(self, encoders: Encoders, design: EncoderDesign) -> None:
        super().__init__()
        configs = [model.config for model in encoders.models]
        is_cnn = design.head == "cnn"
        self.pools = nn.ModuleList(
            _ConvolveLayers((c.num_hidden_layers + 1) * c.hidden_size) if is_cnn else _LastLayer()
            for c in configs
        )
        widths = [_HEAD_WIDTH if is_cnn else config.hidden_size for config in configs]
        self._averages = design.combine == "average"
        width = min(widths) if self._averages else sum(widths)
        self.resizes = nn.ModuleList(
            nn.Linear(own, width) if self._averages and own != width else nn.Identity()
            for own in widths
        )
        self.tasks = nn.ModuleList(
            [_task(width), _task(width)] if design.head == "multi-task" else [nn.Linear(width, 1)]
        )

    def forward(self, encoded: list[tuple[tuple[Tensor, ...], Tensor]]) -> Tensor:
        parts = zip(self.pools, self.resizes, encoded, strict=True)
        pooled = [resize(pool(*states)).float() for pool, resize, states in parts]
        joined = torch.stack(pooled).mean(0) if self._averages else torch.cat(pooled, 1)
        with torch.autocast(joined.device.type, enabled=False):
            return torch.cat([task(joined) for task in self.tasks], 1)


def _task(width: int) -> nn.Module:
    return nn.Sequential(nn.Linear(width, _HEAD_WIDTH), nn.GELU(), nn.Linear(_HEAD_WIDTH, 1))


class EncoderNetwork(nn.Module):
    def __init__(self, encoders: Encoders, design: EncoderDesign) -> None:
        super().__init__()
        self.encoders, self.head, self._design = encoders, _Head(encoders, design), design

    def forward(self, rows: Rows) -> Tensor:
        logits: Tensor = self.head(self.encoders(rows))
        return logits

    def predict(self, rows: Rows) -> NDArray[np.float64]:
        device = next(self.parameters()).device.type
        return in_batches(lambda batch: self(batch).double().sigmoid(), rows, device)

    def write(self, folder: Path) -> None:
        self.encoders.write(folder)
        save_file(self.head.state_dict(), folder / _HEAD_FILE)
        EncoderDesign.write(self._design, folder)


@torch.no_grad()
def in_batches(compute: Callable[[Rows], Tensor], rows: Rows, device: str) -> NDArray[np.float64]:
    """Return one line of results for each row."""
    if not rows:
        return np.empty((0, 1))
    groups = list(group_by_padded_size(rows, BATCH_TOKENS[device]))
    found = torch.cat([compute([rows[at] for at in group]) for group in groups])
    return np.asarray(found.cpu().double().numpy()[np.argsort(np.concatenate(groups))])


def prepare_torch(threads: int | None, device: Device) -> str:
    """Return the device to use."""
    if threads:
        torch.set_num_threads(threads)
    return choose_device(device)


def load(folder: Path, threads: int | None, device: Device) -> tuple[BaseChunker, Backend]:
    chosen, design = prepare_torch(threads, device), EncoderDesign.read(folder)
    network = EncoderNetwork(Encoders.read(folder), design)
    network.head.load_state_dict(load_file(folder / _HEAD_FILE))
    chunker = network.encoders.chunker(design.max_tokens, design.normalise_tweets)
    return chunker, network.to(chosen).eval()
