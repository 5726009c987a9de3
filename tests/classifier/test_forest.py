import numpy as np
import pytest

from upstander_classifier.backends.forest import read_forest

# Two trees, as model format 2 stores them: one asks about feature 3, and one is a lone leaf.
NODES = {
    "roots": [0, 3],
    "children": [[1, 2], [-1, -1], [-1, -1], [-1, -1]],
    "feature": [3, -2, -2, -2],
    "threshold": [0.5, -2, -2, -2],
    "shares": [[0.5, 0.5], [1, 0], [0.25, 0.75], [0.5, 0.5]],
}


def test_a_format_2_forest_gives_its_scores(tmp_path):
    np.savez(tmp_path / "forest.npz", **NODES)
    vectors = np.array([[9, 9, 9, 0.5], [0, 0, 0, 0.51]] * 100)
    assert read_forest(tmp_path).predict_proba(vectors)[:, 1].tolist() == [0.25, 0.625] * 100


def test_a_tree_with_a_loop_is_refused(tmp_path):
    np.savez(tmp_path / "forest.npz", **NODES | {"children": [[1, 0], *NODES["children"][1:]]})
    with pytest.raises(ValueError, match="loop"):
        read_forest(tmp_path)
