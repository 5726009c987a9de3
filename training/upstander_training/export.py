"""Write a trained network as an ONNX file."""

import copy
import logging
import warnings
from pathlib import Path

import onnx
import torch
from torch import nn

from upstander_training.network import Network
from upstander_training.quantise import quantise
from upstander_training.screen import Screen


def export(network: Network | Screen, blend: torch.Tensor, shift: torch.Tensor, path: Path) -> None:
    """The file's outputs are `blend @ heads + shift`."""
    served = copy.deepcopy(network).eval()
    served.head = nn.Linear(network.head.in_features, len(blend))
    served.head.weight.data = blend @ network.head.weight.data
    served.head.bias.data = blend @ network.head.bias.data + shift
    if isinstance(served, Network):
        served.encoder.set_attn_implementation("eager")  # it exports to fewer nodes
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore", category=FutureWarning):
        program = torch.onnx.export(
            served,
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
    onnx.save(model, path)
