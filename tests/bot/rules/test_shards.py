from math import lcm

from hypothesis import given
from hypothesis import strategies as st

from upstander.discord_layer.gateway.pacing import request_allowance
from upstander.rules.shards import Shards

SHARDS = st.integers(1, 12).flatmap(
    lambda count: st.sets(st.integers(0, count - 1)).map(lambda ids: Shards(count, tuple(ids)))
)


@given(SHARDS, SHARDS)
def test_shards_overlap_exactly_if_a_server_is_in_both(first, second):
    servers = [time << 22 for time in range(lcm(first.count, second.count))]
    assert first.overlaps(second) == any(first.has(each) and second.has(each) for each in servers)


@given(st.lists(st.integers(1, 50), min_size=1, max_size=100))
def test_all_processes_together_keep_to_the_global_limit(shards_each):
    allowances = [request_allowance(each / sum(shards_each)) for each in shards_each]
    assert 22 < sum(most / seconds for most, seconds in allowances) < 45.01
