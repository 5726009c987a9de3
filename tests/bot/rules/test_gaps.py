"""Joining the ranges that are not yet scored."""

from hypothesis import given
from hypothesis import strategies as st

from upstander.rules.gaps import Gap, merge_gaps

GAPS = st.builds(
    lambda channel, after, length, counted: Gap(1, channel, after, after + 1 + length, counted),
    st.integers(1, 2),
    st.integers(0, 30),
    st.integers(1, 10),
    st.integers(0, 40),
)


def messages(gaps, only_new=False):
    return [
        (gap.channel_id, at)
        for gap in gaps
        for at in range(gap.after_id + 1, gap.before_id)
        if not only_new or at > gap.counted_to_id
    ]


@given(st.lists(GAPS, max_size=8))
def test_joined_gaps_hold_each_message_once_and_no_new_one_turns_old(gaps):
    merged = merge_gaps(gaps)
    assert messages(merged) == sorted(set(messages(gaps)))
    assert set(messages(merged, only_new=True)) >= set(messages(gaps, only_new=True))
