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
        served.head = _blended(served.head, blend)
        if isinstance(served, PackedEncoder) and served.exit_head:
            served.exit_head = _blended(served.exit_head, blend)
    outputs = ["logits"]
    if isinstance(served, PackedEncoder):
        encoder = served
        encoder.encoder.set_attn_implementation("eager")  # it exports to fewer nodes

        def every_output(input_ids: torch.Tensor) -> list[torch.Tensor]:
            logits, exit_logits, features = encoder.outputs(input_ids)
            tokens = encoder.word_head(features) if encoder.word_head else None
            return [each for each in (logits, tokens, exit_logits) if each is not None]

        setattr(served, "forward", every_output)  # noqa: B010
        outputs += [TOKEN_OUTPUT] * bool(served.word_head)
        outputs += ["exit_logits"] * bool(served.exit_head)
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


def _blended(head: nn.Linear, blend: torch.Tensor) -> nn.Linear:
    layer = nn.Linear(head.in_features, len(blend))
    layer.weight.data, layer.bias.data = blend @ head.weight.data, blend @ head.bias.data
    return layer
