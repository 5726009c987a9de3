"""Keep the bot's AutoMod rule in step with each server's policy."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from upstander.rules.automod import KeywordRule, TooManyExemptions, keyword_rule
from upstander.store import Store
from upstander.workflow.delivery.outbox import Outbox
from upstander.workflow.platform import Platform, Refused, Unavailable
from upstander.workflow.workers import Workers


@dataclass
class AutoMod:
    _store: Store
    _platform: Platform
    _outbox: Outbox

    def __post_init__(self) -> None:
        self._sent: dict[int, KeywordRule | None] = {}
        self._told: dict[int, str] = {}
        self.workers = Workers("AutoMod rules", self._mirror)

    async def switch(self, guild_id: int, is_on: bool) -> None:
        """Raise Refused if the bot may not manage rules, unless it is being switched off."""
        if is_on:
            self._platform.automod.check_permission(guild_id)
        await self._store.guilds.change_policy(guild_id, lambda _: {"automod": is_on})
        self._sent.pop(guild_id, None)  # someone may have edited the rule by hand
        self._told.pop(guild_id, None)
        self.workers.wake(guild_id)

    def wake(self, guild_id: int) -> None:
        if self._store.guilds.policy(guild_id).automod is not None:
            self.workers.wake(guild_id)

    async def wake_all(self) -> None:
        """For what failed, and for channels that have joined or left an exempt category."""
        for guild_id in await self._store.guilds.ids():
            self.wake(guild_id)

    async def _mirror(self, guild_id: int) -> None:
        with suppress(Unavailable):  # the upkeep tries again
            problem = await self._send(guild_id)
            if problem is None:
                self._told.pop(guild_id, None)
            elif self._told.get(guild_id) != problem:
                text = f"⚠️ {problem} I still delete marked terms myself, once they are posted."
                if await self._outbox.announce(guild_id, text):
                    self._told[guild_id] = problem

    async def _send(self, guild_id: int) -> str | None:
        """Return what the admins need to know."""
        rules, policy = self._platform.automod, self._store.guilds.policy(guild_id)
        problem = None
        try:
            has_role = partial(rules.has_role, guild_id)
            rule = keyword_rule(policy, has_role, partial(rules.channels_in, guild_id))
        except TooManyExemptions as error:
            rule, problem = None, f"My AutoMod rule is off. {error}"
        try:
            rules.check_permission(guild_id)
            if guild_id not in self._sent or self._sent[guild_id] != rule:
                self._sent.pop(guild_id, None)
                await rules.set_rule(guild_id, rule)
                self._sent[guild_id] = rule
        except Refused as refusal:
            problem = f"I cannot update my AutoMod rule, so check it in Server Settings. {refusal}"
        if not policy.automod:
            await self._store.guilds.change_policy(
                guild_id, lambda now: {"automod": now.automod or None}
            )
        return problem
