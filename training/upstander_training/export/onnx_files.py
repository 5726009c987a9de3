"""Write a trained network as ONNX files."""

import copy
import logging
import warnings
from pathlib import Path

import onnx
import torch
from torch import nn

from upstander_classifier.backends.onnx_network import (
    LOGITS,
    TAKES_PADDING,
    TOKEN_IDS,
    TOKEN_LOGITS,
    later_layers,
)
from upstander_training.export.bert_graph import bert_graphs, is_bert
from upstander_training.export.quantise import OPSET, quantise
from upstander_training.networks.first_stage import FirstStage
from upstander_training.networks.packed_encoder import PackedEncoder
from upstander_training.networks.restore import CONFIG_KEY


def export(
    network: PackedEncoder | FirstStage, path: Path, blend: torch.Tensor | None = None
) -> None:
    """The outputs are the network's heads, or `blend @ heads`.

    The layers after an early exit go in a second file beside `path`.
    """
    served = copy.deepcopy(network).cpu().eval()
    if blend is not None:
        served.head = _blended(served.head, blend)
        if isinstance(served, PackedEncoder) and served.exit_head:
            served.exit_head = _blended(served.exit_head, blend)
    if isinstance(served, FirstStage):
        models = [_traced(served, [LOGITS])]
    else:
        config = served.encoder.config
        models = bert_graphs(served) if is_bert(config) else [_traced_encoder(served)]
        models[0].metadata_props.add(key=CONFIG_KEY, value=config.to_json_string())
    if isinstance(served, FirstStage) or is_bert(served.encoder.config):
        models[0].metadata_props.add(key=TAKES_PADDING, value="true")
    later_layers(path).unlink(missing_ok=True)
    for model, file in zip(models, (path, later_layers(path)), strict=False):
        quantise(model)
        onnx.save(model, file)


def _blended(head: nn.Linear, blend: torch.Tensor) -> nn.Linear:
    layer = nn.Linear(head.in_features, len(blend))
    layer.weight.data, layer.bias.data = blend @ head.weight.data, blend @ head.bias.data
    return layer


def _traced_encoder(network: PackedEncoder) -> onnx.ModelProto:
    """For any other kind of encoder. It is served whole, without its exit."""
    network.remove_exit()
    network.encoder.set_attn_implementation("eager")  # it exports to fewer nodes
    if not (word_head := network.word_head):
        return _traced(network, [LOGITS])

    def with_token_logits(input_ids: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        logits, features = network.logits_and_features(input_ids)
        return logits, word_head(features)

    setattr(network, "forward", with_token_logits)  # noqa: B010
    return _traced(network, [LOGITS, TOKEN_LOGITS])


def _traced(network: nn.Module, outputs: list[str]) -> onnx.ModelProto:
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore", category=FutureWarning):
        program = torch.onnx.export(
            network,
            (torch.ones(2, 7, dtype=torch.long),),
            input_names=[TOKEN_IDS],
            output_names=outputs,
            dynamic_shapes=({0: "batch", 1: "tokens"},),
            opset_version=OPSET,
            verbose=False,
        )
    assert program is not None
    model: onnx.ModelProto = program.model_proto
    for node in model.graph.node:
        del node.metadata_props[:]  # stack traces, with the trainer's file paths
    return model
