"""An aiosqlite connection whose quick statements do not each cost a round of the event loop.

In a flood a round takes a hundred times as long as a statement, and all tasks share the connection.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from time import perf_counter
from typing import Any

import aiosqlite

MOST_WAIT_SECONDS = 0.005  # for all statements together, in one round


class QuickConnection(aiosqlite.Connection):
    """Statements still run on its thread, while the event loop stands still for a moment."""

    _wait_until: float | None = None

    async def _execute(self, fn: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        if not self._running or not self._connection:
            raise ValueError("Connection closed")
        answer = Future[Any]()
        answer.set_running_or_notify_cancel()  # it runs even if its caller is cancelled

        def run() -> None:
            try:
                answer.set_result(fn(*args, **kwargs))
            except BaseException as error:
                answer.set_exception(error)

        self._tx.put_nowait((None, run))
        if self._wait_until is None:
            self._wait_until = perf_counter() + MOST_WAIT_SECONDS
            asyncio.get_running_loop().call_soon(setattr, self, "_wait_until", None)
        if (seconds := self._wait_until - perf_counter()) > 0:
            with suppress(TimeoutError):
                return answer.result(seconds)
        return await asyncio.wrap_future(answer)
