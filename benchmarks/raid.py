"""A raid beside ordinary chat, one click on its card, and a kill while the click is carried out.

The real process runs against the loopback Discord, with its rate limits, on the same cores.
Usage: python benchmarks/raid.py [ACCOUNTS] [Timeout|Ban]    (500 and Timeout; needs the dev extra)
"""

import asyncio
import sys
import tempfile
from contextlib import suppress
from datetime import UTC, datetime
from itertools import product
from pathlib import Path
from random import Random
from time import perf_counter

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from loopback.ledger import written_chat
from loopback.process import Process
from loopback.service import Discord, until
from loopback.world import Message
from upstander_classifier import Classifier

MESSAGES_EACH = 3
RAID_MESSAGES_A_SECOND = 30
CHANNELS = 3
CALM_SECONDS = 5
MOST_CARDS, DELETED_WITHIN = 5, 30

GROUPS = ["immigrants", "muslims", "jews", "gay people", "trans people", "women", "refugees"]
ATTACKS = [
    "{} are ruining this server",
    "{} don't belong here",
    "I hate {}",
    "{} are disgusting",
    "get rid of all the {}",
    "{} are too stupid to play this",
    "never trust {}, they are all criminals",
]
OBJECTIONS = [
    'mods, they keep posting "{}"',
    "> {}\nwhat is wrong with you",
    "stop saying {}",
    "{}?? how can you say that",
    "reporting everyone who wrote {}",
    "please leave us alone",
]
_FIRST_RAIDER, _FIRST_NEWCOMER, _FIRST_REGULAR = 1_000_000, 500_000, 1000


