"""The fault trial for several processes: it also restarts PostgreSQL and changes shard_count."""

import asyncio
import os
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from time import perf_counter

from loopback.fleet import Fleet
from loopback.ledger import Ledger
from loopback.service import Discord, until
from loopback.storm import Plan, Storm
from postgres_server import PostgresServer
from upstander.rules.shards import Shards
from upstander_classifier import Classifier

BEFORE = [Shards(3, (0,)), Shards(3, (1,)), Shards(3, (2,))]
AFTER = [Shards(4, (0,)), Shards(4, (1,)), Shards(4, (2, 3))]
RESTARTS = 2
LONGEST_TAKEOVER_SECONDS = 30

_STANDING_BY = "Standing by"


class FleetStorm(Storm):
    """Three processes and a standby for the first. One that is killed is started again."""

    bot: Fleet

    def __init__(
        self, plan: Plan, discord: Discord, fleet: Fleet, ledger: Ledger, postgres: PostgresServer
    ) -> None:
        super().__init__(plan, discord, fleet, ledger)
        self._postgres = postgres
        self._layout = BEFORE
        self._takeovers: dict[str, list[float]] = {"by the standby": [], "by a new start": []}
        self._late_events = 0
        self._change_seconds = self._longest_stall = 0.0

    async def note_stalls(self) -> None:
        """While this process stalls, requests pile up, and are then counted in one second."""
        while True:
            before = perf_counter()
            await asyncio.sleep(0.1)
            self._longest_stall = max(self._longest_stall, perf_counter() - before)

    async def begin(self) -> None:
        await self.bot.start(*self._layout)
        await self.bot.start(self._layout[0], until=_STANDING_BY)
        await self.discord.set_up()

    def figures(self) -> dict[str, object]:
        seconds = {by: [round(s, 1) for s in each] for by, each in self._takeovers.items()}
        load = f"{os.getloadavg()[1]:.1f} on {os.cpu_count()} cores, over five minutes"
        pauses = [b - a for a, b in pairwise(self.discord.gateway.identified_at)]
        return super().figures() | {
            "seconds to take over": seconds,
            "seconds to change shards": round(self._change_seconds, 1),
            "events after the chat": self._late_events,
            "longest stall of Discord": f"{self._longest_stall:.1f} s",
            "closest two sessions": f"{min(pauses):.1f} s apart",
            "load average": load,
        }

    def faults(self) -> dict[str, int]:
        seconds = [each for by in self._takeovers.values() for each in by]
        [[removed]] = self.bot.query("SELECT count(*) FROM guilds WHERE removed_at IS NOT NULL")
        found = {
            "slow takeovers": sum(each > LONGEST_TAKEOVER_SECONDS for each in seconds),
            "no sanction was given to check": not self.discord.rest.sanctions.total(),
            "servers marked as removed": removed,
            "refusals at the global limit": self.discord.front.answers["429 global"],
            "passwords in the log": self.bot.whole_log.count(self._postgres.password),
        }
        return super().faults() | {name: number for name, number in found.items() if number}

    async def _wait_for_bot(self) -> None:
        await until(lambda: len(self.bot.owners) == len(self._layout))

    async def _kill(self) -> None:
        events = [self._kill_one] * self.plan.kills + [self._restart_postgres] * RESTARTS
        events.append(self._change_shard_count)
        self.random.shuffle(events)
        async for _ in self._at_random_moments(len(events)):
            await self._wait_for_bot()
            self._late_events += len(self.ledger.said) == self.plan.messages
            await events.pop()()

    async def _kill_one(self) -> None:
        # In turn, so that even a short trial tries the standby.
        shards = self._layout[sum(map(len, self._takeovers.values())) % len(self._layout)]
        [victim] = [each for each in self.bot.owners if self.bot.shards_of[each] == shards]
        killed_at = perf_counter()
        await victim.kill()
        self.discord.gateway.drop(may_resume=False, shards=shards)
        self._forget_nonces(shards)
        await self.bot.launch(shards, "--retry")
        await until(lambda: self.discord.gateway.serves(shards, since=killed_at))
        await self._wait_for_bot()
        by = "by the standby" if shards == self._layout[0] else "by a new start"
        self._takeovers[by].append(perf_counter() - killed_at)

    def _forget_nonces(self, shards: Shards) -> None:
        """Or Discord would hide a card that is posted twice. The other processes need theirs."""
        nonces = self.discord.rest.nonces
        for nonce, message in list(nonces.items()):
            if (server := message.channel.server) and shards.has(server.id):
                del nonces[nonce]

    async def _restart_postgres(self) -> None:
        await asyncio.to_thread(self._postgres.stop, crash=True)
        await asyncio.sleep(self.random.uniform(1, 4))
        await asyncio.to_thread(self._postgres.start)

    async def _change_shard_count(self) -> None:
        """In the order that docs/scaling.md gives."""
        owners = self.bot.owners
        standbys = [each for each in self.bot.running if each not in owners]
        for shards in AFTER:
            await self.bot.start(shards, until=_STANDING_BY)
        await asyncio.gather(*(process.stop() for process in standbys))
        stopped_at = perf_counter()
        await asyncio.gather(*(process.stop() for process in owners))
        self._layout = AFTER
        await self._wait_for_bot()
        self._change_seconds = perf_counter() - stopped_at
        await self.bot.launch(AFTER[0], "--retry")


async def run_fleet_storm(
    plan: Plan, folder: Path, classifier: Classifier, chat: Sequence[str]
) -> tuple[dict[str, object], dict[str, int]]:
    with PostgresServer(is_durable=True) as postgres:
        async with (
            Discord(plan.servers, 2, plan.seed, plan.deadline_seconds) as discord,
            Fleet(folder, discord, postgres, plan.upkeep_seconds) as fleet,
        ):
            ledger = Ledger(discord, classifier, chat, plan.seed)
            ledger.score(chat)
            storm = FleetStorm(plan, discord, fleet, ledger, postgres)
            await storm.begin()
            stalls = asyncio.create_task(storm.note_stalls())
            await storm.rage()
            outcome = await storm.outcome(folder)
            stalls.cancel()
            return outcome
