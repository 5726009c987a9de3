"""A short run of the fault trial. `benchmarks/faults.py` is the long one."""

from loopback import contract
from loopback.ledger import written_chat
from loopback.storm import Plan, run_storm
from support import PATIENCE


async def test_nothing_is_lost_or_doubled_by_kills_drops_repeats_and_errors(tmp_path, classifier):
    plan = Plan(
        1000,
        servers=15,
        kills=2,
        seconds=8,
        hateful=40,
        drops=3,
        upkeep_seconds=0.5,
        deadline_seconds=PATIENCE,
    )
    figures, faults = await run_storm(
        plan, tmp_path, classifier, written_chat(), UPSTANDER_LOG_LEVEL="debug"
    )
    assert faults == {}, figures
    assert figures["to be flagged"] >= plan.hateful and figures["repeated events"]


def test_the_contract_notices_a_bad_request():
    route, embed = "/channels/{channel_id}/messages", {"title": "x" * 256}
    assert contract.breaches("POST", route, {}, {"embeds": [embed]}) == []
    assert contract.breaches("POST", route, {}, {"embeds": [{"title": "x" * 257}]})
    assert contract.breaches("GET", route, {"befor": "1"}, None)
