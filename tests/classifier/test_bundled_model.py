"""The first stage, presets, chunk scores and deciding words of the model that ships."""

import json
import shutil

import onnx
import pytest

from support import FILLER, HARMLESS, HATE, OTHER_HATE
from upstander_classifier import Classifier
from upstander_classifier.classifier import BUNDLED_MODEL

LONG_HATE = f"{FILLER * 4}{HATE}. {FILLER * 4}"
TEXTS = [HATE, OTHER_HATE, HARMLESS, FILLER, LONG_HATE, "gg wp", "shut up, you absolute idiot"]


@pytest.fixture(scope="module")
def unscreened():
    return Classifier.load(threads=1, first_stage=False)


def test_shortcuts_change_no_flag_and_only_scores_that_are_clear(classifier, unscreened):
    floors, cleared = classifier.manifest.floors, 0
    for score, exact in zip(classifier.score(TEXTS), unscreened.score(TEXTS), strict=True):
        assert score.flagged == exact.flagged
        if exact.flagged:  # the early exit may have stopped it
            assert score.hate == pytest.approx(exact.hate, abs=0.05)
        elif score.hate != pytest.approx(exact.hate, abs=1e-5):
            cleared += 1
            assert max(score.hate, exact.hate) < floors.hate
            both = score.offensive, exact.offensive
            assert max(both) < floors.offensive or min(both) > floors.offensive
    assert 0 < cleared < len(TEXTS)


def test_gates_floors_and_presets_are_in_order(classifier):
    manifest = classifier.manifest
    strict, balanced, relaxed = (manifest.presets[n] for n in ("strict", "balanced", "relaxed"))
    assert manifest.gates.hate <= manifest.floors.hate <= strict.threshold
    assert manifest.gates.offensive <= manifest.floors.offensive <= manifest.thresholds.offensive
    assert strict.threshold < balanced.threshold == manifest.thresholds.hate < relaxed.threshold
    assert strict.recall > balanced.recall > relaxed.recall
    assert strict.flags_per_thousand > balanced.flags_per_thousand > relaxed.flags_per_thousand


def test_a_texts_score_is_its_worst_chunks(classifier):
    chunks, [score] = classifier.score_chunks(LONG_HATE), classifier.score([LONG_HATE])
    assert LONG_HATE.startswith(chunks[0].passage) and not chunks[0].flagged
    assert LONG_HATE.strip().endswith(chunks[-1].passage)
    assert (score.hate, score.passage) == max((chunk.hate, chunk.passage) for chunk in chunks)
    assert score.offensive == max(chunk.offensive for chunk in chunks)
    assert classifier.score_chunks(HATE) == classifier.score([HATE])
    assert classifier.score_chunks("") == []


def test_the_odds_of_hate_are_cut_by_the_number_of_chunks(unscreened, monkeypatch):
    def odds(text):
        return [chunk.hate / (1 - chunk.hate) for chunk in unscreened.score_chunks(text)]

    manifest, long, short = unscreened._first.manifest, odds(LONG_HATE), odds(HATE)
    discounted = manifest.model_copy(update={"chunk_discount": manifest.chunk_discount + 0.2})
    monkeypatch.setattr(unscreened._first, "manifest", discounted)
    assert len(long) > 1 and odds(LONG_HATE) == pytest.approx([o / len(long) ** 0.2 for o in long])
    assert odds(HATE) == short


@pytest.mark.parametrize("group", ["immigrants", "**1mm1gr4nts**", "i m m i g r a n t s"])
def test_deciding_words_are_marked_as_they_were_written(classifier, group):
    text = f"<@1> 😀 honestly,\n{group} are vermin"
    explanation = classifier.explain(text)
    assert explanation.text == text
    assert group in explanation.words and "<@1>" not in explanation.words


@pytest.mark.parametrize("text", [LONG_HATE, HATE + "\u200b" * 30_000], ids=["words", "padding"])
def test_only_the_worst_passage_of_a_long_text_is_explained(classifier, text):
    explanation = classifier.explain(text)
    assert explanation.text == classifier.score([text])[0].passage
    assert "immigrants" in explanation.words


def test_the_offensive_score_has_its_own_deciding_words(classifier):
    assert "idiot" in classifier.explain("pass the ball, you idiot", "offensive").words
    assert classifier.explain(" ").words == []


def network_in_one_file():
    """Format 2 has no early exit."""
    early = onnx.compose.add_prefix(
        onnx.load(BUNDLED_MODEL / "model.onnx"), "early/", rename_inputs=False
    )
    late = onnx.load(BUNDLED_MODEL / "model-late.onnx")
    states = [(f"early/{each.name}", each.name) for each in late.graph.input]
    return onnx.compose.merge_models(early, late, states, outputs=["logits"])


def test_a_format_2_folder_without_a_first_stage_loads(tmp_path, unscreened):
    shutil.copy(BUNDLED_MODEL / "tokenizer.json", tmp_path)
    onnx.save(network_in_one_file(), tmp_path / "model.onnx")
    manifest = {
        "format_version": 2,
        "id": "old",
        "backend": "onnx",
        "outputs": ["hate", "offensive"],
        "max_tokens": 80,
        "thresholds": {"hate": 0.752, "offensive": 0.43},
        "provenance": {},
    }
    (tmp_path / "manifest.json").write_text(json.dumps(manifest))
    old = Classifier.load(tmp_path, threads=1)
    assert old.score([HATE, HARMLESS]) == unscreened.score([HATE, HARMLESS])
    assert old.manifest.presets == {} and old.manifest.floors.hate == 0


def test_a_reply_is_judged_by_its_own_words_and_by_what_it_answers(classifier):
    jab, parents = "people like you are not welcome here", ["hi all, i'm muslim", "i main sniper"]
    under_identity, under_game = classifier.score([jab, jab], parents)
    assert under_identity.flagged and under_identity.hate > under_game.hate
    answers = ["what is wrong with you", "you people are disgusting", "anyway, raid at 8?"]
    assert classifier.score(answers, [HATE] * 3) == classifier.score(answers)


@pytest.mark.parametrize("gap", ["🥰", " 💀 ", ""])
def test_emoji_and_missing_spaces_do_not_hide_hate(classifier, gap):
    assert classifier.score([OTHER_HATE.replace(" ", gap)])[0].flagged
