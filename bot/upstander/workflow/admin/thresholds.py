"""Check and save changes to thresholds, and tell admins when a new model changes them."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field

from upstander.rules.thresholds import (
    ChosenThresholds,
    Level,
    ThresholdKind,
    ThresholdSetting,
    effective_thresholds,
    is_paused,
    refuse_level,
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

    def chosen(self, guild_id: int) -> ChosenThresholds:
        return self._store.thresholds.chosen(guild_id)

    async def change(
        self,
        guild_id: int,
        channel_id: int | None,
        levels: Mapping[ThresholdKind, Level],
        admin_id: int,
    ) -> None:
        manifest, now = self._scoring.manifest, self._platform.now()
        wanted = dict(self.chosen(guild_id))
        for kind, level in levels.items():
            if refusal := refuse_level(kind, level, manifest):
                raise UpstanderError(refusal)
            setting = ThresholdSetting(kind, channel_id, level, manifest.id, admin_id, now)
            wanted[channel_id, kind] = setting
        flag = effective_thresholds(wanted, channel_id, manifest).flag
        if isinstance(delete := levels.get(ThresholdKind.DELETE), float) and delete < flag:
            raise UpstanderError(f"Deletion cannot start below the flag threshold of {flag:g}.")
        await self._store.thresholds.change(
            guild_id, channel_id, levels, manifest.id, admin_id, now
        )

    async def undo(self, guild_id: int, admin_id: int) -> list[ThresholdSetting]:
        if undone := await self._store.thresholds.undo(guild_id, admin_id):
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

    def _describe_new_model(self, guild_id: int) -> str:
        notice = (
            "I have a new model, and its scores differ from the last one's. Presets follow it, "
            "and thresholds set by number return to its defaults: I now flag at "
            f"{self._scoring.thresholds(guild_id, None).flag:g}. Admins can see `/threshold show`."
        )
        if any(is_paused(each, self._scoring.manifest) for each in self.chosen(guild_id).values()):
            notice += "\n⚠️ **Automatic deletion is paused** until an admin sets it again."
        return notice
