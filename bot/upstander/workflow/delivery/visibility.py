"""Whose text a member or a review channel may see, kept true as permissions change."""

import asyncio
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass

from upstander.rules.access import ChannelAccess, Person, may_read
from upstander.rules.audience import Audience
from upstander.rules.posts import VisibilityScope
from upstander.store import Store
from upstander.workflow.platform import Platform, Refused, Unavailable
from upstander.workflow.workers import Workers


@dataclass
class Visibility:
    _store: Store
    _platform: Platform
    _wake_outbox: Callable[[int], None]

    def __post_init__(self) -> None:
        self.checks = Workers("Privacy checks", self._check)

    def can_read(self, guild_id: int, person: Person, scope: VisibilityScope) -> bool:
        source, roles = self._access(guild_id, scope.channel_id), self._platform.roles(guild_id)
        return may_read(person, source, scope.in_private_thread, roles)

    def audience(self, guild_id: int, review_id: int) -> Audience | None:
        """None if the review channel is gone."""
        review = self._platform.access(guild_id, review_id)
        if review is None:
            return None
        roles, policy = self._platform.roles(guild_id), self._store.guilds.policy(guild_id)
        return Audience(roles, review, policy.readers_role, policy.outsiders)

    async def expose(
        self, guild_id: int, review_id: int, scopes: Collection[VisibilityScope]
    ) -> frozenset[VisibilityScope]:
        """Return the scopes whose text a card may show now, and note that it does."""
        await self._save_access(guild_id, {scope.channel_id for scope in scopes})
        readable = await self._readable(guild_id, review_id, scopes)
        for scope in readable:
            await self._store.cards.note_exposure(guild_id, review_id, scope)
        # A check that ran before they were noted could not know of them.
        return await self._readable(guild_id, review_id, readable)

    async def note_deleted(self, guild_id: int, channel_id: int, access: ChannelAccess) -> None:
        """A deleted channel's cases stay readable by those who could read it."""
        if self._store.guilds.review_channel(guild_id):
            await self._store.visibility.save_access(guild_id, channel_id, access)

    def is_out_of_reach(self, guild_id: int, channel_id: int) -> bool:
        """Whether a channel may still hold cards, which the bot cannot edit."""
        try:
            exists = self._platform.access(guild_id, channel_id) is not None
            return exists and bool(self._platform.why_cannot_edit(guild_id, channel_id))
        except Unavailable:
            return True

    def _access(self, guild_id: int, channel_id: int) -> ChannelAccess | None:
        saved = self._store.visibility.saved_access(guild_id)
        return self._platform.access(guild_id, channel_id) or saved.get(channel_id)

    async def _save_access(self, guild_id: int, channel_ids: Collection[int]) -> None:
        # Saved ahead, since the channel may be deleted while the bot is down.
        for channel_id in channel_ids:
            if access := self._platform.access(guild_id, channel_id):
                await self._store.visibility.save_access(guild_id, channel_id, access)

    async def _readable(
        self, guild_id: int, review_id: int, scopes: Collection[VisibilityScope]
    ) -> frozenset[VisibilityScope]:
        audience, readable = self.audience(guild_id, review_id), set[VisibilityScope]()
        for scope in scopes:
            source = self._access(guild_id, scope.channel_id)
            if audience and audience.may_see(source, scope.in_private_thread):
                readable.add(scope)
            if len(scopes) > 1:
                await asyncio.sleep(0)  # there may be hundreds, and a click must not wait
        return frozenset(readable)

    async def _check(self, guild_id: int) -> None:
        review_id = self._store.guilds.review_channel(guild_id)
        if review_id is None:
            return
        exposures = await self._store.cards.exposures(guild_id)
        with suppress(Unavailable):
            for channel_id, shown in exposures.items():
                await self._hide_what_became_private(guild_id, channel_id, shown)
            await self._show_what_became_readable(guild_id, review_id, exposures.get(review_id, ()))
            known = {scope.channel_id for shown in exposures.values() for scope in shown}
            saved = self._store.visibility.saved_access(guild_id)
            await self._save_access(guild_id, known | saved.keys())
            await self._reach_stranded_cards(guild_id)

    async def _hide_what_became_private(
        self, guild_id: int, review_id: int, shown: set[VisibilityScope]
    ) -> None:
        for scope in shown - await self._readable(guild_id, review_id, shown):
            await self._store.cards.withdraw_text(guild_id, review_id, scope)
            self._wake_outbox(guild_id)

    async def _show_what_became_readable(
        self, guild_id: int, review_id: int, shown: Collection[VisibilityScope]
    ) -> None:
        waiting = await self._store.visibility.open_cases(guild_id, review_id)
        for scope in await self._readable(guild_id, review_id, waiting.keys() - shown):
            await self._store.cards.outdate(waiting[scope])
            self._wake_outbox(guild_id)

    async def _reach_stranded_cards(self, guild_id: int) -> None:
        for card in await self._store.visibility.stranded(guild_id):
            if self.is_out_of_reach(guild_id, card.channel_id):
                continue
            with suppress(Refused):
                if card.is_replaced and self._platform.access(guild_id, card.channel_id):
                    await self._platform.remove_card(card.channel_id, card.message_id)
                await self._store.visibility.release(card)
                self._wake_outbox(guild_id)
