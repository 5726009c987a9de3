"""Take the guides' pictures: the real bot in a simulated server, with a made-up month of verdicts.

Usage: python benchmarks/screenshots.py docs    (needs chromium on PATH)
"""

import asyncio
import shutil
import sys
import tempfile
from functools import partialmethod
from pathlib import Path

import simcord
from playwright.async_api import BrowserType

from upstander import Settings, create_bot
from upstander.demo.chat import CODED
from upstander.demo.month import add_month
from upstander.demo.server import DemoServer, allow_slow_starts


async def main(folder: Path) -> None:
    BrowserType.launch = partialmethod(BrowserType.launch, executable_path=shutil.which("chromium"))
    allow_slow_starts()
    with tempfile.TemporaryDirectory() as state:
        async with simcord.run(
            create_bot(Settings(state_dir=Path(state))), shard_count=1, settle_timeout=600
        ) as env:
            server = DemoServer(env)
            await server.set_up()
            channel, moderator = server.channel, server.moderator
            async with env.preview(channel, viewers=[moderator], width=640, height=1300) as page:

                async def shoot(name: str, target: object = None) -> None:
                    target = target or channel.last_message
                    await page.screenshot(
                        folder / f"{name}.png", target=target, allow_incomplete=True
                    )

                async def command(name: str, **options: object) -> None:
                    await shoot(name.split()[-1], await moderator.slash(channel, name, **options))

                await server.post([CODED])
                await shoot("card")
                await server.post(server.gather_raid())
                await shoot("incident")
                await add_month(server)
                thresholds = env.bot.moderation.scoring.thresholds(server.guild.id, None)
                await command("threshold preview", flag=round((1 + thresholds.flag) / 2, 2))
                await command("threshold suggest")
                await command("stats")


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
