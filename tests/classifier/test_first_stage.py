"""Which chunks the first stage passes on. An input here is its estimates, in hundredths."""

import numpy as np

from upstander_classifier.backends.backend import Backend
from upstander_classifier.backends.first_stage import FirstStageBackend
from upstander_classifier.manifest import Floors, Manifest, Thresholds

IN_REPLY = -1


class Echo(Backend):
    def __init__(self, offence_share=1):
        self.seen, self._shares = [], [0.01, 0.01 * offence_share]

    def predict(self, inputs):
        self.seen += inputs
        return np.array([each[:2] for each in inputs]) * self._shares


def stages(full, **fields):
    manifest = Manifest(
        id="tiny",
        outputs=("hate", "offensive"),
        max_tokens=8,
        thresholds=Thresholds(hate=0.5, offensive=0.5),
        gates=Floors(hate=0.05, offensive=0.25),
        **fields,
    )
    return FirstStageBackend(Echo(), full, manifest, lambda ids: ids[-1] == IN_REPLY)


def test_a_reply_in_its_context_has_a_gate_of_its_own_and_none_for_offence():
    passed = [(10, 0), (0, 90), (20, 0, IN_REPLY)]
    cleared = [(4, 20), (10, 0, IN_REPLY), (0, 90, IN_REPLY)]
    stages(full := Echo(), reply_gate=0.15).predict(cleared + passed)
    assert full.seen == passed


def test_parts_that_cannot_be_the_most_offensive_keep_their_estimates():
    rude, mild = [(0, 30), (0, 90), (0, 80), (6, 1)], [(0, 30), (0, 2)]
    stages(full := Echo()).predict_parts(rude + mild, [[0, 1, 2, 3], [4, 5]])
    assert full.seen == [(0, 90), (6, 1), (0, 30), (0, 80)]  # the third is the mild text's


def test_the_others_are_read_when_the_rudest_part_proves_harmless():
    parts = [(0, 30), (0, 90), (0, 20)]
    scores = stages(Echo(offence_share=0.1)).predict_parts(parts, [[0, 1, 2]])
    assert scores[:, 1].round(2).tolist() == [0.03, 0.09, 0.2]


def test_the_gate_rises_with_the_number_of_parts_but_stays_under_the_floor():
    def passed(count, floor):
        parts = [(6, 0), (10, 0), (20, 0), *[(0, 0)] * (count - 3)]
        stages(full := Echo(), floors=Floors(hate=floor)).predict_parts(parts, [[*range(count)]])
        return [hate for hate, _ in full.seen]

    assert passed(3, floor=0.5) == [10, 20]
    assert passed(1000, floor=0.5) == [20]
    assert passed(1000, floor=0.07) == [10, 20]


def test_the_gate_rises_with_the_discount_for_many_parts():
    parts = [(6, 0), (10, 0), (0, 1), (0, 2)]
    stages(full := Echo(), chunk_discount=0.5).predict_parts(parts, [[0, 1, 2, 3]])
    assert full.seen == [(10, 0)]
