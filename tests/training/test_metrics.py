import numpy as np
import pytest

from upstander_training import metrics
from upstander_training.calibration.thresholds import best_threshold, sampling_correction
from upstander_training.data.datasets import Dataset
from upstander_training.data.rows import Row
from upstander_training.data.training_data import gather


def test_figures_are_those_of_scikit_learn():
    from sklearn.metrics import precision_recall_fscore_support as theirs

    rng = np.random.default_rng(0)
    truth = rng.random(400) < 0.4
    flags = truth ^ (rng.random(400) < 0.2)
    ours = metrics.estimates(truth, flags, 2.41)
    expected = theirs(truth, flags, sample_weight=np.where(truth, 1, 2.41))
    for name, (other, hate) in zip(("precision", "recall", "f1"), expected, strict=False):
        assert (ours[f"other_{name}"].value, ours[name].value) == pytest.approx(
            (100 * other, 100 * hate)
        )
    value, low, high = metrics.estimates(truth, flags)["accuracy"]
    assert (high - low) / 2 == pytest.approx(1.96 * (value * (100 - value) / 400) ** 0.5, rel=0.1)
    assert metrics.gain(truth, truth, flags, "accuracy").value == pytest.approx(100 - value)
    assert metrics.gain(truth, flags, flags, "f1") == (0, 0, 0)


def test_the_threshold_follows_the_measure_and_the_real_rate_of_hate():
    rng = np.random.default_rng(0)
    scores = rng.random(5000)
    truth = rng.random(5000) < scores
    assert best_threshold(truth, scores, "accuracy") == pytest.approx(0.5, abs=0.03)
    assert best_threshold(truth, scores, "accuracy", 3) == pytest.approx(0.75, abs=0.03)
    assert best_threshold(truth, scores, "f1") == pytest.approx(0.38, abs=0.03)


@pytest.mark.parametrize(("count", "weight"), [(100, 0.25), (1000, 1)])
def test_few_development_rows_are_weighted_to_the_datasets_share_of_hate(count, weight):
    """Hate is a fifth of the development rows, and half of all."""
    dev = [Row(f"dev {n}", float(n % 5 == 0), None, "dev") for n in range(count)]
    train = [Row(f"train {n}", float(n % 5 != 0), None, "train") for n in range(count)]
    data = gather(Dataset("mine", train + dev), [], {})
    assert sampling_correction(data) == pytest.approx(weight)
