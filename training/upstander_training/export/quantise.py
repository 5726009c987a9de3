"""Shrink an ONNX encoder to 8-bit integers.

ONNX Runtime's dynamic quantisation takes one scale from the whole batch, so a text's score
would depend on its neighbours. Here each token has a scale of its own.
"""

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import NodeProto, numpy_helper
from onnx.helper import make_node, make_opsetid

OPSET = 21  # the first in which one node quantises each row by its own scale
# Weights stay within 7 bits, because CPUs without VNNI overflow on the full range.
WEIGHT_RANGE = 63
_EMBEDDING_RANGE = 127
_SHARED = {
    "last_axis": np.array([-1]),
    "token_step": np.array(1 / 127, np.float32),
    "gelu_depth": np.array(0.17, np.float32),  # no output of GELU lies further below zero
    "quick_gelu_depth": np.array(0.28, np.float32),
    "one": np.array(1, np.float32),
    "token_zero": np.array(128, np.uint8),
}
_DEPTHS = {"Gelu": "gelu_depth", "BiasGelu": "gelu_depth", "QuickGelu": "quick_gelu_depth"}

Arrays = dict[str, NDArray[np.generic]]


def quantise(model: onnx.ModelProto) -> None:
    graph = model.graph
    arrays: Arrays = {item.name: numpy_helper.to_array(item) for item in graph.initializer}
    matrices = {name for name, a in arrays.items() if a.ndim == 2 and a.dtype == np.float32}
    nodes: dict[str, NodeProto] = {}  # by output, so that shared work is done once
    depths = {node.output[0]: _DEPTHS.get(node.op_type) for node in graph.node}
    for node in graph.node:
        if node.op_type == "MatMul" and node.input[1] in matrices:
            x, width = node.input[0], len(arrays[node.input[1]])
            replacement = _integer_tokens(x, width, depths.get(x)) + _integer_matmul(node, arrays)
        elif node.op_type == "Gather" and node.input[0] in matrices:
            replacement = _integer_lookup(node, arrays)
        else:
            replacement = [node]
        for each in replacement:
            nodes.setdefault(each.output[0], each)
    used = {name for node in nodes.values() for name in node.input}
    kept = [numpy_helper.from_array(a, n) for n, a in (arrays | _SHARED).items() if n in used]
    graph.CopyFrom(
        onnx.helper.make_graph(list(nodes.values()), graph.name, graph.input, graph.output, kept)
    )
    model.opset_import.append(make_opsetid("com.microsoft", 1))


def _round(arrays: Arrays, name: str, axis: int, limit: int) -> tuple[str, str]:
    """Add a matrix's integer form and its scales to `arrays`, and return their names."""
    matrix = arrays[name].astype(np.float32)
    scale = np.maximum(np.abs(matrix).max(axis, keepdims=True), 1e-12) / limit
    arrays[f"{name}.int"] = np.round(matrix / scale).astype(np.int8)
    arrays[f"{name}.scale"] = scale[0] if axis == 0 else scale
    return f"{name}.int", f"{name}.scale"


def _integer_tokens(x: str, width: int, depth: str | None) -> list[NodeProto]:
    if depth:
        largest = [
            make_node("ReduceMax", [x, "last_axis"], [f"{x}.top"]),
            make_node("Max", [f"{x}.top", depth], [f"{x}.max"]),
        ]
    else:
        largest = [
            make_node("Abs", [x], [f"{x}.abs"]),
            make_node("ReduceMax", [f"{x}.abs", "last_axis"], [f"{x}.max"]),
        ]
    inputs = [x, f"{x}.step", "token_zeros"]
    return [
        *largest,
        make_node("Mul", [f"{x}.max", "token_step"], [f"{x}.step"]),
        # Every product has a row for each token, so the first one's zero points serve them all.
        make_node("Shape", [f"{x}.step"], ["token_rows"]),
        make_node("Expand", ["token_zero", "token_rows"], ["token_zeros"]),
        make_node("QuantizeLinear", inputs, [f"{x}.int"], axis=-1, block_size=width),
    ]


def _integer_matmul(node: NodeProto, arrays: Arrays) -> list[NodeProto]:
    x, out = node.input[0], node.output[0]
    weights, scale = _round(arrays, node.input[1], axis=0, limit=WEIGHT_RANGE)
    inputs = [f"{x}.int", weights, "one", scale, "token_zero"]
    return [
        make_node("MatMulIntegerToFloat", inputs, [f"{out}.raw"], domain="com.microsoft"),
        make_node("Mul", [f"{out}.raw", f"{x}.step"], [out]),
    ]


def _integer_lookup(node: NodeProto, arrays: Arrays) -> list[NodeProto]:
    ids, out = node.input[1], node.output[0]
    table, scale = _round(arrays, node.input[0], axis=1, limit=_EMBEDDING_RANGE)
    return [
        make_node("Gather", [table, ids], [f"{out}.rows"]),
        make_node("Cast", [f"{out}.rows"], [f"{out}.raw"], to=onnx.TensorProto.FLOAT),
        make_node("Gather", [scale, ids], [f"{out}.scales"]),
        make_node("Mul", [f"{out}.raw", f"{out}.scales"], [out]),
    ]
