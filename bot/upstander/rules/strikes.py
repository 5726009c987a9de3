"""How a member's confirmed cases add up to strikes."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from upstander.rules.cases import MemberHistory

_LATEST_NAMED = 3


class ConfirmedCase(NamedTuple):
    number: int
    card_id: int
    earns_strike: bool
    decided_at: datetime


def member_history(confirmed: Iterable[ConfirmedCase], strikes_since: datetime) -> MemberHistory:
    """The cases on one card count once, under the first of their numbers."""
    first_numbers: dict[int, int] = {}
    cards_with_strikes = set()
    for case in sorted(confirmed):
        first_numbers.setdefault(case.card_id, case.number)
        if case.earns_strike and case.decided_at > strikes_since:
            cards_with_strikes.add(case.card_id)
    latest = sorted(first_numbers.values(), reverse=True)[:_LATEST_NAMED]
    return MemberHistory(len(first_numbers), tuple(latest), len(cards_with_strikes))