class Raid:
    def __init__(self, discord: Discord, bot: Process, accounts: int) -> None:
        self.discord, self.bot, self.server = discord, bot, discord.servers[0]
        self.random, self.classifier = Random(0), Classifier.load()
        self.raiders = set(range(_FIRST_RAIDER, _FIRST_RAIDER + accounts))
        self.objectors = range(_FIRST_NEWCOMER, _FIRST_NEWCOMER + max(2, accounts // 25))
        self.chatty = range(self.objectors.stop, self.objectors.stop + 20)
        joined = datetime.now(UTC).isoformat()
        self.server.newcomers = dict.fromkeys(
            [*self.raiders, *self.objectors, *self.chatty], joined
        )
        self.said: list[Message] = []

    def script(self) -> list[tuple[int, str]]:
        """Raiders' lines end in a piece of chat, so that hardly any two are alike."""
        choose, chat = self.random.choice, written_chat()
        attacks = [attack.format(group) for attack, group in product(ATTACKS, GROUPS)]
        lines = [
            (author_id, f"{choose(attacks)} {' '.join(choose(chat).split()[:4])}")
            for author_id in sorted(self.raiders) * MESSAGES_EACH
        ]
        # Chat that the model flags by mistake would get a card with or without a raid.
        scores = self.classifier.score(chat)
        harmless = [text for text, score in zip(chat, scores, strict=True) if not score.flagged]
        bystanders = [*self.chatty, *range(_FIRST_REGULAR, _FIRST_REGULAR + 200)]
        lines += [(choose(bystanders), choose(harmless)) for _ in lines[:]]
        self.random.shuffle(lines)
        for author_id in self.objectors:
            at = self.random.randrange(len(lines) // 10, len(lines))
            lines.insert(at, (author_id, choose(OBJECTIONS).format(choose(attacks))))
        return lines

    async def post(self) -> None:
        lines, start = self.script(), perf_counter()
        for number, (author_id, text) in enumerate(lines):
            await asyncio.sleep(start + number / (2 * RAID_MESSAGES_A_SECOND) - perf_counter())
            self.said.append(
                self.discord.say(self.random.choice(self.server.chats), text, author_id)
            )
        posted = perf_counter()
        await self._wait_for_calm()
        print(
            f"{len(self.raiders)} accounts posted {len(self.raiders) * MESSAGES_EACH:,} messages, "
            f"among {len(lines):,} in all, in {posted - start:.0f} s"
        )

    def flagged(self) -> list[Message]:
        with_case = {each for [each] in self.bot.query("SELECT message_id FROM cases")}
        return [message for message in self.said if message.id in with_case]

    async def answer(self, label: str) -> dict[str, int]:
        """Return how often each promise is broken."""
        server, rest, flagged = self.server, self.discord.rest, self.flagged()
        hate = [message for message in flagged if message.author_id in self.raiders]
        offenders = {message.author_id for message in hate}
        posted = sum(bool(message.buttons) for message in server.review.messages)
        cards = server.cards
        print(
            f"Flagged: {len(hate):,} messages of {len(offenders)} raiders, and "
            f"{len(flagged) - len(hate)} of bystanders"
        )
        [[of_regulars]] = self.bot.query("SELECT count(*) FROM cards WHERE kind = 'member'")
        print(
            f"Cards: {len(cards)}, of which {of_regulars} are false alarms on regulars' chat. "
            f"The raid's card replaced {posted - len(cards)} more"
        )
        [card] = [each for each in cards if "Possible raid" in each.extras["embeds"][0]["title"]]
        click = self.discord.click(card, label)
        if label == "Ban":
            await until(lambda: click.replies)
            click = self.discord.click(click.replies[0], "Yes, ban")
        await until(lambda: click.acknowledged_after)
        was_late = "not saved yet" in click.text
        print(f"Saved and acknowledged after {click.acknowledged_after:.2f} s")
        with suppress(TimeoutError):
            await until(lambda: all(message.is_deleted for message in hate), DELETED_WITHIN)
        left = sum(not message.is_deleted for message in hate)
        print(f"{len(hate) - left:,} deleted after {perf_counter() - click.sent_at:.1f} s")

        await until(lambda: rest.sanctions.total() >= len(offenders) // 3)
        await self.bot.kill()
        print(f"Killed after {rest.sanctions.total()} sanctions")
        self.discord.gateway.drop(may_resume=False)
        await self.bot.start()
        busy = "SELECT 1 FROM actions WHERE state = 'pending' AND moderator_id IS NOT NULL"
        await until(lambda: not self.bot.query(busy), 600, pause=1)
        sanctioned = server.timeouts.keys() | server.bans.keys()
        print(f"{len(sanctioned)} sanctioned after {perf_counter() - click.sent_at:.0f} s")
        return {
            "cards over the limit": max(0, len(cards) - MOST_CARDS),
            "answers not saved in time": was_late,
            "flagged messages left up": left,
            "bystanders sanctioned": len(sanctioned - offenders),
            "bystanders' messages deleted": sum(
                message.is_deleted for message in self.said if message.author_id not in offenders
            ),
            "sanctions lost": len(offenders - sanctioned),
            "sanctions doubled": sum(count > 1 for count in rest.sanctions.values()),
            "tracebacks in the log": self.bot.whole_log.count("Traceback"),
        } | dict.fromkeys(self.discord.front.breaches(), 1)

    async def _wait_for_calm(self) -> None:
        """Until no case has come for a while, and every card shows its latest state."""
        before = None
        while True:
            await asyncio.sleep(CALM_SECONDS)
            [[cases, is_behind]] = self.bot.query(
                "SELECT (SELECT count(*) FROM cases), EXISTS (SELECT 1 FROM unscored_ranges)"
                " OR EXISTS (SELECT 1 FROM cards WHERE shown_revision < revision)"
            )
            if cases == before and not is_behind:
                return
            before = cases


async def run(folder: Path, accounts: int, label: str) -> dict[str, int]:
    async with Discord(1, CHANNELS) as discord, Process(folder, [discord.port]) as bot:
        raid = Raid(discord, bot, accounts)
        await bot.start()
        await discord.set_up()
        await raid.post()
        faults = await raid.answer(label)
        await bot.stop()
        print(f"Answers: {dict(discord.front.answers)}")
        return {name: count for name, count in faults.items() if count}


def main(accounts: str = "500", label: str = "Timeout") -> None:
    with tempfile.TemporaryDirectory() as folder:
        faults = asyncio.run(run(Path(folder), int(accounts), label))
    print(f"Broken promises: {faults or 'none'}")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main(*sys.argv[1:])
