"""Joining one author's short messages."""

from dataclasses import replace
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sample_records import FINDING, NOW
from upstander.rules.findings import Concern
from upstander.rules.fragments import MOST_FRAGMENTS, WINDOW, Fragments, is_split_up
from upstander.rules.snowflakes import first_id_at, span_of, time_of


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 90)), max_size=40))
def test_a_run_is_one_authors_recent_messages_in_order(events):
    fragments = Fragments()
    for author, second in events:
        message_id = first_id_at(NOW + timedelta(seconds=second)) + author
        run = fragments.add((1, author), message_id, f"{author}")
        assert set(run.values()) <= {f"{author}"} and list(run) == sorted(run)
        assert len(run) <= MOST_FRAGMENTS and max(run, default=0) - min(run, default=0) <= span_of(
            WINDOW
        )
        assert time_of(message_id) == NOW + timedelta(seconds=second)


@pytest.mark.parametrize(
    ("concern", "whole", "worst_piece", "is_case"),
    [
        (Concern.HATE, 0.9, 0.1, True),
        (Concern.HATE, 0.97, 0.69, True),
        (Concern.HATE, 0.85, 0.6, False),  # one line was nearly flagged by itself
        (Concern.HATE, 0.72, 0.05, False),  # a run needs more than a single message does
        (Concern.OFFENSIVE, 0.9, 0.1, True),
        (Concern.OFFENSIVE, 0.85, 0.6, False),
        (Concern.TERM, 0.01, 0.01, True),
    ],
)
def test_a_run_is_a_case_only_if_it_is_far_more_than_its_pieces(
    concern, whole, worst_piece, is_case
):
    output = "offensive" if concern is Concern.OFFENSIVE else "hate"
    joined, *pieces = (
        replace(FINDING, concern=concern, threshold=0.7, **{output: score})
        for score in (whole, 0.01, worst_piece)
    )
    assert is_split_up(joined, pieces) == is_case
