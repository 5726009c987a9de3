"""Turn the 8-bit ONNX files of a model folder back into PyTorch networks."""

import json
from pathlib import Path
from typing import Any

import onnx
import torch
from onnx.numpy_helper import to_array
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel, BertConfig

from upstander_classifier.backends.onnx_network import later_layers
from upstander_classifier.errors import UpstanderError
from upstander_classifier.manifest import FIRST_STAGE_FILE, WEIGHTS_FILE
from upstander_training.networks.first_stage import FirstStage
from upstander_training.networks.packed_encoder import PackedEncoder

CONFIG_KEY = "encoder_config"  # in an ONNX file's metadata
TRANSPOSED = ".T"  # ends the name of a matrix that is stored with a column for each output
PROJECTIONS, JOINED = ("query", "key", "value"), "query_key_value"
QUICK_GELU_SLOPE = 1.702  # it is x * sigmoid(slope * x)


def restore_encoder(folder: Path) -> PackedEncoder:
    """Its head gives the folder's calibrated logits: hate, then any offensive."""
    model = onnx.load(folder / WEIGHTS_FILE, load_external_data=False)
    weights = _weights(model)
    if (late := later_layers(folder / WEIGHTS_FILE)).exists():
        weights |= _weights(onnx.load(late, load_external_data=False))
    if any(node.op_type == "QuickGelu" for node in model.graph.node):
        weights = with_slope(weights, 1 / QUICK_GELU_SLOPE)
    encoder = AutoModel.from_config(_config(model, weights), trust_remote_code=False)
    network = PackedEncoder(encoder, len(weights["head.weight"]))
    _load(network, model, weights, folder / WEIGHTS_FILE)
    return network.eval()


def restore_first_stage(folder: Path) -> FirstStage:
    model = onnx.load(folder / FIRST_STAGE_FILE, load_external_data=False)
    weights = _weights(model)
    network = FirstStage(weights["words.weight"], len(weights["head.weight"]))
    _load(network, model, weights, folder / FIRST_STAGE_FILE)
    return network.eval()


def with_slope(weights: dict[str, Tensor], slope: float) -> dict[str, Tensor]:
    """Multiply what goes into a BERT's activations by `slope`, and divide what comes out."""
    scaled = dict(weights)
    for name, array in weights.items():
        if ".intermediate.dense." in name:
            scaled[name] = array * slope
        elif name.endswith(".output.dense.weight") and ".attention." not in name:
            scaled[name] = array / slope
    return scaled


def _weights(model: onnx.ModelProto) -> dict[str, Tensor]:
    """Every array of the file, with the integer ones scaled back."""
    arrays = {item.name: torch.tensor(to_array(item)) for item in model.graph.initializer}
    quantised = [name.removesuffix(".int") for name in arrays if name.endswith(".int")]
    arrays |= {name: arrays[f"{name}.int"] * arrays[f"{name}.scale"] for name in quantised}
    arrays |= {n.removesuffix(TRANSPOSED): a.T for n, a in arrays.items() if n.endswith(TRANSPOSED)}
    return arrays | {
        name.replace(JOINED, projection): part
        for name, array in arrays.items()
        if name.endswith((f"{JOINED}.weight", f"{JOINED}.bias"))
        for projection, part in zip(PROJECTIONS, array.chunk(3), strict=True)
    }


def _load(
    network: nn.Module, model: onnx.ModelProto, weights: dict[str, Tensor], path: Path
) -> None:
    # Tracing transposes the layers that read each token and drops their names, but keeps the order.
    products = [
        node
        for node in model.graph.node
        if node.op_type == "MatMulIntegerToFloat" and TRANSPOSED not in node.input[1]
    ]
    linear = [f"{n}.weight" for n, each in network.named_modules() if isinstance(each, nn.Linear)]
    unnamed = [name for name in linear if name not in weights]
    if len(unnamed) != len(products):
        raise UpstanderError(f"{path} was not written by `upstander train`, so it cannot be tuned.")
    for name, node in zip(unnamed, products, strict=True):
        weights[name] = weights[node.input[1].removesuffix(".int")].T
    # Tracing drops biases of all zeros and scales of all ones. A new network has those already.
    network.load_state_dict(weights, strict=False)


def _config(model: onnx.ModelProto, weights: dict[str, Tensor]) -> Any:
    for entry in model.metadata_props:
        if entry.key == CONFIG_KEY:
            return AutoConfig.for_model(**json.loads(entry.value))
    # A folder of format 2 has no such entry, so a BERT's sizes are read from its arrays.
    words, width = weights["encoder.embeddings.word_embeddings.weight"].shape
    inner = [array for name, array in weights.items() if name.endswith("intermediate.dense.bias")]
    by_output = {node.output[0]: node for node in model.graph.node}
    split_into_heads = next(node for node in model.graph.node if node.op_type == "Reshape")
    head_width = int(weights[by_output[split_into_heads.input[1]].input[-1]])
    sizes: dict[str, Any] = {
        "vocab_size": words,
        "hidden_size": width,
        "num_hidden_layers": len(inner),
        "num_attention_heads": width // head_width,
        "intermediate_size": len(inner[0]),
        "max_position_embeddings": len(weights["encoder.embeddings.position_embeddings.weight"]),
    }
    return BertConfig(**sizes)
