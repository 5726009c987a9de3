import shutil

from upstander_classifier import Classifier
from upstander_training.calibration.imported import tune_on_fetched_chat
from upstander_training.data.standard_sets import fetched_chat
from upstander_training.model_folders import model_path


def test_an_imported_models_threshold_is_chosen_on_chat_if_there_is_any(corpora, tmp_path):
    model = shutil.copytree(model_path("bundled"), tmp_path / "model")
    assert tune_on_fetched_chat(model, {}) is None
    tune_on_fetched_chat(model, corpora)
    classifier = Classifier.load(model)
    scores = classifier.score([row.text for row in fetched_chat(corpora)])
    highest = max(score.hate for score in scores)  # too few rows to allow one false alarm
    assert highest < classifier.manifest.thresholds.hate <= highest + 0.001
