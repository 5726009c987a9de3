"""Chat at a set rate on the loopback Discord, and the time from its messages to their cards."""

import asyncio
from collections.abc import Callable
from itertools import cycle
from time import perf_counter

import numpy as np

from loopback.ledger import Ledger
from loopback.process import Process
from loopback.service import Discord
from loopback.world import Message

MEMBERS = 200  # in each server


async def at_rate(rate: float, seconds: float, send: Callable[[], object]) -> float:
    """Keep to the schedule whatever the bot does. Return the rate that was reached."""
    start, sent = perf_counter(), 0
    while sent < rate * seconds:
        while sent < rate * min(seconds, perf_counter() - start):
            send()
            sent += 1
        await asyncio.sleep(0.005)
    return sent / max(seconds, perf_counter() - start)


def spread(seconds: list[float]) -> str:
    median, high, most = np.percentile(seconds, [50, 99, 100])
    return f"median {median:.2f} s, p99 {high:.2f} s, most {most:.2f} s, of {len(seconds)}"


class Traffic:
    def __init__(self, discord: Discord, bot: Process, ledger: Ledger, chat: list[str]) -> None:
        self.discord, self.bot, self.ledger = discord, bot, ledger
        self.chat = cycle(chat)
        self.hateful = iter(ledger.hateful_texts(500))
        self.choose = ledger.random.choice

    def talk(self, servers: list) -> Callable[[], Message]:
        chats = [channel for server in servers for channel in server.chats]
        return lambda: self.ledger.chat(self.choose(chats), next(self.chat), MEMBERS)

    def offend(self, servers: list) -> Callable[[], Message]:
        return lambda: self.ledger.offend(
            self.choose(self.choose(servers).chats), next(self.hateful)
        )

    def waits(self, messages: list[Message]) -> list[float]:
        """From each message that has a case, to the first card that shows the case."""
        shown: dict[tuple[str, int], float] = {}
        for target, at in self.discord.rest.first_shown.items():
            token, numbers = target.split(":")
            first, last = map(int, numbers.split("-"))
            for number in range(first, last + 1):
                shown.setdefault((token, number), at)
        cases = self.bot.query(
            "SELECT cases.message_id, token, number FROM cases JOIN cards ON cards.id = card_id"
        )
        shown_at = {message_id: shown[token, number] for message_id, token, number in cases}
        return [shown_at[m.id] - m.sent_at for m in messages if m.id in shown_at]
