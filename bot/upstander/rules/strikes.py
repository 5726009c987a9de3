"""What a strike is, how a member's add up, and what the next one brings.

The cases of one author on one card are one act, and so at most one strike.
"""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from upstander.rules.cases import Case, MemberHistory
from upstander.rules.plans import Answer
from upstander.rules.policy import Policy, Sanction

_LATEST_NAMED = 3


class ConfirmedCase(NamedTuple):
    number: int
    card_id: int
    earns_strike: bool
    decided_at: datetime | None  # None: its answer is still being carried out


def member_history(
    confirmed: Iterable[ConfirmedCase], strikes_since: datetime, except_card: int = 0
) -> MemberHistory:
    """The cases on one card count once, under the first of their numbers."""
    first_numbers: dict[int, int] = {}
    struck = set()
    for case in sorted(confirmed):
        first_numbers.setdefault(case.card_id, case.number)
        if case.earns_strike and (case.decided_at is None or case.decided_at > strikes_since):
            struck.add(case.card_id)
    first_numbers.pop(except_card, None)
    latest = tuple(sorted(first_numbers.values(), reverse=True)[:_LATEST_NAMED])
    strikes = len(struck - {except_card})
    return MemberHistory(len(first_numbers), latest, strikes, except_card in struck)


def ladder_step(
    act: Iterable[Case], history: MemberHistory, policy: Policy, answer: Answer
) -> Sanction | None:
    """What confirming one author's cases on a card brings. `history` leaves that card out."""
    if history.has_strike_here or not any(map(answer.strikes_for, act)):
        return None
    return policy.rung(history.strikes)
