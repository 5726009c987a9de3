"""A member's appeal reaches the moderators."""

from dataclasses import dataclass

from upstander.store import Store
from upstander.translations import translatable
from upstander.workflow.delivery.outbox import Outbox
from upstander.workflow.platform import Platform
from upstander_classifier.errors import UpstanderError


@dataclass
class Appeals:
    _store: Store
    _platform: Platform
    _outbox: Outbox

    def __post_init__(self) -> None:
        self._passed_on: set[int] = set()

    async def check(self, action_id: int, member_id: int, guild_id: int | None) -> None:
        """Raise if the member cannot appeal here. Older buttons do not name their server."""
        store = self._store
        was_restored = guild_id is not None and await store.restores.was_restored(guild_id)
        if guild_id and was_restored and not await store.appeals.has_action(action_id):
            await self._pass_on(action_id, member_id, guild_id)
        await store.appeals.check(action_id, member_id)

    async def add(self, action_id: int, member_id: int, text: str) -> None:
        case = await self._store.appeals.add(action_id, member_id, text, self._platform.now())
        if self._store.database.shards.has(case.post.guild_id):  # or else its process is told
            self._outbox.wake(case.post.guild_id)

    async def _pass_on(self, action_id: int, member_id: int, guild_id: int) -> None:
        wish = (
            f"<@{member_id}> wants to appeal against a sanction whose record was lost when a "
            "backup was restored. Discord's audit log has it. If it was wrong, lift it by hand."
        )
        if action_id not in self._passed_on and not await self._outbox.announce(guild_id, wish):
            raise UpstanderError(
                translatable("I cannot reach the moderators just now. Try again later.")
            )
        self._passed_on.add(action_id)
        raise UpstanderError(
            translatable(
                "My record of this was lost in a fault. I have told the moderators "
                "that you want to appeal."
            )
        )
