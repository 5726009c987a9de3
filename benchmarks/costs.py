"""The real process's CPU time for a message and for a case, and its memory for a server.

Usage: python benchmarks/costs.py DATA_DIR [sqlite]    (needs Linux and the dev extra)
"""

import asyncio
import os
import sys
import tempfile
from collections.abc import Awaitable
from contextlib import ExitStack
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from load import distinct_chat
from traffic import Traffic, at_rate

from loopback.ledger import Ledger
from loopback.process import Process
from loopback.service import Discord, until
from postgres_server import KEY, PostgresServer
from support import PATIENCE
from upstander_classifier import Classifier

SERVERS, CHANNELS = 200, 10
MESSAGES, RATE = 4000, 200
CASES, CASE_RATE = 100, 10
A_FULL_SHARD = 2500


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def most_megabytes(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text().split()
    return int(status[status.index("VmHWM:") + 1]) * 1024 / 1e6


def process_for(folder: Path, discord: Discord, postgres: PostgresServer | None) -> Process:
    if not postgres:
        return Process(folder, [discord.port])
    shared = {"UPSTANDER_DATABASE_URL": postgres.new_database(), "UPSTANDER_KEY": KEY}
    return Process(folder, [discord.port, postgres.port], **shared)


class Costs(Traffic):
    postgres: PostgresServer | None = None

    def used(self) -> list[float]:
        """CPU seconds of the bot and of PostgreSQL, and requests under Discord's global limit."""
        # The benchmark's own sessions are left out.
        ours = "backend_type <> 'client backend' OR application_name = 'upstander'"
        query = f"SELECT pid FROM pg_stat_activity WHERE ({ours}) AND backend_type !~ 'worker'"
        pids = self.postgres.admin(query) if self.postgres else []
        database = sum(cpu_seconds(pid) for [pid] in pids)
        return [cpu_seconds(self.bot.pid), database, self.discord.front.limited_requests]

    async def measure(self, name: str, times: int, work: Awaitable[object]) -> None:
        before = self.used()
        await work
        await self.ledger.settle(self.bot)
        bot, database, requests = (
            (b - a) / times for a, b in zip(before, self.used(), strict=True)
        )
        print(f"{name:<28}{1000 * bot:>8.3f}{1000 * database:>12.3f}{requests:>10.3f}", flush=True)

    async def chat_away(self, messages: int) -> None:
        await at_rate(RATE, messages / RATE, self.talk(self.discord.servers))
        self.offend(self.discord.servers)()  # its case shows that the rest has been read

    async def answer(self, cards: list) -> None:
        clicks, waiting = [], iter(cards)
        await at_rate(
            CASE_RATE,
            len(cards) / CASE_RATE,
            lambda: clicks.append(self.discord.click(next(waiting), "Confirm")),
        )
        await until(lambda: all(click.acknowledged_after is not None for click in clicks))


async def start_up(folder: Path, postgres: PostgresServer | None, servers: int) -> None:
    async with Discord(servers, CHANNELS) as discord, process_for(folder, discord, postgres) as bot:
        await bot.start()
        print(
            f"Starting in {servers:,} servers: {cpu_seconds(bot.pid):.1f} s of CPU, "
            f"{most_megabytes(bot.pid):.0f} MB"
        )


async def run(folder: Path, chat: list[str], postgres: PostgresServer | None) -> None:
    async with (
        Discord(SERVERS, CHANNELS, deadline_seconds=PATIENCE) as discord,
        process_for(folder, discord, postgres) as bot,
    ):
        classifier = Classifier.load()
        floor = classifier.manifest.thresholds.hate / 2
        scores = classifier.score(chat)
        harmless = [text for text, s in zip(chat, scores, strict=True) if s.hate < floor]
        ledger = Ledger(discord, classifier, harmless)
        costs = Costs(discord, bot, ledger, harmless)
        costs.postgres = postgres
        await bot.start()
        await discord.set_up()
        print(f"{'CPU milliseconds':<28}{'Bot':>8}{'PostgreSQL':>12}{'Requests':>10}")
        await costs.measure("A message, while warming", MESSAGES, costs.chat_away(MESSAGES))
        await costs.measure("A message", MESSAGES, costs.chat_away(MESSAGES))
        offend = costs.offend(discord.servers)
        await costs.measure("A case", CASES, at_rate(CASE_RATE, CASES / CASE_RATE, offend))
        cards = [card for server in discord.servers for card in server.cards]
        await costs.measure("A verdict", len(cards), costs.answer(cards))
        await costs.measure("A server's upkeep", SERVERS, asyncio.sleep(30))
        print(f"Most memory: {most_megabytes(bot.pid):.0f} MB")
        print(f"Load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
        await bot.stop()


def main(data_dir: str, database: str = "postgres") -> None:
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        is_shared = database != "sqlite"
        postgres = stack.enter_context(PostgresServer(is_durable=True)) if is_shared else None
        asyncio.run(run(Path(folder), distinct_chat(data_dir), postgres))
        for servers in (1, A_FULL_SHARD):
            asyncio.run(start_up(Path(folder), postgres, servers))


if __name__ == "__main__":
    main(*sys.argv[1:])
