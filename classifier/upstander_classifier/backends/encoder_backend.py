"""Encoders under a linear, convolutional or multi-task head. Needs the `torch` extra."""

from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from upstander_classifier.backends.backend import Backend, LoadOptions, Probabilities
from upstander_classifier.backends.designs import EncoderDesign
from upstander_classifier.backends.encoders import EncoderIds, Encoders, longest, mean_of_tokens
from upstander_classifier.backends.hugging_face.runtime import in_batches, prepare_torch
from upstander_classifier.manifest import Manifest

HEAD_FILE = "head.safetensors"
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

    def forward(self, inputs: Sequence[EncoderIds]) -> Tensor:
        logits: Tensor = self.head(self.encoders(inputs))
        return logits

    def predict(self, inputs: Sequence[EncoderIds]) -> Probabilities:
        device = next(self.parameters()).device.type
        return in_batches(lambda batch: self(batch).double().sigmoid(), inputs, longest, device)

    def write(self, folder: Path) -> None:
        self.encoders.write(folder)
        save_file(self.head.state_dict(), folder / HEAD_FILE)
        EncoderDesign.write(self._design, folder)


class EncoderBackend(Backend[EncoderIds]):
    def __init__(self, folder: Path, device: str) -> None:
        design = EncoderDesign.read(folder)
        self._network = EncoderNetwork(Encoders.read(folder), design)
        self._network.head.load_state_dict(load_file(folder / HEAD_FILE))
        self._network.to(device).eval()
        self.chunker = self._network.encoders.chunker(design.max_tokens, design.normalise_tweets)

    def predict(self, inputs: Sequence[EncoderIds]) -> Probabilities:
        return self._network.predict(inputs)


def load(folder: Path, manifest: Manifest, options: LoadOptions) -> Backend[EncoderIds]:
    return EncoderBackend(folder, prepare_torch(options.threads, options.device))
