"""`train bundled`, on a tiny starting model that learns a made-up kind of hate."""

import contextlib
import io
import random
import re
import shutil
from dataclasses import replace

import numpy as np
import pytest
import torch
from tokenizers import Tokenizer

from second_models import add_second_model
from support import HARMLESS, HATE
from training_support import QUIET, trained, write_csv
from upstander.cli import main
from upstander_classifier import Classifier
from upstander_classifier.backends.early_exit import stops
from upstander_classifier.backends.onnx_network import OnnxNetwork, sigmoid
from upstander_classifier.manifest import Calibration, EarlyExit, Floors, Manifest
from upstander_training import pipeline
from upstander_training.augment.own_text import random_words
from upstander_training.data.overlap import HeldOut
from upstander_training.data.rows import Row
from upstander_training.data.training_data import TrainingData, gather
from upstander_training.export.quantise import WEIGHT_RANGE
from upstander_training.model_folders import first_stage_alone, read_words
from upstander_training.networks.restore import restore_encoder
from upstander_training.recipes.loading import changed, load_recipe
from upstander_training.trainers.replay import (
    drift,
    exit_targets,
    new_rows,
    replayed_rows,
    round_at_random,
)

SCHEDULE = {"epochs": 6, "learning_rate": 5e-3, "batch_tokens": 200}
FEW_OF_OURS = {"written": 60, "code": 10, "reply": 10}
NEW_HATE, NEW_OFFENCE = "museum bridge", "soup bread"
OTHER_WORDS = ["we", "met", "old", "walked", "along", "river", "until", "dinner", "fresh", "then"]


@pytest.fixture(scope="module")
def start(encoder, data, tmp_path_factory):
    """It has a first stage, and an early exit that stops whatever it finds clearly harmless."""
    settings = [f"encoder={encoder('bert', 2)}", "corpora={}", "max_tokens=32", "noise_share=0"]
    settings += [f"{name}={value}" for name, value in SCHEDULE.items()]
    folder = tmp_path_factory.mktemp("replay") / "start"
    trained("quick", data, folder, *settings, f"first_stage={SCHEDULE}", "exit_layer=1")
    below = Floors(hate=0.3, offensive=0.3)
    bounds = EarlyExit(calibration=(Calibration(), Calibration()), below=below)
    Manifest.read(folder).model_copy(update={"early_exit": bounds}).write(folder)
    return folder


@pytest.fixture(scope="module")
def tuned(start):
    """The folder, and what the command printed."""
    rng, rows, out = random.Random(0), [], start.with_name("tuned")
    for signal in [NEW_HATE, NEW_OFFENCE, ""] * 100:
        text = " ".join([*rng.sample(OTHER_WORDS, 3), signal, *rng.sample(OTHER_WORDS, 2)])
        rows.append((text, int(signal == NEW_HATE), int(signal == NEW_OFFENCE)))
    arguments = ["train", "bundled", f"--data={write_csv(start.with_name('mine.csv'), rows)}"]
    arguments += [f"--out={out}", f"--data-dir={start.with_name('nothing')}"]
    settings = {"encoder": start, "learning_rate": 0.02, "batch_tokens": 150, "replay": FEW_OF_OURS}
    arguments += [f"--set={name}={value}" for name, value in settings.items()]
    arguments += [f"--set=first_stage={SCHEDULE | {'epochs': 1}}"]
    arguments += ["--set=epochs=30", "--set=enough_rows=8000", "--set=hate_share=0"]
    arguments += ["--set=start_share=0"]
    with contextlib.redirect_stdout(io.StringIO()) as said, pytest.raises(SystemExit) as stop:
        main(arguments)
    assert not stop.value.code
    return out, said.getvalue()


def figures(said, title):
    return [float(each) for each in re.search(rf"{title}.*?(\S+) +(\S+)$", said, re.M).groups()]


