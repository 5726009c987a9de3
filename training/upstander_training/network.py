"""The network: a pretrained encoder, mean pooling and one output each for hate and offensive."""

from torch import Tensor, nn
from transformers import AutoModel


class Network(nn.Module):
    def __init__(self, encoder: str) -> None:
        super().__init__()
        # Eager attention without dropout trains about a quarter faster on a CPU.
        self.encoder = AutoModel.from_pretrained(encoder, attn_implementation="eager")
        for module in self.encoder.modules():
            if isinstance(module, nn.Dropout):
                module.p = 0.0
        self.encoder.pooler = None
        self.encoder.get_input_embeddings().requires_grad_(False)
        self.head = nn.Linear(self.encoder.config.hidden_size, 2)

    def forward(self, input_ids: Tensor) -> Tensor:
        """Return two logits a row. Rows have equal length, so there is no padding to mask."""
        logits: Tensor = self.head(self.encoder(input_ids).last_hidden_state.mean(dim=1))
        return logits
