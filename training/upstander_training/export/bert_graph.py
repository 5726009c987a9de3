"""Write a BERT, RoBERTa or XLM-R as ONNX graphs, node by node.

PyTorch's exporter would keep the three projections apart, and cannot cut a graph at the exit.
ONNX Runtime's fused attention is no faster on a CPU, and its fused layer norm is far slower.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper

from upstander_classifier.backends.onnx_network import LOGITS, SHARES, TOKEN_IDS, TOKEN_LOGITS
from upstander_training.export.quantise import OPSET
from upstander_training.networks.packed_encoder import EXIT_KEY, SEPARATOR_KEY, PackedEncoder
from upstander_training.networks.restore import JOINED, PROJECTIONS, TRANSPOSED

Shape = Sequence[int | str]
_PER_TOKEN = ("batch", "tokens")


def is_bert(config: Any) -> bool:
    return (
        config.model_type in ("bert", "roberta", "xlm-roberta")
        and config.hidden_act == "gelu"
        and getattr(config, "position_embedding_type", "absolute") == "absolute"
        and not getattr(config, "is_decoder", False)
    )


def bert_graphs(network: PackedEncoder) -> list[onnx.ModelProto]:
    """One graph, or those before and after the exit. Their weights are still floats."""
    config = network.encoder.config
    word_layers = network.word_layers() if network.word_head else []
    logits_shape = ("batch", network.head.out_features)
    graph, inputs = _Bert(network), {TOKEN_IDS: _PER_TOKEN}
    graph.embed()
    graphs = []
    for layer in range(1, config.num_hidden_layers + 1):
        graph.layer(layer)
        if layer == getattr(config, EXIT_KEY, None):
            mixed = graph.node("Relu", graph.head(graph.mean(layer), "exit_mix"))
            graph.head(mixed, "exit_head", LOGITS)
            kept = sorted({layer, *(at for at in word_layers if at < layer)})
            carried: dict[str, Any] = {_states(n): (*_PER_TOKEN, config.hidden_size) for n in kept}
            carried[SHARES] = ("batch", 1, "tokens")
            graphs.append(graph.model(inputs, {LOGITS: logits_shape} | carried))
            graph, inputs = _Bert(network), carried
    graph.head(graph.mean(config.num_hidden_layers), "head", LOGITS)
    outputs: dict[str, Shape] = {LOGITS: logits_shape}
    if word_layers:
        features = graph.node("Concat", *map(_states, word_layers), axis=-1)
        mixed = graph.node("Relu", graph.linear(features, "word_head.0"))
        graph.linear(mixed, "word_head.2", TOKEN_LOGITS)
        outputs[TOKEN_LOGITS] = (*_PER_TOKEN, 2)
    return [*graphs, graph.model(inputs, outputs)]


def _states(layer: int) -> str:
    return f"states_{layer}"


class _Graph:
    """Collects nodes, and the weights that they use under their PyTorch names."""

    def __init__(self, weights: dict[str, torch.Tensor]) -> None:
        self._weights = weights
        self._nodes: list[onnx.NodeProto] = []
        self._arrays: dict[str, onnx.TensorProto] = {}

    def node(self, kind: str, *inputs: str, out: str = "", **attributes: Any) -> str:
        out = out or f"{kind}_{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, inputs, [out], **attributes))
        return out

    def split(self, x: str, axis: int, parts: int) -> list[str]:
        names = [f"{x}.{part}" for part in range(parts)]
        self._nodes.append(helper.make_node("Split", [x], names, axis=axis, num_outputs=parts))
        return names

    def integers(self, value: int | list[int]) -> str:
        name = f"integers {value}"
        self._arrays[name] = numpy_helper.from_array(np.array(value, np.int64), name)
        return name

    def weight(self, name: str) -> str:
        array = self._weights[name.removesuffix(TRANSPOSED)].float().numpy()
        self._arrays[name] = numpy_helper.from_array(
            array.T if name.endswith(TRANSPOSED) else array, name
        )
        return name

    def product(self, x: str, name: str) -> str:
        return self.node("MatMul", x, self.weight(f"{name}.weight{TRANSPOSED}"))

    def linear(self, x: str, name: str, out: str = "") -> str:
        return self.node("Add", self.product(x, name), self.weight(f"{name}.bias"), out=out)

    def head(self, x: str, name: str, out: str = "") -> str:
        """A layer that runs once for each text, and so keeps its floats."""
        weight, bias = self.weight(f"{name}.weight"), self.weight(f"{name}.bias")
        return self.node("Gemm", x, weight, bias, out=out, transB=1)

    def model(self, inputs: dict[str, Any], outputs: dict[str, Any]) -> onnx.ModelProto:
        def described(shapes: dict[str, Shape]) -> list[onnx.ValueInfoProto]:
            return [
                helper.make_tensor_value_info(
                    name, TensorProto.INT64 if name == TOKEN_IDS else TensorProto.FLOAT, shape
                )
                for name, shape in shapes.items()
            ]

        arrays = list(self._arrays.values())
        graph = helper.make_graph(
            self._nodes, "encoder", described(inputs), described(outputs), arrays
        )
        return helper.make_model(
            graph, opset_imports=[helper.make_opsetid("", OPSET)], ir_version=10
        )


class _Bert(_Graph):
    def __init__(self, network: PackedEncoder) -> None:
        weights = network.state_dict()
        for name in [name for name in weights if f".{PROJECTIONS[0]}." in name]:
            parts = [weights[name.replace(PROJECTIONS[0], each)] for each in PROJECTIONS]
            weights[name.replace(PROJECTIONS[0], JOINED)] = torch.cat(parts)
        super().__init__(weights)
        self._config = network.encoder.config
        self._first_position = network.first_position()

    def embed(self) -> None:
        separator = getattr(self._config, SEPARATOR_KEY, -1)
        is_separator = self.node("Equal", TOKEN_IDS, self.integers(separator))
        counted = self.node("Cast", is_separator, to=TensorProto.INT64)
        types = self.node("Sign", self.node("CumSum", counted, self.integers(1), exclusive=1))
        own = self.node("Cast", self.node("Equal", types, self.integers(0)), to=TensorProto.FLOAT)
        shares = self.node("Div", own, self.node("ReduceSum", own, self.integers([1])))
        self.node("Unsqueeze", shares, self.integers([1]), out=SHARES)
        first = self.integers(self._first_position)
        length = self.node("Gather", self.node("Shape", TOKEN_IDS), self.integers(1))
        positions = self.node("Range", first, self.node("Add", first, length), self.integers(1))
        words, kinds, places = (
            self.node("Gather", self.weight(f"encoder.embeddings.{table}_embeddings.weight"), ids)
            for table, ids in (("word", TOKEN_IDS), ("token_type", types), ("position", positions))
        )
        self._normed(self.node("Add", words, kinds), places, "encoder.embeddings", _states(0))

    def layer(self, number: int) -> None:
        name, before = f"encoder.encoder.layer.{number - 1}", _states(number - 1)
        attended = self.linear(self._attention(before, name), f"{name}.attention.output.dense")
        x = self._normed(attended, before, f"{name}.attention.output")
        inner = self.node(
            "BiasGelu",
            self.product(x, f"{name}.intermediate.dense"),
            self.weight(f"{name}.intermediate.dense.bias"),
            domain="com.microsoft",
        )
        output = self.linear(inner, f"{name}.output.dense")
        self._normed(output, x, f"{name}.output", _states(number))

    def mean(self, layer: int) -> str:
        return self.node("Flatten", self.node("MatMul", SHARES, _states(layer)))

    def _attention(self, x: str, name: str) -> str:
        heads, width = self._config.num_attention_heads, self._config.hidden_size
        joined = self.linear(x, f"{name}.attention.self.{JOINED}")
        by_head = self.node("Reshape", joined, self.integers([0, 0, 3 * heads, width // heads]))
        query, key, value = self.split(self.node("Transpose", by_head, perm=[0, 2, 1, 3]), 1, 3)
        scale = (width // heads) ** -0.5
        fits = self.node("FusedMatMul", query, key, transB=1, alpha=scale, domain="com.microsoft")
        mixed = self.node("MatMul", self.node("Softmax", fits), value)
        by_token = self.node("Transpose", mixed, perm=[0, 2, 1, 3])
        return self.node("Reshape", by_token, self.integers([0, 0, width]))

    def _normed(self, x: str, other: str, name: str, out: str = "") -> str:
        return self.node(
            "LayerNormalization",
            self.node("Add", x, other),
            self.weight(f"{name}.LayerNorm.weight"),
            self.weight(f"{name}.LayerNorm.bias"),
            out=out,
            epsilon=self._config.layer_norm_eps,
        )
