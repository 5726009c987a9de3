"""Bring the review channel up to date with the database, posting no card twice."""

import asyncio
import logging

from upstander.rules.records import Card
from upstander.store import Store
from upstander.workflow.platform import Gone, Platform, Refused, Unavailable

log = logging.getLogger(__name__)

# One bad card must not hold up the rest, but a run of failures means that the channel is at fault.
_FAILURES_A_ROUND = 5


class Outbox:
    """Each server has its own task, so that one server's flood does not delay another's cards."""

    def __init__(self, store: Store, platform: Platform) -> None:
        self._store = store
        self._platform = platform
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._woken: set[int] = set()
        self._complaints: dict[int, str] = {}

    def wake(self, guild_id: int) -> None:
        self._woken.add(guild_id)
        if guild_id not in self._tasks:
            self._tasks[guild_id] = asyncio.create_task(self._work(guild_id))

    async def stop(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _work(self, guild_id: int) -> None:
        try:
            while guild_id in self._woken:
                self._woken.remove(guild_id)
                await self._drain(guild_id)
        except Exception:
            log.exception("Cards for server %d are held up, and will be tried again", guild_id)
        finally:
            del self._tasks[guild_id]

    async def _drain(self, guild_id: int) -> None:
        failed: set[int] = set()
        while len(failed) < _FAILURES_A_ROUND:
            card = await self._store.cards.next_pending(guild_id, skip=failed)
            if card is None:
                break
            try:
                await self._show(card)
            except (Refused, Unavailable) as error:
                failed.add(card.id)
                self._complain(guild_id, str(error))
        if not failed:
            self._complaints.pop(guild_id, None)

    async def _show(self, card: Card) -> None:
        if card.channel_id and card.message_id:
            await self._edit(card, card.channel_id, card.message_id)
        elif found := await self._find_earlier_attempt(card):
            # Which revision it shows is unknown, so it stays pending and is edited next.
            await self._store.cards.mark_shown(card, found, revision=0)
        else:
            await self._post(card)

    async def _edit(self, card: Card, channel_id: int, message_id: int) -> None:
        try:
            self._check_channel(card, channel_id)
            await self._platform.edit_card(card, channel_id, message_id)
        except Refused as refusal:
            is_current = channel_id == self._store.guilds.review_channel(card.guild_id)
            if is_current and not isinstance(refusal, Gone):
                raise
            # The card is out of reach for good. Only an open case needs another.
            if card.case.verdict is None:
                await self._store.cards.post_again(card.guild_id, [message_id])
                return
        await self._store.cards.mark_shown(card, message_id, card.revision)

    async def _find_earlier_attempt(self, card: Card) -> int | None:
        """Nonces last only minutes, so after a crash the channel is the only witness."""
        if card.channel_id is None or card.attempted_at is None:
            return None
        return await self._platform.find_card(card, card.channel_id, card.attempted_at)

    async def _post(self, card: Card) -> None:
        channel_id = self._store.guilds.review_channel(card.guild_id)
        assert channel_id is not None, "cases are only opened after /setup"
        self._check_channel(card, channel_id)
        await self._store.cards.mark_attempt(card, channel_id, self._platform.now())
        message_id = await self._platform.post_card(card, channel_id)
        await self._store.cards.mark_shown(card, message_id, card.revision)

    def _check_channel(self, card: Card, channel_id: int) -> None:
        # Many refused requests get the host banned, so none is sent that is bound to fail.
        if reason := self._platform.why_cannot_post(card.guild_id, channel_id):
            raise Refused(reason)

    def _complain(self, guild_id: int, reason: str) -> None:
        if self._complaints.get(guild_id) != reason:
            self._complaints[guild_id] = reason
            log.warning("Cards for server %d are saved and waiting. %s", guild_id, reason)
