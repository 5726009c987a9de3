"""A random forest as an ONNX tree ensemble. skops will not load scikit-learn's own trees."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from upstander_classifier.backends.onnx_network import open_session

_FILE = "forest.onnx"
_FORMAT_2_FILE = "forest.npz"
_BATCH_ROWS = 128


class Forest:
    def __init__(self, model: Path | bytes) -> None:
        self._session = open_session(model)
        metadata = self._session.get_modelmeta().custom_metadata_map
        self._columns = np.array(json.loads(metadata["columns"]))

    def predict_proba(self, vectors: Any) -> NDArray[np.float64]:
        used, found = vectors[:, self._columns].astype(np.float32), []
        for at in range(0, used.shape[0], _BATCH_ROWS):
            batch = used[at : at + _BATCH_ROWS]
            dense = batch.toarray() if sparse.issparse(batch) else batch
            found += self._session.run(None, {"vectors": dense.astype(np.float64)})
        hate = np.vstack(found).astype(np.float64)
        return np.hstack([1 - hate, hate])


def read_forest(folder: Path) -> Forest | None:
    if (folder / _FORMAT_2_FILE).exists():
        with np.load(folder / _FORMAT_2_FILE) as nodes:
            return Forest(_to_onnx(nodes))
    return Forest(folder / _FILE) if (folder / _FILE).exists() else None


def write_forest(forest: Any, folder: Path) -> None:
    trees = [each.tree_ for each in forest.estimators_]
    roots = np.cumsum([0, *(tree.node_count for tree in trees[:-1])])
    children = [
        np.c_[tree.children_left, tree.children_right] + root
        for tree, root in zip(trees, roots, strict=True)
    ]
    nodes = {
        "roots": roots,
        "children": np.vstack(children),
        "feature": np.hstack([tree.feature for tree in trees]),
        "threshold": np.hstack([tree.threshold for tree in trees]),
        "shares": np.vstack([tree.value[:, 0] for tree in trees]),
    }
    (folder / _FILE).write_bytes(_to_onnx(nodes))


def _to_onnx(nodes: Mapping[str, Any]) -> bytes:
    """`nodes` is one table of all trees' nodes. A leaf has a negative feature."""
    from onnx import TensorProto, helper, numpy_helper

    is_leaf = nodes["feature"] < 0
    ids, children = np.arange(len(is_leaf)), np.where(is_leaf[:, None], 0, nodes["children"])
    if (children <= ids[:, None])[~is_leaf].any():
        raise ValueError("a tree of its forest has a loop")
    trees = np.searchsorted(nodes["roots"], ids, "right") - 1
    # ONNX takes no sparse vectors, so the graph reads only the columns that some tree asks about.
    columns, features = np.unique(nodes["feature"].clip(0), return_inverse=True)
    ensemble = helper.make_node(
        "TreeEnsembleRegressor",
        ["vectors"],
        ["hate"],
        domain="ai.onnx.ml",
        aggregate_function="AVERAGE",
        n_targets=1,
        nodes_treeids=trees.tolist(),
        nodes_nodeids=ids.tolist(),
        nodes_modes=np.where(is_leaf, "LEAF", "BRANCH_LEQ").tolist(),
        nodes_featureids=features.tolist(),
        nodes_values_as_tensor=numpy_helper.from_array(nodes["threshold"]),
        nodes_truenodeids=children[:, 0].tolist(),
        nodes_falsenodeids=children[:, 1].tolist(),
        target_treeids=trees[is_leaf].tolist(),
        target_nodeids=ids[is_leaf].tolist(),
        target_ids=[0] * int(is_leaf.sum()),
        target_weights_as_tensor=numpy_helper.from_array(nodes["shares"][is_leaf, 1]),
    )
    graph = helper.make_graph(
        [ensemble],
        "forest",
        [helper.make_tensor_value_info("vectors", TensorProto.DOUBLE, [None, len(columns)])],
        [helper.make_tensor_value_info("hate", TensorProto.FLOAT, [None, 1])],
    )
    versions = [helper.make_opsetid("", 18), helper.make_opsetid("ai.onnx.ml", 3)]
    model = helper.make_model(graph, opset_imports=versions, ir_version=8)
    helper.set_model_props(model, {"columns": json.dumps(columns.tolist())})
    return bytes(model.SerializeToString())
