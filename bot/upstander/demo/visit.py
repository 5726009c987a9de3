"""Keep the simulated server alive during a visit: its clock runs, and open pages follow it."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta

import simcord

from upstander.demo.notices import latest_notices
from upstander.demo.server import DemoServer


class Visit:
    def __init__(self, server: DemoServer, preview: simcord.Preview) -> None:
        self._server, self._preview = server, preview
        self._lock = asyncio.Lock()
        # Not the wall clock: after a laptop's sleep, the bot would owe a night of upkeep.
        self._origin = datetime.now(UTC) - timedelta(seconds=time.monotonic())
        self._shown = self._state()
        self.notices = latest_notices(server)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Hold the server for one act, since SimCord refuses two at once."""
        async with self._lock:
            await self._move_clock()
            try:
                yield
            finally:
                self._server.readmit_viewers()
                # Only after a change, since a refresh refuses a click that is on its way.
                if self._state() != self._shown:
                    await self._preview.refresh()
                    self._shown = self._state()
                    self.notices = latest_notices(self._server)

    async def tick(self) -> None:
        async with self.turn():
            pass

    async def skip(self, length: timedelta) -> None:
        """Call this within a turn."""
        self._origin += length
        await self._move_clock()

    async def _move_clock(self) -> None:
        env = self._server.env
        behind = self._origin + timedelta(seconds=time.monotonic()) - env.now()
        await env.advance_time(max(0, behind.total_seconds()))

    def _state(self) -> object:
        """Changes with each event and each request of the bot, and when a timeout ends."""
        server = self._server
        commands = [viewer.available_commands(server.channel) for viewer in server.viewers]
        return len(server.env.backend.transcript), commands