def test_it_learns_the_new_hate_and_offence_and_says_so(tuned):
    said = tuned[1]
    before, after = figures(said, "Your held-out hate")
    assert before < 50 and after > 80
    assert figures(said, "Your held-out other rows")[1] < 20
    assert figures(said, "Your held-out offensive rows")[1] > 80
    assert figures(said, "Your held-out inoffensive rows")[1] < 20
    assert len(figures(said, "Our held-out hateful lines")) == 2
    assert "Our held-out harmless lines" in said and "No chat is fetched" in said


def test_rows_that_the_starting_model_learnt_are_not_held_out(tuned, tmp_path, capsys):
    """The second fifth is the development tenth and a tenth that the first run trained on."""
    arguments = ["train", "bundled", f"--data={tuned[0].with_name('mine.csv')}", "--fold=2"]
    arguments += [f"--out={tmp_path / 'again'}", f"--data-dir={tmp_path / 'nothing'}"]
    settings = {"encoder": tuned[0], "epochs": 1, "replay": FEW_OF_OURS, "choose_by": "f1"}
    with pytest.raises(SystemExit) as stop:
        main([*arguments, *(f"--set={name}={value}" for name, value in settings.items())])
    said = capsys.readouterr().out
    assert not stop.value.code and "Our held-out hateful lines" in said
    assert "Your held-out" not in said and "Rows left out because the starting model" in said


def test_the_first_stage_learns_to_pass_the_new_hate_on(start, tuned, tmp_path):
    text = f"we met {NEW_HATE} then"
    [before], [after] = (first_stage_alone(f, tmp_path).score([text]) for f in (start, tuned[0]))
    assert after.hate > max(0.5, before.hate)


def test_the_exit_passes_the_new_hate_on_and_still_stops_harmless_text(tuned):
    folder, texts = tuned[0], [f"we met {NEW_HATE} then", "we walked along the old river"]
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    inputs = [tuple(tokenizer.encode(text).ids) for text in texts]
    at_exit, _ = OnnxNetwork(folder / "model.onnx", 1).logits(inputs)
    assert stops(Manifest.read(folder).early_exit, at_exit).tolist() == [False, True]


def test_the_exit_keeps_its_scores_unless_a_label_disagrees():
    labels, old = np.array([[1, 1, 0, 0, np.nan]]), np.array([[0.9, 0.1, 0.9, 0.1, 0.8]])
    assert exit_targets(labels, old).tolist() == [[0.9, 0.5, 0.5, 0.1, 0.8]]


def test_drift_is_the_rise_of_the_highest_scores_and_never_a_fall():
    logits = np.random.default_rng(0).normal(-4, 2, (1000, 3))
    is_low = logits[:, 2] < -5
    moved = logits + np.stack([np.full(1000, 0.8), np.full(1000, -0.8), is_low], axis=1)
    before, after = sigmoid(logits), sigmoid(moved)
    before[0] = after[0] = np.nan  # a text with nothing to score
    assert drift(before, after) == pytest.approx([0.8, 0, 0], abs=0.01)


def test_tuning_does_not_raise_the_scores_of_random_words(start, tuned):
    texts = [row.text for row in random_words(read_words(start), 1000, random.Random(7))]
    models = (Classifier.load(each, first_stage=False) for each in (start, tuned[0]))
    before, after = (np.array([[s.hate] for s in model.score(texts)]) for model in models)
    assert drift(before, after)[0] < 0.5


def test_the_manifest_records_the_drift_that_was_undone(tuned):
    undone = Manifest.read(tuned[0]).provenance["drift_undone"]
    assert list(undone) == ["model", "first_stage"]
    assert all(list(each) == ["hate", "offensive"] for each in undone.values())
    rises = [rise for each in undone.values() for rise in each.values()]
    assert min(rises) >= 0 and max(rises) > 0


def test_without_chat_it_keeps_the_starting_thresholds_and_the_way_it_reads(start, tuned):
    old, new = Manifest.read(start), Manifest.read(tuned[0])
    assert new.id != old.id and new.provenance["started_from"] == old.id and new.gates
    assert new.model_copy(update={"id": old.id, "provenance": old.provenance}) == old
    for name in ("tokenizer.json", "words.txt"):
        assert (tuned[0] / name).read_bytes() == (start / name).read_bytes()


