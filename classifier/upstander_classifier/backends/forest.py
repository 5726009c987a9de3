"""A random forest as plain arrays.

scikit-learn follows a tree's indices without checking them, so skops will not load one.
"""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

FOREST_FILE = "forest.npz"


def write_forest(forest: Any, folder: Path) -> None:
    """All trees' nodes go in one table. A leaf's children are -1."""
    trees = [each.tree_ for each in forest.estimators_]
    roots = np.cumsum([0, *(tree.node_count for tree in trees[:-1])])
    children = [np.c_[tree.children_left, tree.children_right] for tree in trees]
    np.savez_compressed(
        folder / FOREST_FILE,
        roots=roots,
        children=np.vstack([c + root * (c >= 0) for c, root in zip(children, roots, strict=True)]),
        feature=np.hstack([tree.feature for tree in trees]),
        threshold=np.hstack([tree.threshold for tree in trees]),
        shares=np.vstack([tree.value[:, 0] for tree in trees]),
    )


class Forest:
    def __init__(self, folder: Path) -> None:
        with np.load(folder / FOREST_FILE) as arrays:
            self._table = dict(arrays)
        children = self._table["children"]
        if ((children[:, :1] >= 0) & (children <= np.arange(len(children))[:, None])).any():
            raise ValueError("a tree of its forest has a loop")

    def predict_proba(self, vectors: Any) -> NDArray[np.float64]:
        table, count, trees = self._table, vectors.shape[0], len(self._table["roots"])
        rows, nodes = np.repeat(np.arange(count), trees), np.tile(table["roots"], count)
        walking = np.arange(len(nodes))
        while len(walking := walking[table["children"][nodes[walking], 0] >= 0]):
            at = nodes[walking]
            values = np.asarray(vectors[rows[walking], table["feature"][at]], np.float32).ravel()
            nodes[walking] = table["children"][at, (values > table["threshold"][at]).astype(int)]
        return np.asarray(table["shares"][nodes].reshape(count, trees, -1).mean(1))
