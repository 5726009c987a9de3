import json
import math
import os

import pytest

from reply_reader import PARENT, reply_reader
from second_models import english_model_alone
from support import FILLER, HARMLESS, HATE, OTHER_HATE, upstander
from upstander_classifier import Classifier, UpstanderError
from upstander_classifier.classifier import BUNDLED_MODEL
from upstander_classifier.manifest import Manifest
from upstander_classifier.request import MAX_CHARACTERS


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


def test_a_block_that_is_shared_between_threads_keeps_its_order_and_scores():
    texts = [HATE if at % 97 == 0 else f"see you at {at % 600}" for at in range(700)]
    shared, alone = (Classifier.load(threads=threads).score(texts) for threads in (2, 1))
    assert [score.text for score in shared] == texts
    assert [s.hate for s in shared] == pytest.approx([s.hate for s in alone], abs=1e-5)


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
    with pytest.raises(TypeError, match="list of contexts"):
        classifier.score(["a"], contexts="b")
    with pytest.raises(TypeError, match="context must be a str or None, not int"):
        classifier.score(["a"], contexts=[0])
    for contexts in ([], [None, None]):
        with pytest.raises(UpstanderError, match="one context for each text"):
            classifier.score(["a"], contexts=contexts)
    with pytest.raises(UpstanderError, match="limit"):
        classifier.score(["a" * (MAX_CHARACTERS + 1)])


def test_a_model_gets_the_cleaned_context_only_if_it_reads_one():
    texts, contexts = ["so true"] * 4, [PARENT, None, "", HARMLESS]
    scores = reply_reader().stream(iter(texts), iter(contexts))
    assert [score.flagged for score in scores] == [True, False, False, False]
    assert not reply_reader(reads_context=False).score(texts, contexts)[0].flagged
    assert reply_reader().explain("that is true", "hate", PARENT).words == ["true"]


def test_the_manifests_calibration_moves_scores_and_flags():
    model = reply_reader(calibration={"hate": {"slope": 2, "shift": math.log(162)}})
    [score, empty] = model.score([HARMLESS, ""])  # odds of 1/9 become 162/81
    assert score.hate == pytest.approx(2 / 3) and score.flagged and empty.hate == 0


def test_a_context_only_raises_a_score_and_a_hateful_one_is_not_read():
    raised, plain = reply_reader().score(["so true", "so what"], [PARENT, PARENT])
    assert (raised.hate, raised.hate_alone, plain.hate_alone) == (0.9, 0.1, None)
    [reply] = reply_reader().score(["so true"], [f"{PARENT} vermin"])
    assert not reply.flagged


def test_the_manifest_names_the_cleaning():
    assert not reply_reader().score(["ver💀min, ver<:x:1>min"])[0].flagged
    assert reply_reader().score(["vermin 💀"])[0].passage == "vermin skull"
    assert reply_reader(cleaning="discord-2").score(["💀 v💀e💀r💀m💀i💀n"])[0].passage == "vermin"


def test_a_format_2_manifest_is_read_and_written_as_format_3(tmp_path):
    fields = {"id": "a", "outputs": ["hate"], "max_tokens": 8, "thresholds": {"hate": 0.5}}
    (tmp_path / "manifest.json").write_text(json.dumps(fields | {"format_version": 2}))
    manifest = Manifest.read(tmp_path)
    assert manifest.cleaning == "discord-1"
    assert not manifest.calibration and not manifest.reads_context
    manifest.write(tmp_path)
    assert Manifest.read(tmp_path).format_version == 3


def test_the_bundled_model_is_within_its_size_cap():
    assert sum(path.stat().st_size for path in BUNDLED_MODEL.iterdir()) <= 45_000_000
    assert max(path.stat().st_size for path in BUNDLED_MODEL.rglob("*")) < 50_000_000


@pytest.fixture
def model_copy(tmp_path):
    return english_model_alone(tmp_path / "model")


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
        (lambda folder: change_manifest(folder, format_version=1), "format 1.*a8df632"),
        (lambda folder: change_manifest(folder, cleaning="later"), "cleaning 'later'"),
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
