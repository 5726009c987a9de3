"""`upstander` as a real process, which can reach nothing but the loopback."""

import asyncio
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from subprocess import PIPE, CompletedProcess
from typing import Self

import postgres_server
from loopback.front import TOKEN
from loopback.service import until
from support import PATIENCE, query

_CONFINED = Path(__file__).with_name("confined.py")


class Process:
    """Starts in `folder`, where the bot keeps its state. It may be started again once it ends."""

    def __init__(
        self,
        folder: Path,
        ports: Sequence[int],
        *,
        upkeep_seconds: float = 0,
        python: str = sys.executable,
        **environment: object,
    ) -> None:
        self.folder, self.state_dir = folder, folder / "state"
        self.environment = {"DISCORD_TOKEN": TOKEN} | environment
        self.whole_log = self.log = self.out = ""
        self._command = [python, "-P", _CONFINED, ",".join(map(str, ports)), str(upkeep_seconds)]
        self._process: asyncio.subprocess.Process | None = None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *error: object) -> None:
        if self.is_running:
            await self.kill()
        if error[0]:
            print(self.log[-6000:], file=sys.stderr)

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.returncode is None

    @property
    def pid(self) -> int:
        return self._process.pid

    def query(self, sql: str, *values: object) -> list[tuple]:
        if url := self.environment.get("UPSTANDER_DATABASE_URL"):
            return postgres_server.query(url, sql, *values)
        return query(self.state_dir, sql, *values)

    async def launch(self, *arguments: object) -> None:
        # Neither a proxy nor a developer's own settings may reach it.
        inherited = {
            name: value
            for name, value in os.environ.items()
            if "proxy" not in name.lower() and not name.startswith("UPSTANDER_")
        }
        self.log = self.out = ""
        self._process = await asyncio.create_subprocess_exec(
            *self._command,
            *map(str, arguments),
            cwd=self.folder,
            env=inherited | {name: str(value) for name, value in self.environment.items()},
            stdout=PIPE,
            stderr=PIPE,
        )
        self._readers = asyncio.gather(self._read_log(), self._read_out())

    async def start(self, *options: str) -> None:
        await self.launch("run", *options)
        await self.logged("Connected as")

    async def logged(self, words: str, times: int = 1) -> None:
        await until(lambda: self.log.count(words) >= times or self._readers.done())
        assert self.log.count(words) >= times, self.log

    async def run(self, *arguments: object) -> CompletedProcess:
        await self.launch(*arguments)
        return await self.finish()

    def send_signal(self, number: int) -> None:
        self._process.send_signal(number)

    async def stop(self) -> CompletedProcess:
        self._process.terminate()
        return await self.finish()

    async def kill(self) -> None:
        self._process.kill()
        await self.finish()

    async def finish(self) -> CompletedProcess:
        async with asyncio.timeout(PATIENCE):
            await self._readers
            return CompletedProcess([], await self._process.wait(), self.out, self.log)

    async def _read_log(self) -> None:
        while chunk := (await self._process.stderr.read(65536)).decode(errors="replace"):
            self.log += chunk
            self.whole_log += chunk

    async def _read_out(self) -> None:
        while chunk := await self._process.stdout.read(65536):
            self.out += chunk.decode(errors="replace")
