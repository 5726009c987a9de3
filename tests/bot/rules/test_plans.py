"""Timeouts that overlap, and their undoing."""

from dataclasses import replace
from datetime import timedelta

from hypothesis import given
from hypothesis import strategies as st

from sample_records import NOW
from upstander.rules.actions import Action, ActionKind, ActionState
from upstander.rules.plans import timeout_after_undo, timeout_is_needed


@given(st.datetimes(), st.none() | st.datetimes(), st.datetimes())
def test_a_timeout_is_never_shortened(until, current, now):
    result = until if timeout_is_needed(until, current, now) else current
    assert max(result or now, now) == max(until, current or now, now)


@given(st.integers(0, 50), st.lists(st.integers(1, 50), min_size=1, max_size=6), st.randoms())
def test_undoing_timeouts_in_any_order_leaves_the_longest_that_remains(foreign, hours, order):
    def at(hour):
        return NOW + timedelta(hours=hour) if hour else None

    current, actions = at(foreign), {}
    for n, until in enumerate(map(at, hours)):
        is_applied = timeout_is_needed(until, current, NOW)
        state = ActionState.DONE if is_applied else ActionState.SKIPPED
        actions[n] = Action(n, ActionKind.TIMEOUT, state, 1, NOW, until, replaced_until=current)
        current = until if is_applied else current
    for n in order.sample(list(actions), len(actions)):
        if current == actions[n].until:
            current = timeout_after_undo(actions[n], list(actions.values()), NOW)
        actions[n] = replace(actions[n], is_undone=True)
        assert current == at(
            max([foreign, *(hours[m] for m in actions if not actions[m].is_undone)])
        )
