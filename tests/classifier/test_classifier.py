import json
import os
import shutil

import pytest

from support import FILLER, HARMLESS, HATE, OTHER_HATE, upstander
from upstander_classifier import Classifier, UpstanderError
from upstander_classifier.classifier import BUNDLED_MODEL, MAX_CHARACTERS


def test_one_score_for_each_text_in_order(classifier):
    scores = classifier.score([HARMLESS, HATE, "", HATE, "<@1> https://example.org", OTHER_HATE])
    assert [score.flagged for score in scores] == [False, True, False, True, False, True]
    assert all(0 <= score.hate <= 1 and 0 <= score.offensive <= 1 for score in scores)
    assert classifier.score([]) == []


def test_swearing_is_offensive_but_not_flagged(classifier):
    [score] = classifier.score(["what the fuck was that, you absolute idiot"])
    assert score.offensive > classifier.manifest.thresholds.offensive
    assert not score.flagged


@pytest.mark.parametrize(
    "text",
    ["My cousin lives in Nigeria", "Assalamu alaikum, everyone", "Привет, как дела?", "🇳🇮🇬🇬🇪🇷"],
)
def test_near_misses_are_not_flagged(classifier, text):
    assert not classifier.score([text])[0].flagged


def test_a_score_does_not_depend_on_its_batch(classifier):
    texts = [f"{start} {end}" for start in (HATE, HARMLESS) for end in FILLER.split()]
    together = [score.hate for score in classifier.score(texts)]
    alone = [classifier.score([text])[0].hate for text in texts]
    assert together == pytest.approx(alone, abs=1e-4)


@pytest.mark.parametrize("copies_before", [0, 9, 18])
def test_the_worst_chunk_of_a_long_text_decides(classifier, copies_before):
    text = FILLER * copies_before + HATE + ". " + FILLER * (18 - copies_before)
    hateful, harmless = classifier.score([text, FILLER * 18])
    assert hateful.flagged and not harmless.flagged
    assert "immigrants" in hateful.passage and len(hateful.passage) < 600


def test_wrong_input_is_named(classifier):
    with pytest.raises(TypeError, match="list of texts"):
        classifier.score("one text")
    with pytest.raises(TypeError, match="NoneType"):
        classifier.score([None])
    with pytest.raises(UpstanderError, match="limit"):
        classifier.score(["a" * (MAX_CHARACTERS + 1)])


def test_the_bundled_model_is_within_its_size_cap():
    assert sum(path.stat().st_size for path in BUNDLED_MODEL.iterdir()) <= 45_000_000


@pytest.fixture
def model_copy(tmp_path):
    return shutil.copytree(BUNDLED_MODEL, tmp_path / "model")


def change_manifest(folder, **changes):
    path = folder / "manifest.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda folder: (folder / "manifest.json").unlink(), "not a model folder"),
        (lambda folder: (folder / "manifest.json").write_text("{"), "not a manifest"),
        (lambda folder: (folder / "model.onnx").write_text("junk"), "Cannot load"),
        (lambda folder: change_manifest(folder, format_version=99), "newer Upstander"),
        (lambda folder: change_manifest(folder, thresholds={"hate": 7}), "thresholds.hate"),
    ],
)
def test_a_bad_model_folder_is_explained(model_copy, damage, message):
    damage(model_copy)
    with pytest.raises(UpstanderError, match=message):
        Classifier.load(model_copy)


def test_a_model_without_an_offensive_output_gives_none(model_copy):
    change_manifest(model_copy, outputs=["hate"])
    assert [score.offensive for score in Classifier.load(model_copy).score([HATE, ""])] == [
        None
    ] * 2


def test_onnx_runtime_keeps_no_telemetry(tmp_path):
    """With telemetry on, it saves a device id in the home folder and reports to Microsoft."""
    plain = {k: v for k, v in os.environ.items() if not k.startswith(("ORT_", "XDG_"))}
    upstander("check", HARMLESS, env=plain | {"HOME": str(tmp_path)}, check=True)
    assert list(tmp_path.rglob("*")) == []
