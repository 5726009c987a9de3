"""How much costly work, such as reading files, each author and each server may cause."""

from collections import OrderedDict
from datetime import timedelta

from upstander.rules.snowflakes import span_of

# Work is counted in characters scored. One core scores about 10,000 a second.
PERIOD = timedelta(minutes=10)
FOR_AN_AUTHOR = 256 * 1024
FOR_A_SERVER = 4 * FOR_AN_AUTHOR
LEAST_COST = 8 * 1024  # a download is work too

_ACCOUNTS_KEPT = 50_000
_PERIOD_SPAN = span_of(PERIOD)

_Account = tuple[int, int, int | None]  # a server, a period, and an author or None


class Budget:
    """Work counts towards the time of its message, so history gets what it would have got live."""

    def __init__(self) -> None:
        self._spent: OrderedDict[_Account, int] = OrderedDict()

    def spend(self, guild_id: int, author_id: int, message_id: int, cost: int) -> bool:
        """Return whether the work may be done."""
        cost = max(cost, LEAST_COST)
        author, server = _accounts(guild_id, author_id, message_id)
        by_author, by_server = self._spent.get(author, 0), self._spent.get(server, 0)
        # Everyone's first piece has a reserve, so that a few accounts cannot use up the others'.
        server_limit = FOR_A_SERVER if by_author else 2 * FOR_A_SERVER
        if by_author + cost > FOR_AN_AUTHOR or by_server + cost > server_limit:
            return False
        self._spent[author], self._spent[server] = by_author + cost, by_server + cost
        while len(self._spent) > _ACCOUNTS_KEPT:
            self._spent.popitem(last=False)
        return True

    def refund(self, guild_id: int, author_id: int, message_id: int, cost: int) -> None:
        """For work that failed, and will be tried again."""
        for account in _accounts(guild_id, author_id, message_id):
            if account in self._spent:
                self._spent[account] -= max(cost, LEAST_COST)


def _accounts(guild_id: int, author_id: int, message_id: int) -> tuple[_Account, _Account]:
    period = message_id // _PERIOD_SPAN
    return (guild_id, period, author_id), (guild_id, period, None)
