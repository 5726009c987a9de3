"""Write a BERT, RoBERTa or XLM-R as ONNX graphs, node by node.

A batch comes padded. Only attention and the means see that form: all else runs on a flat list of
the real tokens, so texts of any lengths can share one pass over the weights.

PyTorch's exporter would keep the three projections apart, and cannot cut a graph at the exit.
ONNX Runtime's fused attention is no faster on a CPU, and its fused layer norm is far slower.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from upstander_classifier.backends.onnx_network import LOGITS, SHARES, TOKEN_IDS, TOKEN_LOGITS
from upstander_training.export.quantise import OPSET
from upstander_training.networks.packed_encoder import EXIT_KEY, SEPARATOR_KEY, PackedEncoder
from upstander_training.networks.restore import (
    JOINED,
    PROJECTIONS,
    QUICK_GELU_SLOPE,
    TRANSPOSED,
    with_slope,
)

Shape = Sequence[int | str]
_PER_TOKEN = ("batch", "tokens")
_IS_REAL = "is_real"  # 1 for a token, and 0 for padding
_UNSEEN = -1e30  # added to the attention that padding gets


def is_bert(config: Any) -> bool:
    return (
        config.model_type in ("bert", "roberta", "xlm-roberta")
        and config.hidden_act in ("gelu", "quick_gelu")
        and getattr(config, "position_embedding_type", "absolute") == "absolute"
        and not getattr(config, "is_decoder", False)
    )


def bert_graphs(network: PackedEncoder) -> list[onnx.ModelProto]:
    """One graph, or those before and after the exit. Their weights are still floats."""
    config = network.encoder.config
    word_layers = network.word_layers() if network.word_head else []
    logits_shape = ("batch", network.head.out_features)
    states_shape = (*_PER_TOKEN, config.hidden_size)
    graph, inputs = _Bert(network), {TOKEN_IDS: _PER_TOKEN}
    graph.embed()
    graphs = []
    for layer in range(1, config.num_hidden_layers + 1):
        graph.layer(layer)
        if layer == getattr(config, EXIT_KEY, None):
            mixed = graph.node("Relu", graph.head(graph.mean(layer), "exit_mix"))
            graph.head(mixed, "exit_head", LOGITS)
            kept = sorted({layer, *(at for at in word_layers if at < layer)})
            carried: dict[str, Any] = {graph.padded(_states(n)): states_shape for n in kept}
            carried |= {SHARES: ("batch", 1, "tokens"), _IS_REAL: _PER_TOKEN}
            graphs.append(graph.model(inputs, {LOGITS: logits_shape} | carried))
            graph, inputs = _Bert(network), carried
            graph.resume(kept)
    graph.head(graph.mean(config.num_hidden_layers), "head", LOGITS)
    outputs: dict[str, Shape] = {LOGITS: logits_shape}
    if word_layers:
        features = graph.node("Concat", *map(_states, word_layers), axis=-1)
        mixed = graph.node("Relu", graph.linear(features, "word_head.0"))
        graph.padded(graph.linear(mixed, "word_head.2"), TOKEN_LOGITS)
        outputs[TOKEN_LOGITS] = (*_PER_TOKEN, 2)
    return [*graphs, graph.model(inputs, outputs)]


def _states(layer: int) -> str:
    return f"states_{layer}"


def _padded(x: str) -> str:
    return f"{x}.padded"


class _Graph:
    """Collects nodes, and the weights that they use under their PyTorch names."""

    def __init__(self, weights: dict[str, torch.Tensor]) -> None:
        self._weights = weights
        self._nodes: dict[str, onnx.NodeProto] = {}  # by output
        self._arrays: dict[str, onnx.TensorProto] = {}

    def node(self, kind: str, *inputs: str, out: str = "", **attributes: Any) -> str:
        out = out or f"{kind}_{len(self._nodes)}"
        self._nodes.setdefault(out, helper.make_node(kind, inputs, [out], **attributes))
        return out

    def integers(self, value: int | list[int]) -> str:
        return self.constant(f"integers {value}", np.array(value, np.int64))

    def number(self, value: float) -> str:
        return self.constant(f"number {value}", np.array(value, np.float32))

    def constant(self, name: str, array: NDArray[Any]) -> str:
        self._arrays[name] = numpy_helper.from_array(array, name)
        return name

    def reshaped(self, x: str, *shape: int) -> str:
        return self.node("Reshape", x, self.integers(list(shape)))

    def weight(self, name: str) -> str:
        array = self._weights[name.removesuffix(TRANSPOSED)].float().numpy()
        return self.constant(name, array.T if name.endswith(TRANSPOSED) else array)

    def product(self, x: str, name: str) -> str:
        return self.node("MatMul", x, self.weight(f"{name}.weight{TRANSPOSED}"))

    def linear(self, x: str, name: str) -> str:
        return self.node("Add", self.product(x, name), self.weight(f"{name}.bias"))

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
            list(self._nodes.values()), "encoder", described(inputs), described(outputs), arrays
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
        self._config = network.encoder.config
        if self._config.hidden_act == "quick_gelu":
            weights = with_slope(weights, QUICK_GELU_SLOPE)
        super().__init__(weights)
        self._first_position = network.first_position()

    def embed(self) -> None:
        node, integers = self.node, self.integers
        is_real = node("GreaterOrEqual", TOKEN_IDS, integers(0))
        node("Cast", is_real, to=TensorProto.FLOAT, out=_IS_REAL)
        self._lay_out()
        is_separator = node("Equal", TOKEN_IDS, integers(getattr(self._config, SEPARATOR_KEY, -1)))
        counted = node("Cast", is_separator, to=TensorProto.INT64)
        types = node("Sign", node("CumSum", counted, integers(1), exclusive=1))
        is_own = node("And", is_real, node("Equal", types, integers(0)))
        own = node("Cast", is_own, to=TensorProto.FLOAT)
        shares = node("Div", own, node("ReduceSum", own, integers([1])))
        node("Unsqueeze", shares, integers([1]), out=SHARES)
        rows = {
            "word": self._flat(TOKEN_IDS),
            "token_type": self._flat(types),
            "position": node("Add", self._columns, integers(self._first_position)),
        }
        words, kinds, places = (
            node("Gather", self.weight(f"encoder.embeddings.{table}_embeddings.weight"), ids)
            for table, ids in rows.items()
        )
        self._normed(node("Add", words, kinds), places, "encoder.embeddings", _states(0))

    def resume(self, layers: list[int]) -> None:
        """Go on from these layers' padded states."""
        self._lay_out()
        for layer in layers:
            self._flat(_padded(_states(layer)), _states(layer))

    def layer(self, number: int) -> None:
        name, before = f"encoder.encoder.layer.{number - 1}", _states(number - 1)
        attended = self.linear(self._attention(before, name), f"{name}.attention.output.dense")
        x = self._normed(attended, before, f"{name}.attention.output")
        inner = self._activated(x, f"{name}.intermediate.dense")
        output = self.linear(inner, f"{name}.output.dense")
        self._normed(output, x, f"{name}.output", _states(number))

    def mean(self, layer: int) -> str:
        return self.node("Flatten", self.node("MatMul", SHARES, self.padded(_states(layer))))

    def padded(self, x: str, out: str = "") -> str:
        return self.node("Gather", x, self._tokens, out=out or _padded(x))

    def _flat(self, x: str, out: str = "") -> str:
        return self.node("GatherND", x, self._places, out=out)

    def _lay_out(self) -> None:
        """Make the indices that lead between the flat tokens and the padded batch."""
        node, integers, heads = self.node, self.integers, self._config.num_attention_heads
        places = node("NonZero", _IS_REAL)
        self._places = node("Transpose", places)
        rows, self._columns = (node("Gather", places, integers(axis)) for axis in (0, 1))
        # Padding repeats the token before it.
        counted = self.reshaped(node("Cast", _IS_REAL, to=TensorProto.INT64), -1)
        tokens = node("Sub", node("CumSum", counted, integers(0)), integers(1))
        self._tokens = node("Reshape", tokens, node("Shape", _IS_REAL))

        # With the position as the first axis, FusedMatMul finds each head without a copy.
        thirds = node("Mul", node("Transpose", self._tokens), integers(3))
        self._projections = [node("Add", thirds, integers(part)) for part in range(3)]
        length = node("Shape", _IS_REAL, start=1)
        starts = self.reshaped(node("Mul", rows, integers(heads)), -1, 1)
        by_head = node("Mul", node("Add", starts, integers(list(range(heads)))), length)
        self._by_token = node("Add", by_head, self.reshaped(self._columns, -1, 1))

        unseen = node("Mul", node("Sub", self.number(1), _IS_REAL), self.number(_UNSEEN))
        # At its full size, since adding many short rows is slow.
        size = node("Concat", integers([1, heads]), length, length, axis=0)
        self._unseen = node("Expand", self.reshaped(unseen, 0, 1, 1, -1), size)

    def _attention(self, x: str, name: str) -> str:
        heads, width = self._config.num_attention_heads, self._config.hidden_size
        node, head_width = self.node, width // heads
        joined = self.reshaped(self.linear(x, f"{name}.attention.self.{JOINED}"), -1, width)
        query, key, value = (
            self.reshaped(node("Gather", joined, rows), 0, 0, heads, head_width)
            for rows in self._projections
        )
        fused: dict[str, Any] = {"domain": "com.microsoft", "transBatchB": 1}
        scale = head_width**-0.5
        fits = node("FusedMatMul", query, key, transBatchA=1, transB=1, alpha=scale, **fused)
        shares = node("Softmax", node("Add", fits, self._unseen))
        mixed = self.reshaped(node("FusedMatMul", shares, value, **fused), -1, head_width)
        return self.reshaped(node("Gather", mixed, self._by_token), -1, width)

    def _activated(self, x: str, name: str) -> str:
        if self._config.hidden_act == "gelu":
            bias = self.weight(f"{name}.bias")
            return self.node("BiasGelu", self.product(x, name), bias, domain="com.microsoft")
        # The slope is in the weights, since the node is three times as fast without one.
        return self.node("QuickGelu", self.linear(x, name), alpha=1.0, domain="com.microsoft")

    def _normed(self, x: str, other: str, name: str, out: str = "") -> str:
        return self.node(
            "LayerNormalization",
            self.node("Add", x, other),
            self.weight(f"{name}.LayerNorm.weight"),
            self.weight(f"{name}.LayerNorm.bias"),
            out=out,
            epsilon=self._config.layer_norm_eps,
        )
