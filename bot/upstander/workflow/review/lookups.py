"""Find cards and cases for moderators. Who may read their text is for the caller to check."""

from dataclasses import dataclass, replace
from datetime import timedelta

from upstander.rules.cases import Card, Case, MemberHistory
from upstander.store import Store
from upstander.workflow.platform import Platform
from upstander_classifier.errors import UpstanderError


@dataclass
class Lookups:
    _store: Store
    _platform: Platform

    async def card(self, guild_id: int, token: str) -> Card:
        if card := await self._store.cards.find(guild_id, token):
            return card
        raise UpstanderError("I have no case for this card.")

    async def case(self, guild_id: int, number: int) -> Card:
        """The case's card, without the other cases of its incident."""
        if card := await self._store.cards.of_case(guild_id, number):
            return replace(card, cases=tuple(each for each in card.cases if each.number == number))
        raise UpstanderError(f"This server has no case {number}.")

    async def count_cases(self, guild_id: int) -> int:
        return await self._store.cases.count(guild_id)

    async def count_open(self, guild_id: int) -> int:
        return await self._store.cards.count_open(guild_id)

    async def queue(self, guild_id: int, offset: int, limit: int) -> list[tuple[Card, int]]:
        """Open cards, worst first, each with just its lead case and the number that are open."""
        waiting = await self._store.cards.queue(guild_id, offset, limit)
        return [(each.card, each.open_cases) for each in waiting]

    async def member(
        self, guild_id: int, member_id: int, limit: int
    ) -> tuple[MemberHistory, list[Case]]:
        since = self._platform.now() - timedelta(self._store.guilds.policy(guild_id).strike_days)
        history = await self._store.cases.record_of(guild_id, member_id, since)
        return history, await self._store.cases.by_author(member_id, guild_id, limit)
