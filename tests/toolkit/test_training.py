"""What all families share: seeds, resuming, early stopping, search and safe folders."""

import shutil
import sys

import numpy as np
import pytest
import skops.io
from sklearn.preprocessing import FunctionTransformer

from support import HARMLESS, HATE
from toolkit_support import QUICKLY, QUIET, trained
from upstander_classifier import Classifier, UpstanderError
from upstander_classifier.backends.words import PassageChunker
from upstander_training.toolkit import epochs, scoring
from upstander_training.toolkit import search as searching
from upstander_training.toolkit.job import Job
from upstander_training.toolkit.recipes import load_recipe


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
    settings = [*QUICKLY, "dropout=0.2", *([f"encoder={encoder('bert')}"] * (name == "bert"))]
    whole = Classifier.load(trained(name, data, tmp_path / "whole", *settings))
    saves = interrupt(monkeypatch, epochs, "_save", after=1)
    with pytest.raises(KeyboardInterrupt):
        trained(name, data, tmp_path / "broken", *settings)
    resumed = Classifier.load(trained(name, data, tmp_path / "broken", *settings))
    assert len(saves) == 3 and not list((tmp_path / "broken").glob("work-*"))
    assert resumed.score([HATE, HARMLESS]) == whole.score([HATE, HARMLESS])


def test_the_seed_decides_the_model(members, data, tmp_path):
    same, other = (trained("perceptron", data, tmp_path / f"{n}", f"seed={n}") for n in (0, 1))
    first, same, other = (Classifier.load(f).score([HATE]) for f in (members[1], same, other))
    assert first == same != other


def test_training_stops_early_and_keeps_the_best_epoch(data, tmp_path):
    truth = np.array([[row.is_hate] for row in data.part("dev")], float)

    class BestInEpochTwo:
        pads_to_longest, settling_steps, epoch, last = False, 0, 0, 0

        def learn(self, ids, rows, step, steps):
            self.epoch = self.last = step + 1

        def predict(self, rows):
            return truth if self.epoch == 2 else 1 - truth

        def save(self, path):
            path.write_text(str(self.epoch))

        def restore(self, path):
            self.epoch = int(path.read_text())

    learner, recipe = BestInEpochTwo(), load_recipe("gru", ["batch_size=999", "patience=3"])
    job = Job(data.part("train"), data.part("dev"), tmp_path, tmp_path, QUIET)
    epochs.run_epochs(learner, PassageChunker(16), recipe, job)
    assert (learner.epoch, learner.last) == (2, 5)


def test_a_grid_keeps_its_best_trial_and_resumes(data, tmp_path, monkeypatch):
    recipe = load_recipe("logistic", ["search={options.C: [1.0e-12, 3], seed: [1, 2]}"])
    runs = interrupt(monkeypatch, searching, "train", after=2)
    with pytest.raises(KeyboardInterrupt):
        searching.search(recipe, data, "grid", None, tmp_path, QUIET)
    searching.search(recipe, data, "grid", None, tmp_path, QUIET)
    provenance = Classifier.load(tmp_path).manifest.provenance
    results = [trial["macro_f1"] for trial in provenance["search"]]
    assert len(runs) == len(results) == 4
    assert min(results) < max(results) == provenance["development"]["macro_f1"]
    assert provenance["recipe"]["options"] == {"C": 3}


def test_a_random_search_draws_from_ranges(data, tmp_path):
    recipe = load_recipe("svm", ["search={options.C: {low: 0.01, high: 10, log: true}}"])
    with pytest.raises(UpstanderError, match="A grid needs a list"):
        searching.search(recipe, data, "grid", None, tmp_path, QUIET)
    trials = searching.search(recipe, data, "random", 3, tmp_path, QUIET).provenance["search"]
    values = {trial["settings"]["options.C"] for trial in trials}
    assert len(values) == 3 and all(0.01 <= value <= 10 for value in values)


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


def test_figures_are_those_of_scikit_learn():
    from sklearn.metrics import precision_recall_fscore_support as theirs

    rng = np.random.default_rng(0)
    truth = rng.random(400) < 0.4
    flags = truth ^ (rng.random(400) < 0.2)
    ours = scoring.estimates(truth, flags, 2.41)
    expected = theirs(truth, flags, sample_weight=np.where(truth, 1, 2.41))
    for name, (other, hate) in zip(("precision", "recall", "f1"), expected, strict=False):
        assert (ours[f"other_{name}"].value, ours[name].value) == pytest.approx(
            (100 * other, 100 * hate)
        )
    value, low, high = scoring.estimates(truth, flags)["accuracy"]
    assert (high - low) / 2 == pytest.approx(1.96 * (value * (100 - value) / 400) ** 0.5, rel=0.1)
    assert scoring.gain(truth, truth, flags, "accuracy").value == pytest.approx(100 - value)
    assert scoring.gain(truth, flags, flags, "f1") == (0, 0, 0)


def test_the_threshold_follows_the_measure_and_the_real_rate_of_hate():
    rng = np.random.default_rng(0)
    scores = rng.random(5000)
    truth = rng.random(5000) < scores
    assert scoring.choose_threshold(truth, scores, "accuracy") == pytest.approx(0.5, abs=0.03)
    assert scoring.choose_threshold(truth, scores, "accuracy", 3) == pytest.approx(0.75, abs=0.03)
    assert scoring.choose_threshold(truth, scores, "f1") == pytest.approx(0.38, abs=0.03)
