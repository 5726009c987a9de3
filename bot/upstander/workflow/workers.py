"""Background work, with one task for each server so that one's flood does not delay another."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from upstander.store.faults import StoreUnavailable

log = logging.getLogger(__name__)


class Workers:
    def __init__(self, name: str, work: Callable[[int], Awaitable[None]]) -> None:
        self._name = name
        self._work = work
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._woken: set[int] = set()
        self._is_stopped = False

    def wake(self, guild_id: int) -> None:
        """Run the work once more, after any run that is under way."""
        self._woken.add(guild_id)
        if guild_id not in self._tasks and not self._is_stopped:
            self._tasks[guild_id] = asyncio.create_task(self._run(guild_id))

    async def stop(self) -> None:
        self._is_stopped = True  # an event that is still being handled may wake this later
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _run(self, guild_id: int) -> None:
        try:
            while guild_id in self._woken:
                self._woken.remove(guild_id)
                await self._work(guild_id)
        except StoreUnavailable:
            pass  # the host has been told, and the upkeep wakes this again
        except Exception:
            log.exception("%s for server %d are held up, and will be retried", self._name, guild_id)
        finally:
            del self._tasks[guild_id]
