"""Load the encoder that a run starts from."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from tokenizers import Tokenizer
from transformers import AutoModelForSequenceClassification, AutoTokenizer, PreTrainedTokenizerFast
from transformers.utils import logging

from upstander_classifier.backends.encoders import Encoders
from upstander_classifier.backends.hugging_face.files import read_tokenizer
from upstander_classifier.errors import UpstanderError
from upstander_classifier.manifest import TOKENIZER_FILE
from upstander_training.model_folders import onnx_folder
from upstander_training.networks.restore import restore_encoder


def load_encoders(names: Sequence[str]) -> Encoders:
    return Encoders(list(map(load_model, names)), list(map(load_tokenizer, names)))


def load_model(name: str) -> Any:
    """`name` is on the Hugging Face Hub, a folder in its format, a model folder, or `bundled`."""
    with _loading(name) as source:
        if not (folder := onnx_folder(name)):
            return AutoModelForSequenceClassification.from_pretrained(
                source, dtype=torch.float32, trust_remote_code=False
            )
        encoder = restore_encoder(folder).encoder
        model = AutoModelForSequenceClassification.from_config(encoder.config)
        model.base_model.load_state_dict(encoder.state_dict(), strict=False)  # it has no pooler
        return model


def load_tokenizer(name: str) -> Any:
    with _loading(name) as source:
        if folder := onnx_folder(name):
            tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
            return PreTrainedTokenizerFast(tokenizer_object=tokenizer)
        AutoTokenizer.from_pretrained(source, trust_remote_code=False)  # downloads its files
        return read_tokenizer(source)


@contextmanager
def _loading(name: str) -> Iterator[Any]:
    """Gives what transformers should load, and explains a failure."""
    logging.set_verbosity_error()  # it would report the unused head as untrained
    logging.disable_progress_bar()
    try:
        yield str(own) if (own := Path(name) / "encoder-1").is_dir() else name
    except (OSError, ValueError, KeyError) as error:
        raise UpstanderError(
            f"Cannot load the encoder '{name}': {str(error).splitlines()[0]} "
            "To use a copy, add --set encoder=FOLDER."
        ) from error
