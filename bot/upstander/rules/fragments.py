"""Join one author's short messages, since hate can be spread over several."""

from collections import OrderedDict
from collections.abc import Iterable
from datetime import timedelta

from upstander.rules.findings import Concern, Finding, ScoredText
from upstander.rules.snowflakes import span_of

LONGEST_FRAGMENT = 80
MOST_FRAGMENTS = 12
WINDOW = timedelta(seconds=30)

# These three multiply the odds of a score.
_GAIN_FROM_A_FRAGMENT = 2
_GAIN_FROM_JOINING = 8
_MARGIN_OVER_THRESHOLD = 1.5
_MOST_AUTHORS = 10_000
_SPAN = span_of(WINDOW)

Author = tuple[int, int]  # a channel and a member
Run = dict[int, str]  # texts by message id, oldest first


def adds_to_score(with_it: float, without: float) -> bool:
    """Whether a fragment is part of the hate, and not just chat that came before it."""
    return _multiplies_odds(with_it, without, _GAIN_FROM_A_FRAGMENT)


def is_split_up(joined: Finding, pieces: Iterable[ScoredText]) -> bool:
    """Whether the messages clearly say together what none of them comes near alone.

    Every run is one more chance of a false alarm. In those, a line just under the threshold is
    nudged over it by its neighbours, while the pieces of a split-up sentence are far below it.
    """
    if joined.concern is Concern.TERM:
        return True
    if joined.concern is Concern.OFFENSIVE:
        whole, worst = joined.offensive or 0, max(each.offensive or 0 for each in pieces)
    else:
        whole, worst = joined.hate, max(each.hate for each in pieces)
    is_clear = _multiplies_odds(whole, joined.threshold, _MARGIN_OVER_THRESHOLD)
    return is_clear and _multiplies_odds(whole, worst, _GAIN_FROM_JOINING)


def _multiplies_odds(score: float, before: float, factor: float) -> bool:
    return score * (1 - before) > factor * before * (1 - score)


class Fragments:
    """Recent unflagged messages, in memory only. A message's id gives its time."""

    def __init__(self) -> None:
        self._runs: OrderedDict[Author, Run] = OrderedDict()

    def add(self, author: Author, message_id: int, text: str) -> Run:
        """Return the run of short messages that now includes this one."""
        known = self._runs.pop(author, {})
        if len(text) > LONGEST_FRAGMENT:
            return {}
        ordered = sorted((known | {message_id: text}).items())[-MOST_FRAGMENTS:]
        newest = ordered[-1][0]
        self._runs[author] = run = {at: each for at, each in ordered if newest - at <= _SPAN}
        while len(self._runs) > _MOST_AUTHORS or self._oldest_id() < message_id - _SPAN:
            self._runs.popitem(last=False)
        return {} if message_id in known or message_id not in run else run

    def take(self, author: Author, run: Run) -> bool:
        """Claim a flagged run for a case. False if part of it is in another case already."""
        if next(reversed(run)) not in self._runs.get(author, {}):
            return False
        self.end(author)
        return True

    def end(self, author: Author) -> None:
        self._runs.pop(author, None)

    def _oldest_id(self) -> int:
        return next(reversed(next(iter(self._runs.values()))))
