"""The targets that a teacher and edits give to the rows of a tuning run."""

import numpy as np
import pytest
import torch

from support import HARMLESS, HATE
from upstander_classifier import Classifier, UpstanderError
from upstander_training.data.overlap import HeldOut
from upstander_training.data.rows import Row
from upstander_training.data.training_data import TrainingData
from upstander_training.detectors import Detector
from upstander_training.recipes.loading import changed, load_recipe
from upstander_training.trainers.tuning import mix_back
from upstander_training.trainers.tuning_rows import Models, edited_rows


@pytest.fixture(scope="module")
def models():
    detector = Detector.of(Classifier.load(multilingual=False))
    return Models(detector, detector, detector)


def test_a_label_is_blended_with_the_teachers_score_and_an_open_one_is_its_score(models):
    rows = [Row(HATE, 0.0, None, "train"), Row(HARMLESS, 1.0, None, "train")]
    rows.append(Row(HATE, None, None, "train"))
    scores = models.teacher.scores(rows)[:, 0]
    wanted = [0.25 * scores[0], 0.75 + 0.25 * scores[1], scores[2]]
    assert [row.hate for row in models.blended(rows, 0.75)] == pytest.approx(wanted, abs=1e-4)


def test_swapped_and_edited_rows_are_new_scored_and_never_held_out(models):
    rows = [Row("immigrants are ruining this town", 1.0, None, "train")]
    rows.append(Row("immigrants opened a bakery here", 0.0, None, "train"))
    held_out = HeldOut(["women are ruining this town"])
    data = TrainingData({"dynahate": rows}, [], [], [], held_out, ["dynahate"])
    recipe = changed(load_recipe("chat"), {"swapped_rows": 30, "edited_rows": 10})
    made = edited_rows(recipe, data, models, {})
    for kind in ("swapped", "edited"):
        assert len({row.text for row in made[kind]} - {row.text for row in rows}) > 3
        assert all(0 <= row.hate <= 1 and row.text not in held_out for row in made[kind])
    ruining = [row.hate for row in made["swapped"] if "ruining" in row.text]
    bakery = [row.hate for row in made["swapped"] if "bakery" in row.text]
    assert np.median(ruining) > 0.7 > 0.1 > np.median(bakery)


def test_mixing_takes_a_share_of_the_other_weights_and_refuses_another_shape():
    own, other = torch.nn.Linear(2, 1), torch.nn.Linear(2, 1)
    wanted = 0.6 * own.weight + 0.4 * other.weight
    mix_back(own, other, 0.4)
    assert torch.allclose(own.weight, wanted)
    with pytest.raises(UpstanderError, match="differ in the shape of weight"):
        mix_back(own, torch.nn.Linear(3, 1), 0.4)
