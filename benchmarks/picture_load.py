"""Chat's time from message to card with and without a flood of pictures, and the bot's memory.

The real process runs against the loopback Discord, on the same cores. Memory is read from /proc.
Usage: python benchmarks/picture_load.py [SECONDS]    (30 for each of 3 phases; needs the dev extra)
"""

import asyncio
import gc
import re
import sys
import tempfile
from collections.abc import Callable
from itertools import count, cycle, islice
from pathlib import Path
from statistics import median

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from pictures import largest_pictures
from traffic import Traffic, at_rate, spread

import drawn_pictures as drawn
from loopback.ledger import Ledger, written_chat
from loopback.process import Process
from loopback.service import Discord, until
from loopback.world import Message, Server
from support import HATE
from upstander_classifier import Classifier

SERVERS = 4
CHAT_A_SECOND = 20
OFFENCES_A_SECOND = 1  # in all servers together; with more, cards would queue behind each other
# Discord takes five messages in five seconds, with ten attachments each.
MESSAGES_A_SECOND, PICTURES_EACH = 1, 10
FIRST_POSTER = 500_000
# So that the bot's memory includes all that it loads for them.
OTHER_LANGUAGES = [
    "hat heute Abend jemand Lust auf eine Runde?",
    "кто сегодня вечером будет играть?",
]
CONVERSATION = [
    ("marta", "anyone up for a game tonight?"),
    ("Kev_92", "ok I will be there after dinner"),
    ("night owl", "which map are we playing"),
    ("Priya", "the one with the old bridge"),
    ("marta", "see you at eight then"),
]


def everyday_pictures() -> list[bytes]:
    memes = [
        drawn.meme(text, background=drawn.scenery(seed))
        for seed, (_, text) in enumerate(CONVERSATION)
    ]
    phone = drawn.screenshot(CONVERSATION, size=(1170, 2532), points=45)
    desktop = drawn.screenshot(CONVERSATION, size=(1920, 1080), points=15)
    photos = [
        drawn.scenery(7),
        drawn.scenery(8, (1920, 1080)),
        drawn.scenery(9).resize((4032, 3024)),
    ]
    screenshots = [drawn.encode(phone), drawn.encode(desktop)]
    return screenshots + [drawn.encode(each, "JPEG") for each in memes + photos]


def peaks(pid: int) -> list[float]:
    """The most that the bot has held so far, and then its reading process, in MB."""
    children = [
        child
        for thread in Path(f"/proc/{pid}/task").iterdir()
        for child in (thread / "children").read_text().split()
    ]
    statuses = (Path(f"/proc/{each}/status").read_text() for each in (pid, *children))
    return [int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6 for status in statuses]


def print_peaks(when: str, pid: int) -> None:
    own, reading = peaks(pid)
    print(f"Peaks {when}: the bot {own:.0f} MB, its reader {reading:.0f}, sum {own + reading:.0f}")


class PictureTrial(Traffic):
    def __init__(self, discord: Discord, bot: Process, ledger: Ledger, chat: list[str]) -> None:
        super().__init__(discord, bot, ledger, chat)
        self.pictures, self.serial = cycle(everyday_pictures()), count()
        self.posters = count(FIRST_POSTER)

    def post(self, server: Server, member_id: int) -> Message:
        """Decoders ignore bytes after a picture's end. They keep it from being read only once."""
        pictures = [next(self.pictures) + b"%d" % next(self.serial) for _ in range(PICTURES_EACH)]
        return self.discord.say(server.chats[0], "", member_id, pictures=pictures)

    async def read_all(self, server: Server, pictures: list[bytes]) -> None:
        """The hateful meme comes last, so its case shows that the others have been read."""
        last = drawn.encode(drawn.meme(*HATE.split(", ")))
        sent = self.discord.say(server.chats[0], "", next(self.posters), pictures=[*pictures, last])
        has_case = "SELECT 1 FROM cases WHERE message_id = ?"
        await until(lambda: self.bot.query(has_case, sent.id), pause=0.25)

    async def phase(self, name: str, seconds: float, post: Callable[[], object]) -> float:
        """Return the median time to a card."""
        servers, first = self.discord.servers[:SERVERS], len(self.ledger.said)
        in_turn, downloads = cycle(servers), self.discord.downloads
        await asyncio.gather(
            at_rate(CHAT_A_SECOND, seconds, self.talk(servers)),
            at_rate(OFFENCES_A_SECOND, seconds, lambda: self.offend([next(in_turn)])()),
            at_rate(MESSAGES_A_SECOND, seconds, post),
        )
        fetched, said = self.discord.downloads - downloads, self.ledger.said[first:]
        await self.ledger.settle(self.bot)
        waits = [1000 * each for each in self.waits(said)]
        beside = self.waits([message for message in said if message.channel.server is servers[0]])
        print(f"{name}: {fetched} pictures fetched")
        print(f"  message to card: {spread(waits).replace(' s,', ' ms,')}")
        print(f"  in the first server: median {1000 * median(beside):.2f} ms", flush=True)
        return median(waits)


async def run(folder: Path, seconds: float) -> None:
    # The last server has no chat, and so its budget is free for the first and the last pictures.
    async with Discord(SERVERS + 1) as discord, Process(folder, [discord.port]) as bot:
        chat, largest = written_chat(), list(largest_pictures(CONVERSATION).values())
        chat[::5] = islice(cycle(OTHER_LANGUAGES), len(chat[::5]))
        ledger = Ledger(discord, Classifier.load(), chat)
        ledger.score(chat)
        trial = PictureTrial(discord, bot, ledger, chat)
        *servers, spare = discord.servers
        await bot.start()
        await discord.set_up()
        await trial.read_all(spare, [])
        gc.disable()  # a pause of this process would be counted against the bot

        member_id, in_turn = next(trial.posters), cycle(servers)
        without = await trial.phase("No pictures", seconds, lambda: None)
        floods = {
            "One member, in the first server": lambda: trial.post(servers[0], member_id),
            # One member's budget soon runs out. This keeps the reading process busy throughout.
            "A new member each time": lambda: trial.post(next(in_turn), next(trial.posters)),
        }
        for name, post in floods.items():
            print(f"  {await trial.phase(name, seconds, post) / without:.2f} times that without")

        print_peaks("after the floods", bot.pid)
        await trial.read_all(spare, largest)
        print_peaks("after pictures at every limit", bot.pid)
        await bot.stop()
        print(f"Tracebacks in the log: {bot.whole_log.count('Traceback')}")


def main(seconds: str = "30") -> None:
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(run(Path(folder), float(seconds)))


if __name__ == "__main__":
    main(*sys.argv[1:])
