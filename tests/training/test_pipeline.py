"""What all families share: seeds, resuming, early stopping, search and safe folders."""

import shutil
import sys

import numpy as np
import pytest
import skops.io
from sklearn.preprocessing import FunctionTransformer

from support import HARMLESS, HATE
from training_support import QUICKLY, QUIET, trained
from upstander_classifier import Classifier, UpstanderError
from upstander_training import search as searching
from upstander_training.data.standard_sets import ordinary_chat
from upstander_training.data.training_data import gather
from upstander_training.pipeline import train
from upstander_training.recipes.loading import load_recipe
from upstander_training.trainers import loop
from upstander_training.trainers.job import Job


def interrupt(monkeypatch, owner, name, after):
    """Stop once, as Ctrl+C does, when the function has run so many times. Returns its calls."""
    real, calls = getattr(owner, name), []

    def counted(*arguments):
        calls.append(real(*arguments))
        if len(calls) == after:
            raise KeyboardInterrupt
        return calls[-1]

    monkeypatch.setattr(owner, name, counted)
    return calls


@pytest.mark.parametrize("name", ["dense", "bert"])
def test_a_resumed_run_ends_as_an_unbroken_one(name, data, encoder, tmp_path, monkeypatch):
    settings = [
        *QUICKLY,
        "dropout=0.2",
        *([f"encoder={encoder('bert')}", "onnx=false"] * (name == "bert")),
    ]
    whole = Classifier.load(trained(name, data, tmp_path / "whole", *settings))
    saves = interrupt(monkeypatch, loop, "_save", after=1)
    with pytest.raises(KeyboardInterrupt):
        trained(name, data, tmp_path / "broken", *settings)
    resumed = Classifier.load(trained(name, data, tmp_path / "broken", *settings))
    assert len(saves) == 3 and not list((tmp_path / "broken").glob("work-*"))
    assert resumed.score([HATE, HARMLESS]) == whole.score([HATE, HARMLESS])


def test_the_seed_decides_the_model(members, data, tmp_path):
    same, other = (trained("perceptron", data, tmp_path / f"{n}", f"seed={n}") for n in (0, 1))
    first, same, other = (Classifier.load(f).score([HATE]) for f in (members[1], same, other))
    assert first == same != other


def test_training_stops_early_and_keeps_the_best_round(tmp_path):
    class BestInRoundTwo:
        epoch = last = 0

        def __len__(self):
            return 25

        def starting_at(self, first):
            return ([number + 1] for number in range(first, len(self)))

        def learn(self, batch, step, share_done):
            self.epoch = self.last = batch
            return 0

        def save(self, path):
            path.write_text(str(self.epoch))

        def restore(self, path):
            self.epoch = int(path.read_text())

    learner = BestInRoundTwo()
    stopping = loop.EarlyStopping(lambda: learner.epoch == 2, patience=3, settling_steps=0)
    loop.run_loop(learner, learner, "toy", Job(None, None, tmp_path, tmp_path, QUIET), stopping)
    assert (learner.epoch, learner.last) == (2, 5)


def test_a_grid_keeps_its_best_trial_and_resumes(data, tmp_path, monkeypatch):
    recipe = load_recipe("logistic", ["search={options.C: [1.0e-12, 3], seed: [1, 2]}"])
    runs = interrupt(monkeypatch, searching, "train", after=2)
    with pytest.raises(KeyboardInterrupt):
        searching.search(recipe, gather(data, [], {}), "grid", None, tmp_path, QUIET)
    searching.search(recipe, gather(data, [], {}), "grid", None, tmp_path, QUIET)
    provenance = Classifier.load(tmp_path).manifest.provenance
    results = [trial["macro_f1"] for trial in provenance["search"]]
    assert len(runs) == len(results) == 4
    assert min(results) < max(results) == provenance["development"]["macro_f1"]
    assert provenance["recipe"]["options"] == {"C": 3}


def test_a_random_search_draws_from_ranges(data, tmp_path):
    recipe = load_recipe("svm", ["search={options.C: {low: 0.01, high: 10, log: true}}"])
    with pytest.raises(UpstanderError, match="A grid needs a list"):
        searching.search(recipe, gather(data, [], {}), "grid", None, tmp_path, QUIET)
    trials = searching.search(
        recipe, gather(data, [], {}), "random", 3, tmp_path, QUIET
    ).provenance["search"]
    values = {trial["settings"]["options.C"] for trial in trials}
    assert len(values) == 3 and all(0.01 <= value <= 10 for value in values)


