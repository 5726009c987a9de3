"""Each server's review channel and policy, and the changes that admins make to them."""

from collections.abc import Callable
from dataclasses import dataclass

from upstander.rules.access import Person
from upstander.rules.policy import Policy, PolicyChanges
from upstander.store import Store
from upstander.workflow.admin.automod import AutoMod
from upstander.workflow.admin.privacy import Privacy
from upstander.workflow.delivery.outbox import Outbox
from upstander.workflow.platform import Platform


@dataclass
class Servers:
    _store: Store
    _platform: Platform
    _outbox: Outbox
    _privacy: Privacy
    _automod: AutoMod

    def review_channel(self, guild_id: int) -> int | None:
        return self._store.guilds.review_channel(guild_id)

    def policy(self, guild_id: int) -> Policy:
        return self._store.guilds.policy(guild_id)

    async def set_up(
        self, guild_id: int, channel_id: int, model_id: str, from_id: int, usable_ids: list[int]
    ) -> None:
        """Start screening at `from_id`. Open cards outside the usable channels are posted again."""
        if self.review_channel(guild_id) not in (None, channel_id):
            # What an admin has vouched for was true of the old channel's readers.
            await self.change_policy(guild_id, lambda _: {"readers_role": None, "outsiders": ()})
        await self._store.guilds.set_up(guild_id, channel_id, model_id, from_id)
        await self._store.visibility.strand_open(guild_id, usable_ids)
        await self._store.cards.recall_open(guild_id, usable_ids)
        self._outbox.visibility.checks.wake(guild_id)
        self._outbox.wake(guild_id)

    async def change_policy(
        self, guild_id: int, changes: Callable[[Policy], PolicyChanges]
    ) -> tuple[Policy, Policy]:
        """Return the policy before and after. `changes` is given the latest, so none is lost."""
        before = self.policy(guild_id)
        await self._store.guilds.change_policy(guild_id, changes)
        after = self.policy(guild_id)
        self._automod.wake(guild_id)
        if (after.readers_role, after.outsiders) != (before.readers_role, before.outsiders):
            self._outbox.visibility.checks.wake(guild_id)
        if after.text_days != before.text_days:
            await self._privacy.expire(guild_id)
            self._outbox.wake(guild_id)
        return before, after

    async def check_vouching(self, guild_id: int, person: Person) -> None:
        """Withdraw what an admin has said of the review channel's readers, if it proves wrong."""
        policy, review_id = self.policy(guild_id), self.review_channel(guild_id)
        if not review_id or not (policy.readers_role or policy.outsiders):
            return
        audience = self._outbox.visibility.audience(guild_id, review_id)
        if not audience or not (wrong := audience.disproved_by(person)):
            return
        await self.change_policy(
            guild_id,
            lambda latest: {
                "readers_role": None if latest.readers_role in wrong else latest.readers_role,
                "outsiders": latest.outsiders - wrong,
            },
        )
        await self._outbox.announce(
            guild_id,
            f"<@{person.id}> sees this channel, and may be shut out of others whose text I showed "
            "here. I now keep that text behind a button. `/setup` tells admins more.",
        )

    async def note_membership(self, guild_ids: list[int]) -> None:
        await self._store.guilds.note_membership(guild_ids, self._platform.now())

    async def claim_greeting(self, guild_id: int, just_joined: bool) -> bool:
        """Return whether the admins should now be asked to run /setup."""
        if not self._outbox.why_no_cards(guild_id):
            return False
        is_new = await self._store.guilds.claim_greeting(guild_id, self._platform.now())
        # A bot that is invited again has lost its role, and with it the review channel.
        return just_joined or (is_new and self.review_channel(guild_id) is None)
