"""A pretrained encoder, mean pooling and a linear layer of heads."""

from typing import Any

import torch
from torch import Tensor, nn

from upstander_training.networks.batches import Packing


class PackedEncoder(nn.Module):
    def __init__(self, encoder: Any, heads: int, dropout: float = 0.0) -> None:
        """`encoder` is a Hugging Face model without a head."""
        super().__init__()
        self.encoder = encoder
        set_dropout(encoder, dropout)
        self.encoder.pooler = None
        self.head = nn.Linear(self.encoder.config.hidden_size, heads)

    def word_embeddings(self) -> Tensor:
        weights: Tensor = self.encoder.get_input_embeddings().weight
        return weights.detach()

    def forward(self, input_ids: Tensor, packing: Packing | None = None) -> Tensor:
        """Return each text's logits. Without `packing`, a row is one text with no padding."""
        if packing is None:
            pooled = self.encoder(input_ids).last_hidden_state.mean(dim=1)
        else:
            # RoBERTa counts positions from after its padding id.
            first = getattr(self.encoder.embeddings, "padding_idx", -1) + 1
            same_text = packing.texts[:, None, :, None] == packing.texts[:, None, None, :]
            states = self.encoder(
                input_ids, attention_mask=same_text, position_ids=packing.positions + first
            ).last_hidden_state
            pooled = packing.pool(states, "mean")
        with torch.autocast(pooled.device.type, enabled=False):
            logits: Tensor = self.head(pooled.float())
        return logits


def set_dropout(network: nn.Module, dropout: float) -> None:
    for module in network.modules():
        if isinstance(module, nn.Dropout):
            module.p = dropout