def test_a_failed_trial_does_not_end_a_search(data, tmp_path):
    recipe = load_recipe("svm", ["search={options.C: [-1, 1]}"])
    manifest = searching.search(recipe, gather(data, [], {}), "grid", None, tmp_path / "a", QUIET)
    failed, passed = manifest.provenance["search"]
    assert "Cannot train" in failed["error"] and passed["macro_f1"] > 80
    recipe = load_recipe("svm", ["search={options.C: [-1, -2]}"])
    with pytest.raises(UpstanderError, match=r"Every trial failed.*Cannot train"):
        searching.search(recipe, gather(data, [], {}), "grid", None, tmp_path / "b", QUIET)
    assert not (tmp_path / "b").exists()


def test_a_search_goes_on_after_any_error_but_the_disks(data, tmp_path, monkeypatch):
    errors = [OSError("disk full"), KeyError("a library's own")]

    def failing(*arguments):
        if errors:
            raise errors.pop(0)
        return train(*arguments)

    monkeypatch.setattr(searching, "train", failing)
    arguments = load_recipe("svm", ["search={options.C: [2, 1]}"]), gather(data, [], {}), "grid"
    with pytest.raises(OSError, match="disk full"):
        searching.search(*arguments, None, tmp_path, QUIET)
    failed, passed = searching.search(*arguments, None, tmp_path, QUIET).provenance["search"]
    assert "a library's own" in failed["error"] and passed["macro_f1"] > 80


def test_a_file_is_not_taken_for_the_models_folder(data, tmp_path):
    (out := tmp_path / "mine.csv").write_text("mine")
    with pytest.raises(UpstanderError, match="is a file"):
        train(load_recipe("svm"), gather(data, [], {}), out, QUIET)


def test_any_family_takes_corpora_and_chooses_its_threshold_on_chat(corpora, tmp_path):
    settings = ["corpora={cad: all, olid: 50, written: 20}", "flags_per_thousand=50"]
    recipe = load_recipe("svm", settings)
    manifest = train(recipe, gather(None, recipe.public_corpora(), corpora), tmp_path, QUIET)
    model = Classifier.load(tmp_path)
    flags = [s.flagged for s in model.score(row.text for row in ordinary_chat(corpora, "dev"))]
    strict, balanced, relaxed = manifest.presets.values()
    assert balanced.flags_per_thousand == pytest.approx(1000 * np.mean(flags), abs=0.1)
    assert (
        strict.flags_per_thousand > 50 >= balanced.flags_per_thousand >= relaxed.flags_per_thousand
    )
    assert manifest.provenance["threshold_by"] == "chat" and balanced.recall == 1
    judged = [row for row in corpora["cad"] if row.split == "test"]
    scores = [score.hate for score in model.score(row.text for row in judged)]
    assert np.mean(np.abs(np.array(scores) - [row.hate for row in judged])) < 0.05  # calibrated


def test_choose_by_decides_the_threshold_even_with_chat(members, data, corpora, tmp_path):
    with_chat = Classifier.load(
        trained("svm", data, tmp_path, "choose_by=macro_f1", corpora=corpora)
    )
    without = Classifier.load(members[0]).manifest
    assert with_chat.manifest.thresholds == without.thresholds
    assert without.presets["balanced"].threshold == without.thresholds.hate


def test_no_folder_is_overwritten(members, data, tmp_path):
    (tmp_path / "vocabulary.txt").write_text("mine")
    with pytest.raises(UpstanderError, match="is not empty"):
        trained("fasttext", data, tmp_path)
    with pytest.raises(UpstanderError, match="already holds a model"):
        trained("fasttext", data, members[0])
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_folder_that_names_code_is_refused(members, tmp_path):
    folder = shutil.copytree(members[0], tmp_path / "svm")
    skops.io.dump(FunctionTransformer(print), folder / "model.skops")
    with pytest.raises(UpstanderError, match=r"Untrusted types.*print"):
        Classifier.load(folder)


def test_a_folder_names_the_extra_that_it_needs(members, monkeypatch):
    monkeypatch.delitem(sys.modules, "upstander_classifier.backends.sklearn_backend")
    monkeypatch.setitem(sys.modules, "skops.io", None)
    with pytest.raises(UpstanderError, match=r'pip install "\.\[classical\]"'):
        Classifier.load(members[0])
