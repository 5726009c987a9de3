"""What a process must do to share the bot with others. On SQLite, none of it has any effect."""

from collections.abc import Callable
from dataclasses import dataclass

from upstander.store import Store
from upstander.workflow.delivery.outbox import Outbox
from upstander.workflow.intake.coverage import Coverage
from upstander.workflow.intake.pictures import Pictures


@dataclass
class Cluster:
    _store: Store
    _outbox: Outbox
    _pictures: Pictures
    _coverage: Coverage

    async def keep_shards(self, on_return: Callable[[], object]) -> None:
        """Run until ShardsLost. `on_return` is called when the database is back from an outage."""

        async def resume() -> None:
            await self._store.load()  # a change may have been saved just as the connection broke
            await self._store.database.try_a_write()
            on_return()

        await self._store.database.keep_shards(self._hear_news, resume)

    async def confirm_shards(self) -> None:
        """Raise StoreUnavailable unless this process still holds its shards."""
        await self._store.database.confirm_shards()

    async def reserve_turn_to_identify(self) -> None:
        await self._store.database.reserve_turn_to_identify()

    async def wait_for_turn_to_identify(self) -> None:
        await self._store.database.wait_for_turn_to_identify()

    async def _hear_news(self) -> None:
        """Another process has saved an appeal or an erasure, perhaps for one of our servers."""
        self._pictures.forget()
        await self._coverage.save()  # or a crash would make erased messages new again
        await self._outbox.wake_pending()
