"""Random posts, edits, clicks, undos, appeals and restarts, checked against a simple model."""

import random
from dataclasses import dataclass, field
from datetime import timedelta

import pytest

from upstander.rules.cases import Status
from upstander.store.database import day_of

LADDER = [None, timedelta(hours=12), timedelta(days=1)]  # a warning, and two timeouts
STEPS = 45


@dataclass(eq=False)
class Act:
    """What one card should hold."""

    author: object
    card_id: int
    messages: list = field(default_factory=list)  # those that are still up
    cases: int = 0
    status: str = "open"
    is_growing: bool = True
    timeout_end: object = None
    notice_at: int | None = None  # the place of its Appeal button in the author's inbox
    last_case: int = 0


class Model:
    def __init__(self, server, seed):
        self.server, self.random = server, random.Random(seed)
        self.authors = [server.join_long_ago(f"member{n}") for n in range(2)]
        self.acts, self.appeals = [], {}

    def card(self, card_id):
        return next(card for card in self.server.cards if card.id == card_id)

    def pick(self, is_fit):
        return self.random.choice([act for act in self.acts if is_fit(act)] or [None])

    def strikes(self, author):
        return sum(act.author is author and act.status == "confirmed" for act in self.acts)

    async def post(self):
        author, server = self.random.choice(self.authors), self.server
        # Not through `send`, which a timed-out member may not use.
        message = await server.post(author, content=server.blocked_text())
        own = [a for a in self.acts if a.author is author and a.status == "open" and a.is_growing]
        if not own:
            self.acts.append(Act(author, server.cards[-1].id))
        act = max(own, key=lambda each: each.last_case) if own else self.acts[-1]
        act.messages.append(message)
        self.grow(act)

    def grow(self, act):
        act.cases, act.is_growing = act.cases + 1, True
        act.last_case = sum(each.cases for each in self.acts)

    async def edit(self):
        if act := self.pick(lambda act: act.status == "open" and act.messages):
            message, server = self.random.choice(act.messages), self.server
            server.env.backend.edit_message(
                server.general.id, message.id, {"content": server.blocked_text()}
            )
            await server.env.settle()
            self.grow(act)

    async def answer(self):
        if act := self.pick(lambda act: act.status == "open"):
            label, server = self.random.choice(["Confirm", "Timeout", "Not hate"]), self.server
            told = len(server.inbox(act.author))
            assert await server.click(self.card(act.card_id), label) is None
            if label == "Not hate":
                act.status = "dismissed"
                return
            rung = LADDER[min(self.strikes(act.author), len(LADDER) - 1)]
            length = timedelta(hours=1) if label == "Timeout" else rung
            act.status, act.messages = "confirmed", []
            act.timeout_end = length and server.env.now() + length
            act.notice_at = told if len(server.inbox(act.author)) > told else None

    async def undo(self):
        if act := self.pick(lambda act: act.status != "open"):
            assert await self.server.click(self.card(act.card_id), "Undo") is None
            self.withdraw(act, "open")

    async def appeal(self):
        if act := self.pick(lambda act: act.notice_at is not None):
            self.appeals[act] = (await self.server.appeal(act.author, act.notice_at)).id
            act.notice_at = None

    async def decide(self):
        if act := self.pick(lambda act: act in self.appeals):
            label = self.random.choice(["Grant", "Deny"])
            assert await self.server.click(self.card(self.appeals.pop(act)), label) is None
            if label == "Grant":
                self.withdraw(act, "pardoned")

    def withdraw(self, act, status):
        act.status, act.timeout_end, act.notice_at = status, None, None
        self.appeals.pop(act, None)

    async def pause(self):
        await self.server.skip(minutes=11)
        for act in self.acts:
            act.is_growing = False

    async def restart(self):
        await self.server.restart()

    async def check(self):
        server, now = self.server, self.server.env.now()
        cards = [card for card in server.cards if "Appeal" not in card.embeds[0].title]
        assert [card.id for card in cards] == [act.card_id for act in self.acts]
        stored = server.sql(
            "SELECT cards.message_id, status, count(*) FROM cases"
            " JOIN cards ON cards.id = card_id GROUP BY 1, 2 ORDER BY 1"
        )
        assert stored == [(act.card_id, act.status, act.cases) for act in self.acts]
        for card, act in zip(cards, self.acts, strict=True):
            assert card.components[0].children[0].disabled == (act.status != "open")
        assert len(server.chat) == sum(len(act.messages) for act in self.acts)
        for author in self.authors:
            assert await server.strikes(author) == self.strikes(author)
            ends = [
                act.timeout_end for act in self.acts if act.author is author and act.timeout_end
            ]
            left = await server.timeout_left(author) or timedelta()
            assert max(left, timedelta()) == max([now, *ends]) - now
        open_cards = sum(act.status == "open" for act in self.acts) + len(self.appeals)
        assert await server.store.cards.count_open(server.guild.id) == open_cards

    async def check_figures(self):
        server = self.server
        counted = await server.store.figures.cards_on(server.guild.id, day_of(server.env.now()))
        for status in Status:
            found = sum(number for (_, each), number in counted.items() if each is status)
            assert found == sum(act.status == status for act in self.acts)


@pytest.mark.parametrize("seed", range(2))
async def test_cards_strikes_sanctions_and_figures_agree_with_the_model(server, seed):
    await server.command("policy block", terms="zorblat")
    await server.command("policy ladder", steps="warn, 12h, 1d")
    model = Model(server, seed)
    weights = {
        model.post: 6,
        model.edit: 2,
        model.answer: 6,
        model.undo: 2,
        model.appeal: 3,
        model.decide: 3,
        model.pause: 1,
        model.restart: 0.5,
    }
    for step in model.random.choices(list(weights), list(weights.values()), k=STEPS):
        print(step.__name__)
        await step()
        await model.check()
    await model.check_figures()
