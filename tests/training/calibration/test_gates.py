import numpy as np
import pytest

from upstander_classifier.manifest import Floors, Manifest, Thresholds
from upstander_training.calibration import gates
from upstander_training.data.overlap import HeldOut
from upstander_training.data.rows import Row
from upstander_training.data.training_data import TrainingData

MANIFEST = Manifest(
    id="test",
    outputs=("hate", "offensive"),
    max_tokens=64,
    thresholds=Thresholds(hate=0.7, offensive=0.5),
    floors=Floors(hate=0.3, offensive=0.4),
)


class Table:
    def __init__(self, scores):
        self._scores = scores

    def scores(self, rows):
        return np.array([self._scores[row.text] for row in rows])


def chosen(monkeypatch, are_doubtful_rows_offensive, copies=100):
    """The full model takes the doubtful rows for offensive, and the first stage does not."""
    kinds = {  # the labels, the first stage's scores and the full model's
        "hate": ((1, 1), (0.8, 0.9), (0.9, 0.9)),
        "rude": ((0, 1), (0.01, 0.9), (0.01, 0.9)),
        "doubtful": ((0, int(are_doubtful_rows_offensive)), (0.01, 0.1), (0.01, 0.55)),
        **{f"chat {n}": ((0, 0), (0.01, n / 20), (0.01, 0.01)) for n in range(8)},
    }
    rows = [Row(text, *kind[0], "dev") for text, kind in kinds.items()] * copies
    rough, exact = (Table({text: kind[at] for text, kind in kinds.items()}) for at in (1, 2))
    monkeypatch.setattr(gates, "development_sets", lambda data: {"judged": data.dev})
    return gates.choose_gates(rough, exact, TrainingData({}, rows, rows, [], HeldOut([])), MANIFEST)


def test_the_offence_gate_rises_past_rows_on_which_the_full_model_is_wrong(monkeypatch):
    assert 0.35 < chosen(monkeypatch, False).offensive <= MANIFEST.floors.offensive


def test_it_stays_below_offence_that_only_the_full_model_finds(monkeypatch):
    assert chosen(monkeypatch, True).offensive == pytest.approx(0.1, abs=1e-3)


def test_it_stays_low_if_there_are_too_few_rows_to_see_a_loss(monkeypatch):
    assert chosen(monkeypatch, False, copies=10).offensive == pytest.approx(0.1, abs=1e-3)
