"""A made-up month of chat and verdicts, so that /stats and /threshold have something to show."""

import random
import sys
from datetime import timedelta
from typing import cast

from upstander.demo.server import DemoServer
from upstander.discord_layer.gateway.client import Upstander
from upstander.rules.findings import Finding
from upstander.rules.plans import Plan
from upstander.rules.posts import Post, VisibilityScope
from upstander.rules.snowflakes import first_id_at
from upstander.rules.sources import Source

_MESSAGES = 20_000
_LENGTH = timedelta(days=29)
_NO_MESSAGE = 1  # the id of a card that the page never showed


async def add_month(server: DemoServer) -> int:
    """Return the number of verdicts. They go straight to the store, since their time is past."""
    moderation, draw = cast(Upstander, server.env.bot).moderation, random.Random(1)
    store, guild_id, channel_id = moderation._store, server.guild.id, server.channel.id
    thresholds = moderation.scoring.thresholds(guild_id, None)
    flag, model_id, scope = thresholds.flag, thresholds.model_id, VisibilityScope(channel_id)
    verdicts = 0
    for n in range(_MESSAGES):
        at = server.env.now() - _LENGTH * draw.uniform(0.01, 1)
        score = draw.random() if n % 25 == 0 else draw.random() / 20
        post = Post(guild_id, channel_id, scope, first_id_at(at) + n, n, f"regular{n}")
        moderation.coverage.count(post, model_id, score)
        if score < flag:
            continue
        finding = Finding(Source.CONTENT, f"made-up {n}", "", score, 0, flag, model_id, words=())
        await store.intake.add(post, finding, at)
        card = await store.cards.of_case(guild_id, await store.cases.count(guild_id))
        assert card
        is_hate = draw.random() < ((score - flag) / (1 - flag)) ** 1.5
        answered = at + timedelta(minutes=draw.expovariate(1 / 15))
        await store.answers.claim([Plan(card.lead, (), is_hate)], server.moderator.id, answered)
        await store.cards.mark_shown(card, _NO_MESSAGE, revision=sys.maxsize)
        verdicts += 1
    return verdicts
