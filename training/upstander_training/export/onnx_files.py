"""Write a trained network as an ONNX file."""

import copy
import logging
import warnings
from pathlib import Path

import onnx
import torch
from torch import nn

from upstander_classifier.backends.onnx_backend import TOKEN_OUTPUT
from upstander_training.export.quantise import quantise
from upstander_training.networks.first_stage import FirstStage
from upstander_training.networks.packed_encoder import PackedEncoder
from upstander_training.networks.restore import CONFIG_KEY


def export(
    network: PackedEncoder | FirstStage, path: Path, blend: torch.Tensor | None = None
) -> None:
    """The file's outputs are the network's heads, or `blend @ heads`."""
    served = copy.deepcopy(network).cpu().eval()
    if blend is not None:
        head = nn.Linear(served.head.in_features, len(blend))
        head.weight.data, head.bias.data = (
            blend @ served.head.weight.data,
            blend @ served.head.bias.data,
        )
        served.head = head
    if isinstance(served, PackedEncoder):
        served.encoder.set_attn_implementation("eager")  # it exports to fewer nodes
    outputs = ["logits"]
    if isinstance(served, PackedEncoder) and (word_head := served.word_head):
        encoder = served

        def with_token_logits(input_ids: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
            logits, features = encoder.logits_and_features(input_ids)
            return logits, word_head(features)

        setattr(served, "forward", with_token_logits)  # noqa: B010
        outputs.append(TOKEN_OUTPUT)
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore", category=FutureWarning):
        program = torch.onnx.export(
            served,
            (torch.ones(2, 7, dtype=torch.long),),
            input_names=["input_ids"],
            output_names=outputs,
            dynamic_shapes=({0: "batch", 1: "tokens"},),
            verbose=False,
        )
    assert program is not None
    model = program.model_proto
    quantise(model)
    for node in model.graph.node:
        del node.metadata_props[:]  # stack traces, with the trainer's file paths
    if isinstance(served, PackedEncoder):
        model.metadata_props.add(key=CONFIG_KEY, value=served.encoder.config.to_json_string())
    onnx.save(model, path)
