"""Join one author's short messages, since hate can be spread over several."""

from collections import OrderedDict
from datetime import timedelta

from upstander.rules.snowflakes import span_of

LONGEST_FRAGMENT = 80
MOST_FRAGMENTS = 12
WINDOW = timedelta(seconds=30)

_LEAST_ODDS_GAIN = 2
_MOST_AUTHORS = 10_000
_SPAN = span_of(WINDOW)

Author = tuple[int, int]  # a channel and a member
Run = dict[int, str]  # texts by message id, oldest first


def adds_to_score(with_it: float, without: float) -> bool:
    """Whether a fragment is part of the hate, and not just chat that came before it."""
    return with_it * (1 - without) > _LEAST_ODDS_GAIN * without * (1 - with_it)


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
