"""Reading a ladder."""

from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sample_records import odd_texts
from upstander.rules.policy import Policy, parse_ladder
from upstander_classifier import UpstanderError


@pytest.mark.parametrize(
    ("text", "rungs"),
    [
        ("Warn, 10 mins,1H, timeout 2 days, 4w, ban,", "warning 10-minute 1-hour 2-day 4-week ban"),
        ("90m", "90-minute"),
        (" OFF ", ""),
    ],
)
def test_a_ladder_as_people_type_it(text, rungs):
    assert [str(rung).removesuffix(" timeout") for rung in parse_ladder(text)] == rungs.split()


@given(st.text("0123456789mhdwsban ,") | odd_texts)
def test_any_ladder_is_valid_or_clearly_refused(text):
    try:
        ladder = parse_ladder(text)
    except UpstanderError as error:
        assert "warn, 1h, 1d, ban" in str(error)
    else:
        assert all(rung.length < timedelta(days=28) for rung in ladder)
        assert Policy(**Policy(ladder=ladder).model_dump(mode="json")).ladder == ladder
