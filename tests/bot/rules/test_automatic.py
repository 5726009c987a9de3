"""Holds and the removal of copies reach only a member's own plain words."""

from dataclasses import replace

import pytest

from sample_records import FINDING, POST
from upstander.rules.actions import ActionKind
from upstander.rules.automatic import automatic_steps
from upstander.rules.dismissals import Precedent
from upstander.rules.policy import Policy
from upstander.rules.sources import Source
from upstander.rules.thresholds import effective_thresholds

HOLDING = Policy(hold_score=0.85, hold_model_id=FINDING.model_id, notices=False)


@pytest.fixture
def steps(classifier):
    thresholds = effective_thresholds({}, None, classifier.manifest)

    def of(policy=HOLDING, removes_copies=True, **changes):
        past = Precedent(removes_copies=removes_copies)
        return automatic_steps(POST, replace(FINDING, **changes), thresholds, policy, past)

    return of


def test_by_default_nothing_happens_without_a_click(steps):
    assert steps(Policy(), removes_copies=False, hate=1.0) == ()


@pytest.mark.parametrize("text", ["they are vermin", "they don't belong, never trust them"])
def test_own_words_are_removed_and_held(steps, text):
    assert steps(text=text) == (ActionKind.DELETE, ActionKind.HOLD)


@pytest.mark.parametrize(
    "changes",
    [
        {"source": Source.FORWARD},
        {"source": Source.PREVIEW},
        {"hate_alone": 0.1},
        {"text": '"they are vermin" really?'},
        {"text": "stop saying they are vermin"},
        {"text": "how can you call them vermin"},
        {"text": "<@&123> they are vermin, look"},
    ],
)
def test_passing_on_objecting_or_a_mere_reply_is_left_to_a_moderator(steps, changes):
    assert steps(**changes) == ()


@pytest.mark.parametrize("changes", [{"hate": 0.84}, {"model_id": "newer"}])
def test_a_hold_needs_its_score_from_its_own_model(steps, changes):
    assert steps(removes_copies=False, **changes) == ()
