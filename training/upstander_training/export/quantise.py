"""Shrink an ONNX encoder to 8-bit integers.

ONNX Runtime's dynamic quantisation takes one scale from the whole batch, so a text's score
would depend on its neighbours. Here each token has a scale of its own.
"""

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import NodeProto, numpy_helper
from onnx.helper import make_node, make_opsetid

# Weights stay within 7 bits, because CPUs without VNNI overflow on the full range.
WEIGHT_RANGE = 63
_EMBEDDING_RANGE = 127
_SHARED = {
    "last_axis": np.array([-1]),
    "token_step": np.array(1 / 127, np.float32),
    "token_zero": np.array(128, np.uint8),
}

Arrays = dict[str, NDArray[np.generic]]


def quantise(model: onnx.ModelProto) -> None:
    graph = model.graph
    arrays: Arrays = {item.name: numpy_helper.to_array(item) for item in graph.initializer}
    matrices = {name for name, a in arrays.items() if a.ndim == 2 and a.dtype == np.float32}
    nodes: dict[str, NodeProto] = {}  # by output, so that a shared input is quantised once
    for node in graph.node:
        if node.op_type == "MatMul" and node.input[1] in matrices:
            replacement = _integer_matmul(node, arrays)
        elif node.op_type == "Gather" and node.input[0] in matrices:
            replacement = _integer_lookup(node, arrays)
        else:
            replacement = [node]
        nodes |= {each.output[0]: each for each in replacement}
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


def _integer_matmul(node: NodeProto, arrays: Arrays) -> list[NodeProto]:
    x, out = node.input[0], node.output[0]
    weights, scale = _round(arrays, node.input[1], axis=0, limit=WEIGHT_RANGE)
    return [
        make_node("Abs", [x], [f"{x}.abs"]),
        make_node("ReduceMax", [f"{x}.abs", "last_axis"], [f"{x}.max"]),
        make_node("Reciprocal", [f"{x}.max"], [f"{x}.inverse"]),  # Div is slower
        make_node("Mul", [x, f"{x}.inverse"], [f"{x}.unit"]),
        make_node("QuantizeLinear", [f"{x}.unit", "token_step", "token_zero"], [f"{x}.int"]),
        make_node(
            "MatMulIntegerToFloat",
            [f"{x}.int", weights, "token_step", scale, "token_zero"],
            [f"{out}.raw"],
            domain="com.microsoft",
        ),
        make_node("Mul", [f"{out}.raw", f"{x}.max"], [out]),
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
