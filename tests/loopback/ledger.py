"""What members said and moderators answered, to be compared with what the bot made of it."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import Path

from loopback.process import Process
from loopback.service import Discord, until
from loopback.world import Channel, Message
from support import HATE, OTHER_HATE, PATIENCE
from upstander_classifier import Classifier

# The share of messages that continue the last one's author. The bot also scores those joined.
FOLLOW_ON = 1 / 3

_FIRST_OFFENDER = 1_000_000
# A text this close to the threshold could fall either way in another batch.
_MARGIN = 0.02
_WRITTEN = Path(__file__).parents[2] / "data/written"


def written_chat() -> list[str]:
    lines = (_WRITTEN / "games.txt").read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


class Ledger:
    def __init__(
        self, discord: Discord, classifier: Classifier, chat: Sequence[str], seed: int = 0
    ) -> None:
        self.said: list[Message] = []
        self.random = random.Random(seed)
        self._discord, self._classifier, self._chat = discord, classifier, chat
        self._flags_at = classifier.manifest.thresholds.hate
        self._scores: dict[str, float] = {}
        self._offenders = count(_FIRST_OFFENDER)

    def hateful_texts(self, number: int) -> list[str]:
        """All different, and some so alike that they make an incident."""
        texts: list[str] = []
        while len(texts) < number:
            drawn = [
                f"{self.random.choice([HATE, OTHER_HATE])}. {self.random.choice(self._chat)[:cut]}"
                f" {self.random.randrange(10**9)}"
                for cut in self.random.choices([0, 40, 80], k=number)
            ]
            self.score(drawn)
            texts += [text for text in drawn if self._scores[text] > self._flags_at + _MARGIN]
        return texts[:number]

    def score(self, texts: Iterable[str]) -> None:
        new = list(set(texts) - self._scores.keys())
        self._scores |= {t: s.hate for t, s in zip(new, self._classifier.score(new), strict=True)}

    def chat(self, channel: Channel, text: str | None = None, members: int = 50) -> Message:
        author_id = 1000 + self.random.randrange(members)
        if channel.messages and self.random.random() < FOLLOW_ON:
            last_id = channel.messages[-1].author_id
            author_id = last_id if 1000 <= last_id < _FIRST_OFFENDER else author_id
        return self._say(channel, text or self.random.choice(self._chat), author_id)

    def offend(self, channel: Channel, text: str | None = None) -> Message:
        """By a new member each time, so that a second sanction on anyone is a fault."""
        return self._say(channel, text or self.hateful_texts(1)[0], next(self._offenders))

    def should_be_flagged(self) -> list[Message]:
        self.score(message.content for message in self.said)
        return [m for m in self.said if self._scores[m.content] >= self._flags_at + _MARGIN]

    async def settle(self, bot: Process, seconds: float = PATIENCE) -> None:
        """Wait until the bot has no work left and misses no case."""
        wanted = {message.id for message in self.should_be_flagged()}

        def is_settled() -> bool:
            [[left]] = bot.query(
                """SELECT (SELECT count(*) FROM unscored_ranges)
                + (SELECT count(*) FROM cards WHERE shown_revision < revision)
                + (SELECT count(*) FROM actions WHERE state = 'pending')"""
            )
            return not left and wanted <= {at for [at] in bot.query("SELECT message_id FROM cases")}

        await until(is_settled, seconds, pause=0.25)

    def faults(self, bot: Process) -> dict[str, int]:
        """How often each promise about cases and cards is broken. Empty is right."""
        cases = bot.query(
            "SELECT cases.message_id, source, number, token FROM cases"
            " JOIN cards ON cards.id = card_id"
        )
        shown: dict[str, list[range]] = {}
        for card in (card for server in self._discord.servers for card in server.cards):
            token, numbers = next(iter(card.buttons.values())).split(":")[2:]
            first, last = map(int, numbers.split("-"))
            shown.setdefault(token, []).append(range(first, last + 1))
        cases_of = Counter(message_id for message_id, *_ in cases)
        cards_of = [sum(n in each for each in shown.get(token, ())) for *_, n, token in cases]
        flagged = self.should_be_flagged()
        alone = {message_id for message_id, source, *_ in cases if source == "content"}
        harmless = (m for m in self.said if self._scores[m.content] < self._flags_at - _MARGIN)
        leaked = (m for m in self.said[:2000] + flagged if len(m.content) > 25)
        found = {
            "messages with no case": sum(not cases_of[m.id] for m in flagged),
            "messages with several cases": sum(number > 1 for number in cases_of.values()),
            "cases for harmless messages": sum(m.id in alone for m in harmless),
            "cases on no card": cards_of.count(0),
            "cases on several cards": sum(number > 1 for number in cards_of),
            "cards with no case": len(shown.keys() - {token for *_, token in cases}),
            "texts in the log": sum(text in bot.whole_log for text in {m.content for m in leaked}),
            "tokens in the log": bot.whole_log.count(str(bot.environment["DISCORD_TOKEN"])),
            "tracebacks in the log": bot.whole_log.count("Traceback"),
        }
        found |= dict.fromkeys(self._discord.front.breaches(), 1)
        return {name: number for name, number in found.items() if number}

    def _say(self, channel: Channel, text: str, author_id: int) -> Message:
        self.said.append(self._discord.say(channel, text, author_id))
        return self.said[-1]
