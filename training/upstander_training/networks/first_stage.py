"""The first stage: a small convolutional network over the full model's tokens."""

import torch
from torch import Tensor, nn
from torch.nn.functional import pad

from upstander_training.networks.batches import Packing

_EMBEDDING = 96
_WIDTH = 160


class FirstStage(nn.Module):
    def __init__(self, embeddings: Tensor, heads: int) -> None:
        """Start from an encoder's word embeddings, so that rare words sit near their kin."""
        super().__init__()
        centred = embeddings - embeddings.mean(dim=0)
        axes = torch.linalg.eigh(centred.T @ centred).eigenvectors[:, -_EMBEDDING:]
        reduced = centred @ axes
        self.words = nn.Embedding.from_pretrained(0.5 * reduced / reduced.std(), freeze=False)
        self.near = nn.Linear(3 * reduced.shape[1], _WIDTH)
        self.far = nn.Linear(3 * _WIDTH, _WIDTH)
        self.mix = nn.Linear(2 * _WIDTH, _WIDTH)
        self.head = nn.Linear(_WIDTH, heads)

    def forward(self, input_ids: Tensor, packing: Packing | None = None) -> Tensor:
        """Without `packing`, a row is one text, and negative ids after it are padding."""
        is_real = (input_ids >= 0)[..., None].float()
        words = self.words(input_ids.clamp(min=0)) * is_real
        near = self.near(_with_neighbours(words, packing)).relu() * is_real
        states = near + self.far(_with_neighbours(near, packing)).relu()
        # A maximum, which friendly words cannot dilute as they would a sum.
        if packing is None:
            states = states * is_real
            pooled = [states.amax(dim=1), states.sum(dim=1) / is_real.sum(dim=1)]
        else:
            pooled = [packing.pool(states, "amax"), packing.pool(states, "mean")]
        logits: Tensor = self.head(self.mix(torch.cat(pooled, dim=-1)).relu())
        return logits


def _with_neighbours(states: Tensor, packing: Packing | None) -> Tensor:
    before, after = states[:, :-1], states[:, 1:]
    if packing is not None:
        same_text = (packing.texts[:, :-1] == packing.texts[:, 1:])[..., None]
        before, after = before * same_text, after * same_text
    return torch.cat([pad(before, (0, 0, 1, 0)), states, pad(after, (0, 0, 0, 1))], dim=-1)
