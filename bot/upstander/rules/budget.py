"""How much costly work, such as reading files, each author and each server may cause."""

from collections import OrderedDict
from dataclasses import dataclass
from datetime import timedelta

from upstander.rules.snowflakes import span_of
from upstander_classifier.images import Picture

# Work is counted in characters scored.
COST_OF_A_SECOND = 10_000  # about what one core scores in that time
PERIOD = timedelta(minutes=10)
FOR_AN_AUTHOR = 256 * 1024
FOR_A_SERVER = 4 * FOR_AN_AUTHOR
# A download is work too.
LEAST_FOR_A_FILE = 8 * 1024
LEAST_FOR_A_PICTURE = 1024  # chat is full of them, and most take under a tenth of a second
_PICTURE_BYTES_A_UNIT = 2000

_ACCOUNTS_KEPT = 50_000
_PERIOD_SPAN = span_of(PERIOD)

_Key = tuple[int, int, int | None]  # a server, a period, and an author or None


class Budget:
    """Work counts towards the time of its message, so history gets what it would have got live."""

    def __init__(self) -> None:
        self._spent: OrderedDict[_Key, int] = OrderedDict()

    def spend(self, guild_id: int, author_id: int, message_id: int, cost: int) -> bool:
        """Return whether the work may be done."""
        author, server = _keys(guild_id, author_id, message_id)
        by_author, by_server = self._spent.get(author, 0), self._spent.get(server, 0)
        # Everyone's first piece has a reserve, so that a few accounts cannot use up the others'.
        server_limit = FOR_A_SERVER if by_author else 2 * FOR_A_SERVER
        if by_author + cost > FOR_AN_AUTHOR or by_server + cost > server_limit:
            return False
        self._spent[author], self._spent[server] = by_author + cost, by_server + cost
        while len(self._spent) > _ACCOUNTS_KEPT:
            self._spent.popitem(last=False)
        return True

    def correct(self, guild_id: int, author_id: int, message_id: int, change: int) -> None:
        """Add to what was spent, or take some back."""
        for key in _keys(guild_id, author_id, message_id):
            if key in self._spent:
                self._spent[key] += change


@dataclass
class Account:
    """Who pays for one piece of work, and what it has cost them so far."""

    budget: Budget
    guild_id: int
    member_id: int
    message_id: int
    _paid: int = 0

    def spend(self, cost: int) -> bool:
        is_allowed = self.budget.spend(self.guild_id, self.member_id, self.message_id, cost)
        self._paid += cost if is_allowed else 0
        return is_allowed

    def settle(self, cost: int) -> None:
        """For work whose cost is known only once it is done. It may overdraw the budget."""
        self.budget.correct(self.guild_id, self.member_id, self.message_id, cost - self._paid)
        self._paid = cost

    def refund(self) -> None:
        """For work that failed, and will be tried again."""
        self.settle(0)


def cost_of_picture(picture: Picture, size: int) -> int:
    reading = round(picture.cpu_seconds * COST_OF_A_SECOND)
    return max(reading + len(picture.text) + size // _PICTURE_BYTES_A_UNIT, LEAST_FOR_A_PICTURE)


def _keys(guild_id: int, author_id: int, message_id: int) -> tuple[_Key, _Key]:
    period = message_id // _PERIOD_SPAN
    return (guild_id, period, author_id), (guild_id, period, None)
