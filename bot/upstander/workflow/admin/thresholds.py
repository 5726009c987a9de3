"""Check and save changes to thresholds, and tell admins when a new model changes them."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field

from upstander.rules.threshold_changes import (
    at_least,
    changes_something,
    deletion_pins,
    differ,
    with_settings,
)
from upstander.rules.thresholds import (
    DEFAULT,
    ChosenThresholds,
    Level,
    ThresholdKind,
    ThresholdSetting,
    effective_thresholds,
    is_paused,
    refuse_level,
    setting_for,
)
from upstander.store import Store
from upstander.workflow.delivery.outbox import Outbox
from upstander.workflow.intake.scoring import Scoring
from upstander.workflow.platform import Platform
from upstander_classifier.errors import UpstanderError


@dataclass
class Thresholds:
    _store: Store
    _scoring: Scoring
    _platform: Platform
    _outbox: Outbox
    _announcing: asyncio.Lock = field(default_factory=asyncio.Lock)  # two upkeeps may overlap
    _changing: asyncio.Lock = field(default_factory=asyncio.Lock)

    def chosen(self, guild_id: int) -> ChosenThresholds:
        return self._store.thresholds.chosen(guild_id)

    def setting(
        self, guild_id: int, channel_id: int | None, kind: ThresholdKind
    ) -> ThresholdSetting | None:
        """What is in force in a channel, a category or the server. None: the default."""
        category_id = self._category_of(guild_id, channel_id)
        chosen, manifest = self.chosen(guild_id), self._scoring.manifest
        return setting_for(chosen, channel_id, kind, manifest, category_id)

    async def change(
        self,
        guild_id: int,
        channel_id: int | None,
        levels: Mapping[ThresholdKind, Level],
        admin_id: int,
    ) -> list[ThresholdSetting]:
        """Return what was saved, which is nothing if these levels are in force already."""
        manifest, now = self._scoring.manifest, self._platform.now()
        for kind, level in levels.items():
            if refusal := refuse_level(kind, level, manifest):
                raise UpstanderError(refusal)
        wanted = [
            ThresholdSetting(kind, channel_id, level, manifest.id, admin_id, now)
            for kind, level in levels.items()
        ]
        async with self._changing:
            chosen = self.chosen(guild_id)
            after = with_settings(chosen, wanted)
            categories = {scope: self._category_of(guild_id, scope) for scope, _ in after}
            flag = effective_thresholds(after, channel_id, manifest, categories[channel_id]).flag
            if isinstance(delete := levels.get(ThresholdKind.DELETE), float) and delete < flag:
                raise UpstanderError(f"Deletion cannot start below the flag threshold of {flag:g}.")
            if isinstance(delete, str) and delete in manifest.presets:
                wanted = [at_least(flag, each, manifest) for each in wanted]
            new = [each for each in wanted if changes_something(each, chosen, manifest)]
            if new:
                new += deletion_pins(wanted, chosen, categories, manifest)
                await self._store.thresholds.change(guild_id, new)
        return new

    async def undo(self, guild_id: int, admin_id: int) -> list[ThresholdSetting]:
        """Changes that have no effect, such as numbers for an earlier model, are passed over."""
        async with self._changing:
            before = self.chosen(guild_id)
            while undone := await self._store.thresholds.undo(guild_id, admin_id):
                if differ(before, self.chosen(guild_id), self._scoring.manifest):
                    return undone
        raise UpstanderError("There is no change to undo.")

    async def log(self, guild_id: int, limit: int) -> list[ThresholdSetting]:
        return await self._store.thresholds.log(guild_id, limit)

    async def announce_new_model(self) -> None:
        async with self._announcing:
            model_id = self._scoring.manifest.id
            for guild_id in await self._store.guilds.unaware_of(model_id):
                if await self._outbox.announce(guild_id, self._describe_new_model(guild_id)):
                    await self._store.guilds.mark_aware(guild_id, model_id)

    def _category_of(self, guild_id: int, channel_id: int | None) -> int | None:
        return self._platform.category_of(guild_id, channel_id) if channel_id else None

    def _describe_new_model(self, guild_id: int) -> str:
        manifest, chosen = self._scoring.manifest, self.chosen(guild_id).values()
        flags = [each for each in chosen if each.kind is ThresholdKind.FLAG]
        levels = {each.level for each in flags if each.model_id != manifest.id} - {DEFAULT}
        lines = ["I have a new model, and its scores differ from the last one's."]
        if any(level in manifest.presets for level in levels):
            lines.append("Your presets now have its values.")
        if any(level not in manifest.presets for level in levels):
            lines.append("Thresholds that were made for the last one no longer apply.")
        flag = self._scoring.thresholds(guild_id, None).flag
        notice = " ".join([*lines, f"I now flag at {flag:g}. Admins can see `/threshold show`."])
        if any(is_paused(each, manifest) for each in chosen):
            notice += "\n⚠️ **Automatic deletion is paused** until an admin sets it again."
        return notice
