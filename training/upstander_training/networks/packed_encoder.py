"""A pretrained encoder, mean pooling and a linear layer of heads.

Its additions are named in the encoder's config, so that a model folder keeps them.
"""

from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from transformers.activations import ACT2FN

from upstander_classifier.errors import UpstanderError
from upstander_training.networks.batches import Packing

SEPARATOR_KEY = "context_separator"  # the token after which the text replied to follows
WORD_HEAD_KEY = "has_word_head"
EXIT_KEY = "exit_layer"  # how many layers the early exit reads
_WORD_HEAD_WIDTH = 96
_EXIT_WIDTH = 128
_UNSEEN = -10_000.0  # added to the attention between two texts of a row


class Outputs(NamedTuple):
    logits: Tensor
    exit_logits: Tensor | None
    features: Tensor  # each token's input to the word head


class PackedEncoder(nn.Module):
    def __init__(self, encoder: Any, heads: int, dropout: float = 0.0) -> None:
        """`encoder` is a Hugging Face model without a head."""
        super().__init__()
        self.encoder = encoder
        set_dropout(encoder, dropout)
        self.encoder.pooler = None
        if not torch.cuda.is_available():
            # On a CPU, the fused kernel takes as long as all the rest of a training step.
            encoder.set_attn_implementation("eager")
        self.head = nn.Linear(self.encoder.config.hidden_size, heads)
        self.word_head: nn.Module | None = None
        if getattr(encoder.config, WORD_HEAD_KEY, False):
            self.add_word_head()
        self.exit_mix: nn.Linear | None = None
        self.exit_head: nn.Linear | None = None
        if layer := getattr(encoder.config, EXIT_KEY, None):
            self.add_exit(layer)
        if (separator := getattr(encoder.config, SEPARATOR_KEY, None)) is not None:
            self.read_context(separator)

    def add_exit(self, layer: int) -> None:
        """A second set of heads after `layer` layers, at which a clear text can stop."""
        config = self.encoder.config
        if not 0 < layer < config.num_hidden_layers:
            raise UpstanderError(
                f"The exit must follow one of the layers 1 to {config.num_hidden_layers - 1}, "
                f"not {layer}."
            )
        setattr(config, EXIT_KEY, layer)
        device = self.head.weight.device
        self.exit_mix = nn.Linear(config.hidden_size, _EXIT_WIDTH, device=device)
        self.exit_head = nn.Linear(_EXIT_WIDTH, self.head.out_features, device=device)

    def remove_exit(self) -> None:
        setattr(self.encoder.config, EXIT_KEY, None)
        self.exit_mix = self.exit_head = None

    def use_quick_gelu(self) -> None:
        """It is served faster than GELU, and is so like it that a little training mends the gap."""
        if self.encoder.config.model_type == "bert" and self.encoder.config.hidden_act == "gelu":
            self.encoder.config.hidden_act = "quick_gelu"
            for layer in self.encoder.encoder.layer:
                layer.intermediate.intermediate_act_fn = ACT2FN["quick_gelu"]

    def read_context(self, separator: int) -> None:
        """Tokens after `separator` get the second token type, and are left out of the mean."""
        config, embeddings = self.encoder.config, self.encoder.embeddings
        setattr(config, SEPARATOR_KEY, separator)
        if getattr(config, "type_vocab_size", None) == 1:  # RoBERTa and XLM-R
            both = embeddings.token_type_embeddings.weight.detach().repeat(2, 1)
            embeddings.token_type_embeddings = nn.Embedding.from_pretrained(both, freeze=False)
            config.type_vocab_size = 2

    def add_word_head(self) -> nn.Module:
        """It weighs each token for hate and offence, from its states in several layers."""
        config = self.encoder.config
        setattr(config, WORD_HEAD_KEY, True)
        width = config.hidden_size * len(self.word_layers())
        self.word_head = nn.Sequential(
            nn.Linear(width, _WORD_HEAD_WIDTH), nn.ReLU(), nn.Linear(_WORD_HEAD_WIDTH, 2)
        )
        return self.word_head

    def word_layers(self) -> list[int]:
        # The last layer gives all tokens nearly the same state, so earlier ones are read too.
        return sorted({self.encoder.config.num_hidden_layers * n // 4 for n in (1, 2, 3, 4)})

    def first_position(self) -> int:
        """RoBERTa counts positions from after its padding id."""
        return int(getattr(self.encoder.embeddings, "padding_idx", -1)) + 1

    def word_embeddings(self) -> Tensor:
        weights: Tensor = self.encoder.get_input_embeddings().weight
        return weights.detach()

    def forward(self, input_ids: Tensor, packing: Packing | None = None) -> Tensor:
        """Return each text's logits. Without `packing`, a row is one text with no padding."""
        return self.outputs(input_ids, packing).logits

    def logits_and_features(
        self, input_ids: Tensor, packing: Packing | None = None
    ) -> tuple[Tensor, Tensor]:
        """Each text's logits, and each token's input to the word head."""
        logits, _, features = self.outputs(input_ids, packing)
        return logits, features

    def outputs(self, input_ids: Tensor, packing: Packing | None = None) -> Outputs:
        """All that one pass gives."""
        inputs: dict[str, Any] = {"output_hidden_states": True}
        separator = getattr(self.encoder.config, SEPARATOR_KEY, None)
        in_context = None if separator is None else _after(input_ids == separator, packing)
        if in_context is not None:
            inputs["token_type_ids"] = in_context.long()
        if packing is not None:
            positions = packing.positions + self.first_position()
            same_text = packing.texts[:, None, :, None] == packing.texts[:, None, None, :]
            hidden = torch.where(same_text, 0, _UNSEEN)
            inputs |= {"attention_mask": hidden, "position_ids": positions}
        result = self.encoder(input_ids, **inputs)
        pooled = _mean_of_own_tokens(result.last_hidden_state, in_context, packing)
        features = torch.cat([result.hidden_states[at] for at in self.word_layers()], dim=-1)
        with torch.autocast(pooled.device.type, enabled=False):
            exit_logits = None
            if self.exit_mix and self.exit_head:
                states = result.hidden_states[getattr(self.encoder.config, EXIT_KEY)]
                early = _mean_of_own_tokens(states, in_context, packing)
                exit_logits = self.exit_head(self.exit_mix(early.float()).relu())
            return Outputs(self.head(pooled.float()), exit_logits, features)


def _after(is_separator: Tensor, packing: Packing | None) -> Tensor:
    """Whether each token comes after a separator of its own text."""
    before = is_separator.long().cumsum(dim=1) - is_separator.long()
    if packing is None:
        return before > 0
    starts = torch.arange(before.shape[1], device=before.device) - packing.positions
    return before > before.gather(1, starts)


def _mean_of_own_tokens(
    states: Tensor, in_context: Tensor | None, packing: Packing | None
) -> Tensor:
    if packing is not None:
        if in_context is not None:
            packing = packing._replace(texts=packing.texts.masked_fill(in_context, packing.size))
        return packing.pool(states, "mean")
    if in_context is None:
        return states.mean(dim=1)
    own = (~in_context)[..., None].float()
    return (states * own).sum(dim=1) / own.sum(dim=1)


def set_dropout(network: nn.Module, dropout: float) -> None:
    for module in network.modules():
        if isinstance(module, nn.Dropout):
            module.p = dropout
