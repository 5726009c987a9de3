"""Joining one author's short messages."""

from datetime import timedelta

from hypothesis import given
from hypothesis import strategies as st

from sample_records import NOW
from upstander.rules.fragments import MOST_FRAGMENTS, WINDOW, Fragments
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
