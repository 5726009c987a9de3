"""How long data is kept, and the exports and erasures that admins and members ask for."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from upstander.rules.posts import VisibilityScope
from upstander.settings import Settings
from upstander.store import Store
from upstander.store.retention import ERASURE_WAITS
from upstander.workflow.admin.exports import member_json, server_csv
from upstander.workflow.delivery.outbox import Outbox
from upstander.workflow.intake.coverage import Coverage
from upstander.workflow.intake.pictures import Pictures
from upstander.workflow.platform import Platform

ERASURE_DAYS = ERASURE_WAITS.days

_EXPIRY_INTERVAL = timedelta(hours=1)


@dataclass
class Privacy:
    _store: Store
    _platform: Platform
    _outbox: Outbox
    _pictures: Pictures
    _coverage: Coverage
    _settings: Settings
    _expired_at: datetime | None = None

    def text_days(self, guild_id: int) -> int:
        return self._store.guilds.policy(guild_id).keeps_text_for(self._settings.text_days)

    async def export_server(
        self, guild_id: int, days: int | None, can_read: Callable[[VisibilityScope], bool]
    ) -> tuple[bytes, int, bool]:
        since = self._platform.now() - timedelta(days) if days else None
        return await server_csv(self._store, guild_id, since, can_read)

    async def export_member(self, member_id: int) -> bytes:
        return await member_json(self._store, member_id)

    async def erase(self, member_id: int) -> tuple[int, int, int]:
        """Count the cases erased, the open ones that must wait, and the cards out of reach."""
        store, visibility = self._store, self._outbox.visibility
        await self._coverage.save()  # or a crash would make their latest messages new again
        erased, waiting = await store.retention.request_erasure(member_id, self._platform.now())
        self._pictures.forget()
        places = await store.visibility.outdated_messages(member_id)
        left = sum(visibility.is_out_of_reach(guild_id, channel) for guild_id, channel in places)
        await self._outbox.wake_pending()
        return erased, waiting, left

    async def expire(self, guild_id: int) -> None:
        now = self._platform.now()
        await self._store.retention.expire(guild_id, now - timedelta(self.text_days(guild_id)), now)
        await self._store.visibility.drop_unused_access(guild_id)

    async def delete_what_is_due(self) -> None:
        now, store = self._platform.now(), self._store
        await store.retention.erase_due(now)
        self._pictures.forget_if_old()
        if self._expired_at and now - self._expired_at < _EXPIRY_INTERVAL:
            return
        self._expired_at = now
        removed_before = now - timedelta(days=self._settings.removed_days)
        for guild_id in await store.retention.purge_removed(removed_before):
            store.guilds.forget(guild_id)
            await store.visibility.drop_unused_access(guild_id)
            await store.thresholds.reload(guild_id)
        for guild_id in await store.guilds.ids():
            await self.expire(guild_id)
