"""The network: a pretrained encoder, mean pooling and a linear layer of heads."""

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

from upstander_classifier.errors import UpstanderError
from upstander_training.batches import Packing


def load_tokenizer(encoder: str) -> Tokenizer:
    try:
        tokenizer: Tokenizer = AutoTokenizer.from_pretrained(encoder).backend_tokenizer
    except (OSError, ValueError) as error:
        raise UpstanderError(f"Cannot load the encoder '{encoder}': {error}") from error
    return tokenizer


class Network(nn.Module):
    def __init__(self, encoder: str, heads: int, dropout: float = 0.0) -> None:
        super().__init__()
        try:
            self.encoder = AutoModel.from_pretrained(encoder, dtype=torch.float32)
        except (OSError, ValueError) as error:
            raise UpstanderError(f"Cannot load the encoder '{encoder}': {error}") from error
        for module in self.encoder.modules():
            if isinstance(module, nn.Dropout):
                module.p = dropout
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
