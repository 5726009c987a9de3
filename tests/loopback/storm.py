"""The fault trial: chat and clicks go on while the bot is killed and Discord misbehaves."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from time import monotonic

from loopback.ledger import Ledger
from loopback.process import Process
from loopback.rest import DEADLINE_SECONDS, Interaction
from loopback.service import Discord, until
from loopback.world import Message
from support import PATIENCE
from upstander.discord_layer.replies import NOT_SAVED_YET
from upstander_classifier import Classifier

_TICK = 0.02
_LABELS = ("Confirm", "Not hate", "Timeout", "Timeout", "Ban")


@dataclass(frozen=True)
class Plan:
    messages: int
    servers: int
    kills: int
    seconds: float  # over which the messages are sent
    hateful: int
    drops: int
    fault_rate: float = 0.05
    repeat_rate: float = 0.02
    upkeep_seconds: float = 0
    patience: float = PATIENCE
    deadline_seconds: float = DEADLINE_SECONDS
    seed: int = 0


@dataclass
class Answer:
    label: str
    target: str  # the card's token and the cases that it showed
    click: Interaction


class Storm:
    def __init__(self, plan: Plan, discord: Discord, bot: Process, ledger: Ledger) -> None:
        self.plan, self.discord, self.bot, self.ledger = plan, discord, bot, ledger
        self.answers: list[Answer] = []
        self.random = ledger.random
        self._is_over = False

    async def rage(self) -> None:
        plan, discord = self.plan, self.discord
        hateful = self.ledger.hateful_texts(plan.hateful)
        discord.front.fault_rate, discord.repeat_rate = plan.fault_rate, plan.repeat_rate
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._moderate(tasks))
            await asyncio.gather(self._talk(hateful), self._kill(), self._drop())
            self._is_over = True

    async def outcome(self, folder: Path) -> tuple[dict[str, object], dict[str, int]]:
        """Let the bot settle and stop it. Return what happened, and the broken promises."""
        start, unsettled = monotonic(), {}
        try:
            await self._wait_for_bot()
            await self.ledger.settle(self.bot, self.plan.patience)
        except TimeoutError:
            unsettled = {"work still pending at the end": 1}
        figures = self.figures() | {"seconds to settle": round(monotonic() - start)}
        await self.bot.stop()
        (folder / "bot.log").write_text(self.bot.whole_log, "utf-8")
        return figures, self.faults() | unsettled

    def faults(self) -> dict[str, int]:
        rest, found = self.discord.rest, Counter[str]()
        for answer in self.answers:
            if answer.click.acknowledged_after is None or self._was_refused(answer):
                continue
            token, numbers = answer.target.split(":")
            server = answer.click.channel.server
            for status, author_id in self.bot.query(
                "SELECT status, author_id FROM cases JOIN cards ON cards.id = card_id"
                " WHERE token = ? AND number BETWEEN ? AND ?",
                token,
                *map(int, numbers.split("-")),
            ):
                is_done = status == ("dismissed" if answer.label == "Not hate" else "confirmed")
                is_done &= answer.label != "Timeout" or author_id in server.timeouts
                is_done &= answer.label != "Ban" or author_id in server.bans
                found["acknowledged answers lost"] += not is_done
        found["sanctions applied twice"] = sum(number > 1 for number in rest.sanctions.values())
        found["members told twice"] = sum(len(c.messages) > 1 for c in rest.private_chats.values())
        return self.ledger.faults(self.bot) | +found

    def figures(self) -> dict[str, object]:
        discord, rest = self.discord, self.discord.rest
        heard = [a for a in self.answers if a.click.acknowledged_after is not None]
        return {
            "messages": len(self.ledger.said),
            "to be flagged": len(self.ledger.should_be_flagged()),
            "cases": dict(self.bot.query("SELECT source, count(*) FROM cases GROUP BY source")),
            "cards": sum(len(server.cards) for server in discord.servers),
            "clicks": len(self.answers),
            "acknowledged": dict(Counter(a.label for a in heard if not self._was_refused(a))),
            "told to try again": dict(
                Counter(a.click.text[:30] for a in heard if self._was_refused(a))
            ),
            "no answer in time": len(self.answers) - len(heard),
            "sanctions": rest.sanctions.total(),
            "sessions": len(discord.gateway.identifies),
            "resumes": discord.gateway.resumes,
            "repeated events": discord.repeats,
            "HTTP answers": dict(sorted(discord.front.answers.items())),
        }

    async def _wait_for_bot(self) -> None:
        await self.bot.logged("Connected as")

    def _was_refused(self, answer: Answer) -> bool:
        """The moderator was told that the click did not count, or not yet."""
        return "Try again" in answer.click.text or NOT_SAVED_YET in answer.click.text

    async def _talk(self, hateful: list[str]) -> None:
        plan, ledger, start = self.plan, self.ledger, monotonic()
        texts = dict(
            zip(self.random.sample(range(plan.messages), plan.hateful), hateful, strict=True)
        )
        for number in range(plan.messages):
            if (early := start + plan.seconds * number / plan.messages - monotonic()) > 0:
                await asyncio.sleep(early + _TICK)
            channel = self.random.choice(self.random.choice(self.discord.servers).chats)
            if number in texts:
                ledger.offend(channel, texts[number])
            else:
                ledger.chat(channel)

    async def _at_random_moments(self, number: int):
        start = monotonic()
        for moment in sorted(self.random.uniform(0, self.plan.seconds) for _ in range(number)):
            await asyncio.sleep(start + moment - monotonic())
            yield

    async def _kill(self) -> None:
        async for _ in self._at_random_moments(self.plan.kills):
            # Most moments would otherwise find it still importing, with nothing to lose.
            await until(lambda: "Invite" in self.bot.out or not self.bot.is_running)
            await asyncio.sleep(self.random.uniform(0, 3))
            assert self.bot.is_running, self.bot.log
            await self.bot.kill()
            self.discord.gateway.drop(may_resume=False)
            self.discord.rest.nonces.clear()  # as if it had been down for long
            await self.bot.launch("run", "--retry")

    async def _drop(self) -> None:
        async for _ in self._at_random_moments(self.plan.drops):
            await until(lambda: self.discord.gateway.is_connected)
            self.discord.gateway.drop(may_resume=self.random.random() < 0.75)

    async def _moderate(self, tasks: asyncio.TaskGroup) -> None:
        """Answer each card once. Only offenders are sanctioned, since each has just one case."""
        seen: set[int] = set()
        while not self._is_over:
            await asyncio.sleep(0.05)
            server = self.random.choice(self.discord.servers)
            waiting = [card for card in server.cards if card.id not in seen]
            if waiting and self.discord.gateway.reaches(server):
                card = waiting[0]
                seen.add(card.id)
                is_offender = card.content.startswith("<@1") and card.content.index(">") > 7
                label = self.random.choice(_LABELS if is_offender else _LABELS[:1])
                tasks.create_task(self._answer(card, label))

    async def _answer(self, card: Message, label: str) -> None:
        target = card.buttons[label].split(":", 2)[2]
        click = self.discord.click(card, label)
        if label == "Ban":
            with suppress(TimeoutError):
                await until(lambda: click.replies, DEADLINE_SECONDS)
            if not click.replies or not click.replies[0].buttons:
                return
            click = self.discord.click(click.replies[0], "Yes, ban")
        self.answers.append(Answer(label, target, click))


async def run_storm(
    plan: Plan, folder: Path, classifier: Classifier, chat: Sequence[str], **environment: object
) -> tuple[dict[str, object], dict[str, int]]:
    """Return what happened, and the promises that were broken."""
    async with (
        Discord(plan.servers, 2, plan.seed, plan.deadline_seconds) as discord,
        Process(folder, [discord.port], upkeep_seconds=plan.upkeep_seconds, **environment) as bot,
    ):
        ledger = Ledger(discord, classifier, chat, plan.seed)
        ledger.score(chat)
        storm = Storm(plan, discord, bot, ledger)
        await bot.start("--retry")
        await discord.set_up()
        await storm.rage()
        return await storm.outcome(folder)
