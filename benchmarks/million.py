"""Time commands through the real process, charts and all, with a million cases in one server.

Usage: python benchmarks/million.py [CASES]    (about 1 GB of disk; needs the dev extra)
"""

import asyncio
import sys
import tempfile
from pathlib import Path
from time import perf_counter

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from workflow import fill

from loopback.ledger import Ledger, written_chat
from loopback.process import Process
from loopback.service import Discord
from upstander_classifier import Classifier

COMMANDS = {
    "queue": {},
    "stats": {},
    "threshold show": {},
    "threshold set": {"flag": 0.8},
    "threshold preview": {"flag": 0.9},
    "threshold suggest": {},
}


async def main(folder: Path, count: str = "1000000") -> None:
    async with Discord() as discord, Process(folder, [discord.port]) as bot:
        [server], ledger = discord.servers, Ledger(discord, Classifier.load(), written_chat())
        await bot.start()
        await discord.set_up()
        ledger.offend(server.chats[0])
        await ledger.settle(bot)
        await bot.stop()
        fill(bot.state_dir, int(count), server.id, server.chats[0].id, server.review.id)
        start = perf_counter()
        await bot.start()
        print(f"{int(count):,} cases. Connected after {perf_counter() - start:.1f} s")
        for name, options in COMMANDS.items():
            done = await discord.command(server, name, **options)
            print(
                f"/{name:<18} acknowledged after {done.acknowledged_after:.3f} s, "
                f"answered after {done.answered_after:.2f} s: {done.text[:90]!r}"
            )
        start = perf_counter()
        saved = await Process(folder, [discord.port]).run("backup")
        print(f"{saved.stdout.splitlines()[0]} It took {perf_counter() - start:.0f} s")
        assert "Traceback" not in bot.log, bot.log


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        asyncio.run(main(Path(name), *sys.argv[1:]))
