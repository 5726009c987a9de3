"""Find cards and cases for moderators. Who may read their text is for the caller to check."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from upstander.rules.cases import Card, Case, MemberHistory
from upstander.rules.findings import Origin
from upstander.rules.sources import Source
from upstander.store import Store
from upstander.store.cards import Waiting
from upstander.workflow.platform import Platform
from upstander_classifier.errors import UpstanderError


@dataclass
class Lookups:
    _store: Store
    _platform: Platform

    async def card(self, guild_id: int, token: str) -> Card:
        if card := await self._store.cards.find(guild_id, token):
            return card
        raise UpstanderError(
            "I have no case for this card, so I have done nothing. If its cases have moved to a "
            "raid's card, `/queue` lists that."
        )

    async def case(self, guild_id: int, number: int) -> Card:
        """The open appeal against a case, or else its card without the other cases."""
        if card := await self._store.cards.of_case(guild_id, number):
            return await self._alone(card, next(c for c in card.cases if c.number == number))
        raise UpstanderError(f"This server has no case {number}.")

    async def message(self, guild_id: int, message_id: int) -> Card:
        """Likewise for a message's latest case, or for all the pictures of its report."""
        if card := await self._store.cards.of_message(guild_id, message_id):
            own = [case for case in card.cases if case.post.message_id == message_id]
            latest = max(own, key=lambda case: (case.finding.source is not Source.NAME, case.id))
            if latest.finding.origin is Origin.REPORT and not latest.verdict:
                together = (case for case in own if case.created_at == latest.created_at)
                return replace(card, cases=tuple(together) if latest.has_picture else (latest,))
            return await self._alone(card, latest)
        raise UpstanderError("That message has no case.")

    async def _alone(self, card: Card, case: Case) -> Card:
        appeal = await self._store.cards.of_open_appeal(case) if case.verdict else None
        return appeal or replace(card, cases=(case,))

    async def previews(self, cases: Iterable[Case], most: int) -> dict[int, bytes]:
        """The small copies of these cases' pictures, each once, by the number of its case."""
        found: dict[int, bytes] = {}
        for case in cases:
            if case.has_picture and len(found) < most:
                _, preview = await self._store.pictures.of_case(case.id)
                if preview and preview not in found.values():
                    found[case.number] = preview
        return found

    async def count_cases(self, guild_id: int) -> int:
        return await self._store.cases.count(guild_id)

    async def count_open(self, guild_id: int) -> int:
        return await self._store.cards.count_open(guild_id)

    async def queue(self, guild_id: int, offset: int, limit: int) -> list[Waiting]:
        return await self._store.cards.queue(guild_id, offset, limit)

    async def member(
        self, guild_id: int, member_id: int, limit: int
    ) -> tuple[MemberHistory, list[Case]]:
        since = self._store.guilds.policy(guild_id).strikes_since(self._platform.now())
        history = await self._store.cases.record_of(guild_id, member_id, since)
        return history, await self._store.cases.by_author(member_id, guild_id, limit)
