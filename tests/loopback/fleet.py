"""Several real processes that share a PostgreSQL database."""

import asyncio
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Self

from loopback.front import TOKEN
from loopback.process import Process
from loopback.service import Discord
from postgres_server import KEY, PostgresServer, query
from upstander.rules.shards import Shards


class Fleet:
    """To a ledger or a storm, it looks like one Process."""

    def __init__(
        self, folder: Path, discord: Discord, postgres: PostgresServer, upkeep_seconds: float
    ) -> None:
        self.url = postgres.new_database()
        self.environment = {
            "DISCORD_TOKEN": TOKEN,
            "UPSTANDER_DATABASE_URL": self.url,
            "UPSTANDER_KEY": KEY,
            "UPSTANDER_THREADS": 1,
        }
        self.shards_of: dict[Process, Shards] = {}
        self._folder, self._ports = folder, [discord.port, postgres.port]
        self._upkeep_seconds = upkeep_seconds
        self._processes = AsyncExitStack()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *error: object) -> None:
        await self._processes.__aexit__(*error)

    @property
    def running(self) -> list[Process]:
        return [each for each in self.shards_of if each.is_running]

    @property
    def owners(self) -> list[Process]:
        def is_owner(log: str) -> bool:
            left_at = max(log.rfind("Leaving Discord"), log.rfind("Trying again in"))
            return log.rfind("Connected as") > left_at

        return [each for each in self.running if is_owner(each.log)]

    @property
    def whole_log(self) -> str:
        return "".join(f"== {shards}\n{p.whole_log}" for p, shards in self.shards_of.items())

    def query(self, sql: str, *values: object) -> list[tuple]:
        return query(self.url, sql, *values)

    async def launch(self, shards: Shards, *options: str, **environment: object) -> Process:
        own = {
            "UPSTANDER_SHARD_COUNT": shards.count,
            "UPSTANDER_SHARD_IDS": ",".join(map(str, shards.ids)),
        }
        process = Process(
            self._folder,
            self._ports,
            upkeep_seconds=self._upkeep_seconds,
            **self.environment | own | environment,
        )
        self.shards_of[await self._processes.enter_async_context(process)] = shards
        await process.launch("run", *options)
        return process

    async def start(self, *each_shards: Shards, until: str = "Connected as") -> list[Process]:
        processes = [await self.launch(shards, "--retry") for shards in each_shards]
        for process in processes:
            await process.logged(until)
        return processes

    async def stop(self) -> None:
        await asyncio.gather(*(process.stop() for process in self.running))