def test_a_share_of_the_change_is_undone(start, data, corpora, tmp_path):
    fields = {"encoder": str(start), "epochs": 1, "replay": FEW_OF_OURS, "learning_rate": 0.02}
    half = changed(load_recipe("bundled"), fields | {"start_share": 0.5})
    rows = gather(data, [], corpora)
    pipeline.train(half, rows, tmp_path / "half", QUIET)
    pipeline.train(changed(half, {"start_share": 0}), rows, tmp_path / "whole", QUIET)
    folders = start, tmp_path / "half", tmp_path / "whole"
    old, mixed, whole = (restore_encoder(each).head.weight for each in folders)
    assert torch.allclose(mixed, (old + whole) / 2, atol=1e-5) and (whole - old).abs().max() > 0.01


def test_a_second_model_is_kept(start, data, corpora, tmp_path):
    both, out = add_second_model(shutil.copytree(start, tmp_path / "both")), tmp_path / "out"
    fields = {"encoder": str(both), "epochs": 1, "replay": FEW_OF_OURS}
    recipe = changed(load_recipe("bundled"), fields)
    assert pipeline.train(recipe, gather(data, [], corpora), out, QUIET).languages == ("en",)
    assert Classifier.load(out).score(["они паразиты"])[0].flagged


def test_fetched_chat_sets_the_threshold(start, data, corpora, tmp_path):
    fields = {"encoder": str(start), "epochs": 1, "replay": FEW_OF_OURS, "flags_per_thousand": 100}
    gathered = replace(gather(data, [], corpora), chat=[r for r in data.rows if not r.is_hate])
    manifest = pipeline.train(changed(load_recipe("bundled"), fields), gathered, tmp_path, QUIET)
    scores = Classifier.load(tmp_path).score([HATE, HARMLESS, *(r.text for r in gathered.chat)])
    assert scores[0].flagged and not scores[1].flagged
    assert 0 < sum(score.flagged for score in scores[2:]) <= len(gathered.chat) / 10
    assert manifest.provenance["threshold_by"] == "chat"
    assert manifest.gates.hate <= manifest.floors.hate <= manifest.presets["strict"].threshold


@pytest.mark.parametrize(("count", "shown"), [(40, 320), (800, 1600), (40_000, 40_000)])
def test_a_small_file_is_repeated_and_a_large_one_is_read_once(count, shown):
    rows = [Row(f"text {n}", float(n % 10 == 0), None, "train") for n in range(count)]
    recipe = load_recipe("bundled")
    drawn = new_rows(recipe, TrainingData({"mine.csv": rows}, [], [], [], HeldOut([])))
    assert len(drawn) == shown
    assert sum(row.is_hate for row in drawn) / shown == pytest.approx(recipe.hate_share, abs=0.01)


def test_our_rows_have_no_labels_and_keep_their_share_of_a_long_run():
    recipe = changed(load_recipe("bundled"), {"replay": FEW_OF_OURS})
    few = replayed_rows(recipe, 10, HeldOut([]))
    assert len(few) == 80 and any(row.context for row in few)
    assert {(row.hate, row.offensive) for row in few} == {(None, None)}
    many = replayed_rows(recipe, 3 * recipe.enough_rows, HeldOut([few[0].text]))
    assert len(many) == 240 and few[0].text not in {row.text for row in many}


@torch.no_grad()
def test_a_change_of_less_than_half_a_step_survives_rounding():
    layer = torch.nn.Linear(4000, 1)
    layer.weight.fill_(10.2)
    layer.weight[0, 0] = WEIGHT_RANGE
    round_at_random(layer, 0)
    assert set(layer.weight[0, 1:].tolist()) == {10, 11}
    assert float(layer.weight[0, 1:].mean()) == pytest.approx(10.2, abs=0.03)
