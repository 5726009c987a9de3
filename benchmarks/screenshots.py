"""Take the guides' pictures: the real bot in a simulated server, with a made-up month of verdicts.

Usage: python benchmarks/screenshots.py docs    (needs chromium on PATH)
"""

import asyncio
import random
import shutil
import sys
import tempfile
from datetime import timedelta
from functools import partialmethod
from pathlib import Path

import simcord
from playwright.async_api import BrowserType

from upstander import Settings, create_bot
from upstander.demo.chat import CODED
from upstander.demo.server import DemoServer, allow_slow_starts
from upstander.rules.findings import Finding
from upstander.rules.plans import Plan
from upstander.rules.posts import Post, VisibilityScope
from upstander.rules.snowflakes import first_id_at
from upstander.rules.sources import Source


async def add_a_month(env: simcord.Env, server: DemoServer) -> None:
    moderation, draw = env.bot.moderation, random.Random(1)
    store, guild_id, channel_id = moderation._store, server.guild.id, server.channel.id
    thresholds = moderation.scoring.thresholds(guild_id, None)
    for n in range(20_000):
        at = env.now() - timedelta(days=29 * draw.random())
        score = draw.random() if n % 25 == 0 else draw.random() / 20
        post = Post(
            guild_id, channel_id, VisibilityScope(channel_id), first_id_at(at) + n, n, "member"
        )
        moderation.coverage.count(post, thresholds.model_id, score)
        if score >= thresholds.flag:
            finding = Finding(
                Source.CONTENT, f"{n}", "", score, 0, thresholds.flag, thresholds.model_id
            )
            is_hate = draw.random() < (score - thresholds.flag) / (1 - thresholds.flag) + 0.05
            await store.intake.add(post, finding, at)
            card = await store.cards.of_case(guild_id, await store.cases.count(guild_id))
            waited = timedelta(minutes=draw.expovariate(1 / 15))
            await store.answers.claim([Plan(card.lead, (), is_hate)], 1, at + waited)
            await store.cards.mark_shown(card, 1, revision=sys.maxsize)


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
                await add_a_month(env, server)
                thresholds = env.bot.moderation.scoring.thresholds(server.guild.id, None)
                await command("threshold preview", flag=round((1 + thresholds.flag) / 2, 2))
                await command("threshold suggest", precision=0.65)
                await command("stats")


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
