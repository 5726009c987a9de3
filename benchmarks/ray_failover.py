"""Kill one of two Ray Serve replicas while the bot is busy, and count the messages left unscored.

Usage: python benchmarks/ray_failover.py [MESSAGES]    (Linux; needs the ray and demo extras)
The bot runs on SimCord, and the cluster is a private one on loopback.
"""

import asyncio
import os
import re
import signal
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
import urllib.request
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import simcord

from upstander import Settings, create_bot
from upstander.demo.chat import CHAT
from upstander.demo.server import DemoServer
from upstander.store import DATABASE_FILE
from upstander_classifier import Classifier, Score
from upstander_classifier.message_files import Message
from upstander_classifier.scoring.remote import RemoteScorer

BURST = 200


def replica_ids(server: subprocess.Popen[str]) -> set[int]:
    """The process ids of the replicas that descend from this server, and of no others."""
    table = subprocess.check_output(["ps", "-eww", "-o", "pid=,ppid=,args="], text=True)
    rows = [line.split(None, 2) for line in table.splitlines()]
    parents = {int(row[0]): int(row[1]) for row in rows}

    def is_ours(process: int) -> bool:
        return process == server.pid or (process > 1 and is_ours(parents.get(process, 0)))

    return {int(row[0]) for row in rows if "ray::ServeReplica" in row[-1] and is_ours(int(row[0]))}


def replicas_with_work(url: str) -> int:
    """Each visit to /metrics reaches one replica, which its start time tells from the others."""
    seen = set()
    for _ in range(30):
        with urllib.request.urlopen(f"{url}/metrics") as answer:
            seen |= set(re.findall(rb"upstander_batch_texts_created.*scores.*", answer.read()))
    return len(seen)


def kill_when_busy(replica: int) -> None:
    """Wait until it is in the middle of a request, so that the request is lost."""

    def ticks() -> int:
        return int(Path(f"/proc/{replica}/stat").read_text().rpartition(")")[2].split()[11])

    used = 0
    while used < 3:  # of at most five hundredths of a second
        before = ticks()
        time.sleep(0.05)
        used = ticks() - before
    os.kill(replica, signal.SIGKILL)


async def play(url: str, chat: list[Message], halfway: Callable[[], None]) -> tuple[set[str], int]:
    """Return the texts that the bot had scored by the service, and its number of cases."""
    scored: set[str] = set()
    score = RemoteScorer.score

    async def watched(self: RemoteScorer, text: str, context: str | None = None) -> Score:
        result = await score(self, text, context)
        scored.add(text)
        return result

    with (
        tempfile.TemporaryDirectory() as folder,
        patch.object(RemoteScorer, "score", watched),
    ):
        bot = create_bot(Settings(state_dir=Path(folder), classifier_url=url))
        async with simcord.run(bot, shard_count=1, settle_timeout=120) as env:
            server = DemoServer(env)
            await server.set_up()
            bursts = [chat[at : at + BURST] for at in range(0, len(chat), BURST)]
            for number, burst in enumerate(bursts):
                posting = asyncio.create_task(server.post(burst))
                if number == len(bursts) // 2:
                    halfway()
                await posting
        with closing(sqlite3.connect(Path(folder, DATABASE_FILE))) as database:
            [(cases,)] = database.execute("SELECT count(*) FROM cases")
    return scored, cases


def main(count: str = "4000") -> None:
    chat = [
        Message(f"{CHAT[at % len(CHAT)].text} {at}", author=f"member{at % 500}")
        for at in range(int(count))
    ]
    flagged = sum(score.flagged for score in Classifier.load().score(m.text for m in chat))
    command = [sys.executable, "-m", "upstander", "serve", "--port", "0", "--replicas", "2"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = next(line for line in server.stdout if line.startswith("Serving")).split()[-1]
            before = replica_ids(server)

            def kill() -> None:
                print(f"Replicas: {len(before)}, of which {replicas_with_work(url)} have scored")
                threading.Thread(target=kill_when_busy, args=[min(before)], daemon=True).start()

            start = time.perf_counter()
            scored, cases = asyncio.run(play(url, chat, kill))
            print(f"Played {len(chat):,} messages in {time.perf_counter() - start:.1f} s")
            deadline = time.monotonic() + 60
            while len(after := replica_ids(server)) < 2 and time.monotonic() < deadline:
                time.sleep(1)
        finally:
            server.send_signal(signal.SIGINT)
    unscored = sum(message.text not in scored for message in chat)
    print(f"Replicas killed: {len(before - after)}. Replaced by Ray: {len(after - before)}")
    print(f"Unscored: {unscored}. Cases: {cases:,}. Flagged by the embedded model: {flagged:,}")
    if unscored or len(before - after) != 1:
        sys.exit("The failover did not hold.")


if __name__ == "__main__":
    main(*sys.argv[1:])
