"""Time the bot's own work, apart from the model and Discord: for a message, and for big servers.

Usage: python benchmarks/workflow.py [CASES]    (a million by default: about 1 GB of disk)
"""

import asyncio
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

from upstander.rules.plans import Plan
from upstander.rules.posts import Part, Post, VisibilityScope
from upstander.rules.snowflakes import first_id_at
from upstander.rules.sources import Source
from upstander.settings import Settings
from upstander.store import DATABASE_FILE, Store
from upstander.workflow.moderation import Moderation
from upstander_classifier import Score
from upstander_classifier.classifier import BUNDLED_MODEL
from upstander_classifier.manifest import Manifest

GUILD, CHANNEL = 1, 2
NOW = datetime.now(UTC)


class InstantScorer:
    manifest = Manifest.read(BUNDLED_MODEL)

    async def score(self, text, context=None):
        return Score(0.999 if "flag" in text else 0.01, 0.0, False, text)


class ClosedDiscord:
    """Cards stay pending, as they do when Discord is slower than the chat."""

    def now(self):
        return NOW

    def category_of(self, guild_id, channel_id):
        return None

    def why_cannot_post(self, guild_id, channel_id):
        return "There is no Discord in this benchmark."

    why_cannot_edit = why_cannot_post


def post(n: int, text: str) -> Post:
    author = n % 500
    return Post(
        GUILD,
        CHANNEL,
        VisibilityScope(CHANNEL),
        first_id_at(NOW) + n,
        author,
        "name",
        parts=(Part(Source.CONTENT, text),),
        display_name=f"name {author}",
        role_ids=frozenset(),
    )


def fill(folder: Path, count: int, guild: int, channel: int, review: int) -> None:
    """Copy the first case: all in one server and the last 30 days, and a tenth of them open."""
    with closing(sqlite3.connect(folder / DATABASE_FILE)) as database, database:
        database.executescript(
            f"""PRAGMA synchronous = OFF; PRAGMA cache_size = -300000; BEGIN;
            CREATE TEMP TABLE n AS WITH RECURSIVE up(i) AS (
                SELECT 10000 UNION ALL SELECT i + 1 FROM up WHERE i < {count + 9999}
            ) SELECT i, 0.76 + (i * 7919 % 23000) / 1e5 AS score,
                {NOW.timestamp()} - 29 * 86400 * (1 - (i - 1e4) / {count}) AS at FROM up;
            INSERT INTO cards (id, token, guild_id, channel_id, message_id, shown_revision,
                priority)
            SELECT i, i, {guild}, {review}, i, 1, iif(i % 10, NULL, score) FROM n;
            INSERT INTO cases (
                id, guild_id, number, card_id, channel_id, place_id, in_private_thread, message_id,
                author_id, is_webhook, is_edit, source, fingerprint, sealed, hate, threshold,
                model_id, created_at, kept_since, status, decided_at
            ) SELECT i, {guild}, i, i, {channel}, {channel}, 0, i, i % 20000, 0, 0, source,
                randomblob(16), sealed, score, threshold, model_id, at, at,
                iif(i % 10, iif(i % 3, 'confirmed', 'dismissed'), 'open'),
                iif(i % 10, at + 60, NULL)
            FROM n, cases WHERE cases.id = 1; COMMIT;"""
        )


async def timed(name: str, work, times: int = 1) -> None:
    start = time.perf_counter()
    for n in range(times):
        await work(n)
    print(f"| {name} | {1000 * (time.perf_counter() - start) / times:,.3f} ms |", flush=True)


async def main(count: str = "1000000") -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        store = await Store.open(folder)
        bot = Moderation(store, InstantScorer(), ClosedDiscord(), Settings(state_dir=folder))
        bot.outbox.wake = lambda guild_id: None
        await store.guilds.set_up(GUILD, 3, InstantScorer.manifest.id, 0)
        await bot.live.receive(post(0, "flag"), is_new=True)

        async def dismiss(n):
            await store.answers.claim([Plan(await store.cases.get(1 + n), (), False)], 9, NOW)

        def receive(text, first):
            return lambda n: bot.live.receive(post(first + n, text), is_new=True)

        await timed("A harmless message", receive("see you at eight " * 6, 1), 50_000)
        await timed("A short one, joined with others", receive("see you", 100_000), 50_000)
        await timed("A flagged message in a flood", receive("flag this", 200_000), 400)
        fill(folder, int(count), GUILD, CHANNEL, 3)
        print(f"With {int(count):,} cases in one server:")
        await timed("A flagged message in a flood", receive("flag that too", 300_000), 400)
        await timed("A verdict", dismiss, 100)
        await timed(
            "The next pending card", lambda _: store.cards.next_pending(GUILD, (), True), 20
        )
        await timed(
            "/queue",
            lambda _: asyncio.gather(store.cards.count_open(GUILD), store.cards.queue(GUILD, 0, 8)),
        )
        await timed("/history", lambda _: store.cases.record_of(GUILD, 7, NOW - timedelta(90)))
        await timed("/stats", lambda _: bot.statistics.stats(GUILD, 30))
        await timed("/threshold preview", lambda _: bot.statistics.preview(GUILD, None, 0.9))
        await timed("/threshold suggest", lambda _: bot.statistics.suggest(GUILD, None, 0.5))
        await timed("Upkeep", lambda _: bot.upkeep())
        await bot.stop()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
