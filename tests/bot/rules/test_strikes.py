from datetime import UTC, datetime, timedelta

from hypothesis import given
from hypothesis import strategies as st

from upstander.rules.cases import MemberHistory
from upstander.rules.strikes import ConfirmedCase, member_history

SINCE = datetime(2026, 1, 1, tzinfo=UTC)
LATER = SINCE + timedelta(days=1)
CONFIRMED = [
    ConfirmedCase(1, card_id=1, earns_strike=True, decided_at=SINCE),
    ConfirmedCase(2, card_id=2, earns_strike=False, decided_at=LATER),
    ConfirmedCase(3, card_id=3, earns_strike=True, decided_at=LATER),
    ConfirmedCase(4, card_id=4, earns_strike=True, decided_at=LATER),
    ConfirmedCase(5, card_id=3, earns_strike=True, decided_at=LATER),
]


@given(st.permutations(CONFIRMED))
def test_a_card_is_one_strike_if_it_is_recent_and_earns_one(confirmed):
    assert member_history(confirmed, SINCE) == MemberHistory(4, (4, 3, 2), strikes=2)
