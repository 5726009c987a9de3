"""The real process under steady chat, and then a burst of ten times that in one server.

The steady rate is a multiple of the tuned peer's bulk rate, which is measured first on the same
messages. The loopback Discord runs on the same cores as the bot.
Usage: python benchmarks/load.py DATA_DIR [MULTIPLE [MODEL_FOLDER]]    (needs the dev extra)
MULTIPLE is 5 by default. With several, as in 4,6,8, it tries each for a short time until the bot
falls behind, and no burst.
"""

import asyncio
import gc
import statistics
import sys
import tempfile
from collections.abc import Awaitable
from pathlib import Path
from time import perf_counter

import aiohttp
import numpy as np
from aiohttp.test_utils import unused_port
from prometheus_client.parser import text_string_to_metric_families

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from speed import Scorer, distinct, each_in_bulk, load_peer
from traffic import Traffic, at_rate, spread

from loopback.ledger import Ledger
from loopback.process import Process
from loopback.service import Discord, until
from upstander_classifier import Classifier
from upstander_classifier.classifier import BUNDLED_MODEL
from upstander_training.data.corpora import load_corpora
from upstander_training.data.folder import DataFolder
from upstander_training.data.standard_sets import ordinary_chat

SERVERS, CHANNELS = 200, 10
STEADY_SECONDS, STEP_SECONDS, BURST_SECONDS = 30, 12, 5
OFFENCES_A_SECOND = 1  # beside what the chat itself holds


def distinct_chat(data_dir: str) -> list[str]:
    return distinct(ordinary_chat(load_corpora(DataFolder(Path(data_dir))), "test"))


class Trial(Traffic):
    async def metrics(self) -> dict[str, float]:
        url = f"http://127.0.0.1:{self.bot.environment['UPSTANDER_HEALTH_PORT']}/metrics"
        async with aiohttp.request("GET", url) as response:
            families = text_string_to_metric_families(await response.text())
        return {sample.name: sample.value for family in families for sample in family.samples}

    async def watching_memory(self, work: Awaitable[None]) -> float:
        task, most = asyncio.ensure_future(work), 0.0
        while not task.done():
            most = max(most, (await self.metrics()).get("process_resident_memory_bytes", 0))
            await asyncio.wait([task], timeout=0.5)
        task.result()
        return most / 1e6

    async def steady(self, rate: float, seconds: float, patience: float) -> None:
        servers, first, before = self.discord.servers, len(self.ledger.said), await self.metrics()
        reached, _ = await asyncio.gather(
            at_rate(rate, seconds, self.talk(servers)),
            at_rate(OFFENCES_A_SECOND, seconds, self.offend(servers)),
        )
        await asyncio.sleep(1)
        after = await self.metrics()
        screened, deferred, cpu = (
            after.get(name, 0) - before.get(name, 0)
            for name in (
                "upstander_messages_screened_total",
                "upstander_messages_deferred_total",
                "process_cpu_seconds_total",
            )
        )
        print(f"Steady: {reached:,.0f} messages a second for {seconds} s")
        sent = self.ledger.said[first:]
        print(
            f"  sent {len(sent):,}; a second later {screened:,.0f} were screened and "
            f"{deferred:,.0f} left for catching up; {cpu / seconds:.2f} cores, "
            f"or {1000 * cpu / screened:.2f} ms a message",
            flush=True,
        )
        await self.ledger.settle(self.bot, patience)
        print(f"  message to card: {spread(self.waits(sent))}", flush=True)

    async def climb(self, rates: dict[float, float]) -> bool:
        """Return whether the bot kept up with every rate."""
        for multiple, rate in rates.items():
            print(f"{multiple:g} times the peer")
            try:
                await self.steady(rate, STEP_SECONDS, patience=3)
            except TimeoutError:
                print("  the bot fell behind")
                return False
        return True

    async def burst(self, rate: float) -> None:
        discord, (raided, *others) = self.discord, self.discord.servers
        cards = iter([card for server in others for card in server.cards])
        clicks, first, start = [], len(self.ledger.said), perf_counter()
        beats = len(discord.gateway.heartbeats) - 1

        def click() -> None:
            clicks.append(discord.click(next(cards), "Confirm"))

        reached, *_ = await asyncio.gather(
            at_rate(rate, BURST_SECONDS, self.talk([raided])),
            at_rate(100, 2 * BURST_SECONDS, self.talk(others)),
            at_rate(OFFENCES_A_SECOND, 2 * BURST_SECONDS, self.offend(others)),
            at_rate(2, 2 * BURST_SECONDS, click),
        )
        print(f"Burst: {reached:,.0f} messages a second for {BURST_SECONDS} s", flush=True)
        await self.ledger.settle(self.bot, 600)
        print(f"  backlog worked off {perf_counter() - start:.0f} s after the burst began")
        elsewhere = [m for m in self.ledger.said[first:] if m.channel.server is not raided]
        print(f"  message to card in other servers: {spread(self.waits(elsewhere))}")
        heard = [each.acknowledged_after for each in clicks if each.acknowledged_after]
        print(f"  buttons: {len(clicks) - len(heard)} too late; {spread(heard)}")
        pauses = np.diff(discord.gateway.heartbeats[beats:]) - discord.gateway.heartbeat_seconds
        print(f"  heartbeats, late by: {spread(list(pauses))}")


async def run(folder: Path, chat: list[str], rates: dict[float, float], model: Path) -> None:
    async with (
        Discord(SERVERS, CHANNELS) as discord,
        Process(
            folder, [discord.port], UPSTANDER_HEALTH_PORT=unused_port(), UPSTANDER_MODEL=model
        ) as bot,
    ):
        discord.gateway.heartbeat_seconds = 1  # many more than Discord asks for, to time them
        ledger = Ledger(discord, Classifier.load(model), chat)
        ledger.score(chat)
        trial = Trial(discord, bot, ledger, chat)
        await bot.start()
        await discord.set_up()
        await until(lambda: discord.gateway.heartbeats)
        gc.disable()  # a pause of this process would be counted against the bot
        if len(rates) == 1:
            [rate] = rates.values()
            for work in (trial.steady(rate, STEADY_SECONDS, 300), trial.burst(10 * rate)):
                print(f"  most memory: {await trial.watching_memory(work):.0f} MB")
        elif not await trial.climb(rates):
            return
        print(
            f"Sessions: {len(discord.gateway.identifies)}. Answers: {dict(discord.front.answers)}"
        )
        await bot.stop()
        print(f"Broken promises: {ledger.faults(bot) or 'none'}")


def bulk_rate(peer: Scorer, chat: list[str]) -> float:
    peer(chat[-64:])
    return 1 / statistics.median(each_in_bulk(peer, chat[:1000]) for _ in range(3))


def main(data_dir: str, multiples: str = "5", model: str | Path = BUNDLED_MODEL) -> None:
    chat = distinct_chat(data_dir)
    shared, apart = (bulk_rate(load_peer(each), chat) for each in (False, True))
    print(
        f"The tuned peer, in bulk: {shared:,.0f} a second with threads sharing a batch, and "
        f"{apart:,.0f} with a batch each. The faster counts. Distinct texts: {len(chat):,}"
    )
    rates = {each: each * max(shared, apart) for each in map(float, multiples.split(","))}
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(run(Path(folder), chat, rates, Path(model).resolve()))


if __name__ == "__main__":
    main(*sys.argv[1:])
