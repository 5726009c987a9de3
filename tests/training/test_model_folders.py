from upstander_classifier.manifest import Floors, Manifest, Thresholds
from upstander_training.model_folders import content_id


def test_an_id_changes_with_whatever_changes_a_score_and_with_nothing_else(tmp_path):
    (tmp_path / "weights").write_bytes(b"1")
    manifest = Manifest(id="a", outputs=("hate",), max_tokens=64, thresholds=Thresholds(hate=0.5))

    def id_with(**fields):
        return content_id(tmp_path, manifest.model_copy(update=fields))

    usual = id_with()
    assert id_with(id="b", provenance={"data": "mine.csv"}) == usual
    assert id_with(chunk_discount=0.2) != usual
    assert id_with(gates=Floors(hate=0.1)) != usual
    (tmp_path / "weights").write_bytes(b"2")
    assert id_with() != usual
