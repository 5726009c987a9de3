"""Take turns at costly work: servers with one another, and the authors within each."""

import asyncio
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from upstander.rules.posts import Part
from upstander_classifier.request import ScoreRequest
from upstander_classifier.scoring.costs import is_long

_SURELY_SHORT = 60  # characters, even if all are emoji


def is_costly(part: Part) -> bool:
    return len(part.text) > _SURELY_SHORT and is_long(ScoreRequest(part.text))


class Turns:
    def __init__(self, at_once: int) -> None:
        self._slots = asyncio.Semaphore(at_once)
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def take(self, guild_id: int, author_id: int) -> AsyncIterator[None]:
        """Each author has one place in the server's line, and each server one in the last."""
        author = self._locks.setdefault((guild_id, author_id), asyncio.Lock())
        server = self._locks.setdefault(guild_id, asyncio.Lock())
        async with author, server, self._slots:
            yield
