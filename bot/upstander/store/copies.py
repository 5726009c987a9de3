"""Move a case from a deleted message to the copy that a proxy bot has posted in its place."""

from collections.abc import Callable
from datetime import datetime

from sqlalchemy import bindparam, select

from upstander.rules.actions import ActionKind
from upstander.store.database import Database
from upstander.store.rows import add_step, outdate_cards
from upstander.store.tables import actions, cases

_CASES_OF_MESSAGE = select(cases.c.id, cases.c.source, cases.c.earlier_ids).where(
    cases.c.message_id == bindparam("message")
)


class CopyStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def move_cases(
        self, original_id: int, copy_of: Callable[[int], int], now: datetime
    ) -> bool:
        """Return whether the message had a case."""
        rows = await self._database.run(_CASES_OF_MESSAGE, message=original_id)
        if not (rows := [row for row in rows if row.source.rules.is_in_message]):
            return False
        async with self._database.transaction():
            for row in rows:
                await self._database.run(
                    cases.update().filter_by(id=row.id),
                    message_id=copy_of(original_id),
                    earlier_ids=tuple(map(copy_of, row.earlier_ids)),
                    later_change=None,
                )
                await self._delete_again(row.id, now)
            await outdate_cards(self._database, [row.id for row in rows])
        return True

    async def _delete_again(self, case_id: int, now: datetime) -> None:
        """A deletion that was asked for has reached only the original."""
        asked = select(actions.c.moderator_id).filter_by(
            case_id=case_id, kind=ActionKind.DELETE, is_undone=False
        )
        for moderator_id in await self._database.scalars(asked.limit(1)):
            await add_step(self._database, case_id, ActionKind.DELETE, now, moderator_id)
