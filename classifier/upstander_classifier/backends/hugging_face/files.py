"""Read a Hugging Face folder without running its code, unpickling or using the network."""

from pathlib import Path
from typing import Any

import torch
from transformers import (
    AutoConfig,
    AutoModelForSequenceClassification,
    AutoTokenizer,
    BertweetTokenizer,
)
from transformers.utils import logging

from upstander_classifier.errors import UpstanderError

_SAFELY: dict[str, Any] = {"local_files_only": True, "trust_remote_code": False}
# With these a config can name a pickle as the weights, or have kernels downloaded.
_REFUSED_SETTINGS = ("transformers_weights", "quantization_config")


def read_model(folder: Path) -> Any:
    if not any(folder.glob("model*.safetensors")):
        raise UpstanderError(
            f"{folder} has no model.safetensors. Other weights are pickles, which can run code. "
            "If you trust them, load them with transformers and call save_pretrained."
        )
    logging.disable_progress_bar()
    config = AutoConfig.from_pretrained(folder, **_SAFELY)
    for name in _REFUSED_SETTINGS:
        if getattr(config, name, None):
            raise UpstanderError(f"{folder / 'config.json'} sets {name}, which is not supported.")

    def read(attention: str) -> Any:
        return AutoModelForSequenceClassification.from_pretrained(
            folder,
            use_safetensors=True,
            dtype=torch.float32,
            attn_implementation=attention,  # always named, since the config's may be a download
            output_loading_info=True,
            **_SAFELY,
        )

    try:
        model, report = read("sdpa")
    except ValueError:  # the architecture has no fused attention
        model, report = read("eager")
    if missing := sorted(report["missing_keys"]):  # transformers would fill them at random
        raise UpstanderError(
            f"{folder} is not fine-tuned for classification: it has no weights for {missing[0]}."
        )
    return model.eval()


def read_tokenizer(folder: Path) -> Any:
    tokenizer: Any = AutoTokenizer.from_pretrained(folder, **_SAFELY)
    if len(tokenizer) <= len(tokenizer.all_special_ids):  # transformers makes up an empty one
        raise UpstanderError(f"{folder} has no tokenizer files. Save the tokenizer there too.")
    if isinstance(tokenizer, BertweetTokenizer):
        tokenizer.normalization = True  # as in its pre-training
        # transformers 5 saves merges without their counts, then takes each one's second half
        # for the count when it loads them, and so cuts every word into letters.
        merges = Path(tokenizer.merges_file).read_text("utf-8").split("\n")
        ranks: Any = {tuple(merge.split()[:2]): rank for rank, merge in enumerate(merges) if merge}
        tokenizer.bpe_ranks = ranks
    return tokenizer


def token_limit(model: Any, tokenizer: Any) -> int:
    """The most tokens that the model takes, special ones included."""
    limit: int = tokenizer.model_max_length
    if (positions := getattr(model.config, "max_position_embeddings", 0)) > 0:
        embeddings = getattr(model.base_model, "embeddings", None)
        # RoBERTa's family, BERTweet among them, counts positions from after its padding id.
        padding = getattr(getattr(embeddings, "position_embeddings", None), "padding_idx", None)
        limit = min(limit, positions if padding is None else positions - padding - 1)
    return limit


def label_columns(model: Any, names: tuple[str, ...]) -> list[int]:
    columns = {name: column for column, name in model.config.id2label.items()}
    if not names or not columns.keys() >= set(names):
        problem = f"has no label {min(set(names) - set(columns))}" if names else "needs --hate"
        raise UpstanderError(f"This model {problem}. Its labels are: {', '.join(columns)}.")
    return sorted({columns[name] for name in names})
