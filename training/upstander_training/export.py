"""Write a trained network as the files of a model folder."""

import hashlib
import logging
import warnings
from pathlib import Path

import onnx
import torch
from tokenizers import Tokenizer

from upstander_classifier.manifest import TOKENIZER_FILE, WEIGHTS_FILE
from upstander_training.network import Network
from upstander_training.quantise import quantise


def export(network: Network, tokenizer: Tokenizer, folder: Path) -> str:
    """Write the weights and the tokenizer, and return an id that changes when they do."""
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore", category=FutureWarning):
        program = torch.onnx.export(
            network.eval(),
            (torch.ones(2, 7, dtype=torch.long),),
            input_names=["input_ids"],
            output_names=["logits"],
            dynamic_shapes=({0: "batch", 1: "tokens"},),
            verbose=False,
        )
    assert program is not None
    model = program.model_proto
    quantise(model)
    for node in model.graph.node:
        del node.metadata_props[:]  # stack traces, with the trainer's file paths
    onnx.save(model, folder / WEIGHTS_FILE)
    tokenizer.save(str(folder / TOKENIZER_FILE), pretty=False)
    content = b"".join((folder / name).read_bytes() for name in (WEIGHTS_FILE, TOKENIZER_FILE))
    return hashlib.sha256(content).hexdigest()[:12]
