"""The histogram of scores, and the advice that verdicts give."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from upstander.rules.thresholds import EffectiveThresholds
from upstander.rules.tuning import JudgedCard, Share, advise, bin_of, count_from

LIMITS = EffectiveThresholds(0.5, None, None, 0.1, "model")


@given(st.integers(100, 1000), st.floats(0, 1, width=32))
def test_the_histogram_agrees_with_a_threshold(thousandths, score):
    threshold = thousandths / 1000
    assert count_from({bin_of(score): 1}, threshold) == (score >= threshold - 1e-9)


def test_wilsons_interval_matches_a_published_example():
    share = Share(81, 263)  # Newcombe (1998), Statistics in Medicine 17
    assert (share.low, share.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)


@pytest.mark.parametrize("goal", [0.5, 0.7, 0.9])
def test_advice_that_is_sure_reaches_its_goal_nine_times_in_ten(goal):
    """A score s is hate with a chance of 2s - 1, so precision from t upwards is t."""
    draw, reached = random.Random(0), 0
    for _ in range(100):
        scores = [draw.uniform(0.5, 1) for _ in range(200)]
        samples = [JudgedCard(score, draw.random() < 2 * score - 1, 0.5) for score in scores]
        advice = advise(samples, {}, LIMITS, goal)
        assert advice.is_sure or goal > 0.5
        reached += advice.flag.threshold >= goal or not advice.is_sure
    assert reached >= 90


def test_verdicts_from_a_higher_threshold_do_not_flatter_a_lower_one():
    earlier = [JudgedCard(0.95, True, threshold=0.9)] * 200
    lately = [JudgedCard(0.95, True, 0.5)] * 4 + [JudgedCard(0.6, False, 0.5)] * 36
    advice = advise(earlier + lately, {}, LIMITS, 0.5)
    assert advice.current.precision == 0.1 and advice.flag.threshold == 0.9


def test_precision_to_spare_lowers_the_threshold_as_if_every_new_card_were_false():
    samples = [JudgedCard(0.9, True, 0.5)] * 100  # so at least 96% of today's 100 cards are hate
    advice = advise(samples, {900: 100, 400: 50, 300: 40, 200: 40}, LIMITS, 0.5)
    assert advice.is_sure and advice.flag.threshold == 0.3
    assert advice.flag.low == pytest.approx(Share(100, 100).low * 100 / 190)
