"""Forget: text that is old or that its author has erased, and servers that removed the bot."""

from datetime import datetime, timedelta

from upstander.store.database import AMONG, Database, Transaction, day_of, id_list
from upstander.store.rows import outdate_cards

ERASURE_WAITS = timedelta(days=7)
HISTOGRAM_DAYS = 90

_BATCH = 500  # short transactions let clicks in between


class Retention:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def request_erasure(self, author_id: int, now: datetime) -> tuple[int, int]:
        """Erase a member's text in every server. Return how many cases are done, and waiting."""
        deadline = (now + ERASURE_WAITS).timestamp()
        async with self._database.transaction() as transaction:
            asked = await transaction.run(
                "UPDATE cases SET erase_by = coalesce(erase_by, ?)"
                " WHERE author_id = ? AND kept_since IS NOT NULL RETURNING id",
                *(deadline, author_id),
            )
            await transaction.run(
                "UPDATE cases SET fingerprint = randomblob(16)"
                " WHERE author_id = ? AND kept_since IS NULL",
                author_id,
            )
            await transaction.run(
                "UPDATE appeals SET erase_by = coalesce(erase_by, ?) WHERE sealed IS NOT NULL"
                " AND case_id IN (SELECT id FROM cases WHERE author_id = ?)",
                *(deadline, author_id),
            )
            # Other members' cards quote the message that they answered.
            quoting = await transaction.run(
                "UPDATE cases SET reply_to_id = NULL, reply_author_id = NULL"
                " WHERE reply_author_id = ? RETURNING id",
                author_id,
            )
            await outdate_cards(transaction, [row["id"] for row in quoting])
        await self.erase_due(now)
        [[waiting]] = await self._database.run(
            "SELECT count(*) FROM cases WHERE author_id = ? AND erase_by IS NOT NULL", author_id
        )
        return max(0, len(asked) - waiting), waiting

    async def erase_due(self, now: datetime) -> None:
        """Carry out the requests that have no verdict left to wait for, or no time."""
        erased = await self._drop_appeals("erase_by <= ? OR erase_by AND state != 'open'", now)
        erased += await self._drop_text(
            """erase_by IS NOT NULL AND (erase_by <= ? OR status != 'open' AND NOT EXISTS (
                SELECT 1 FROM appeals WHERE case_id = cases.id AND state = 'open'
            ))""",
            now.timestamp(),
            is_erasure=True,
        )
        if erased:  # the log still holds the old pages
            await self._database.run("PRAGMA wal_checkpoint(TRUNCATE)")

    async def expire(self, guild_id: int, older_than: datetime, now: datetime) -> None:
        await self._drop_text(
            "guild_id = ? AND kept_since <= ?", guild_id, older_than.timestamp(), is_erasure=False
        )
        await self._drop_appeals(
            "created_at <= ? AND (SELECT guild_id FROM cases WHERE id = case_id) = ?",
            older_than,
            guild_id,
        )
        await self._database.run(
            "DELETE FROM histogram WHERE guild_id = ? AND day <= ?",
            *(guild_id, day_of(now) - HISTOGRAM_DAYS),
        )

    async def purge_removed(self, before: datetime) -> list[int]:
        """Delete all that is known of the servers that removed the bot before this time."""
        gone = "SELECT id FROM guilds WHERE removed_at <= ?"
        while await self._database.run(
            "DELETE FROM cards WHERE id IN"
            f" (SELECT id FROM cards WHERE guild_id IN ({gone}) LIMIT ?) RETURNING 1",
            *(before.timestamp(), _BATCH),
        ):
            pass
        rows = await self._database.run(
            f"DELETE FROM guilds WHERE id IN ({gone}) RETURNING id", before.timestamp()
        )
        return [row["id"] for row in rows]

    async def _drop_text(self, condition: str, *values: object, is_erasure: bool) -> int:
        dropped = 0
        while True:
            async with self._database.transaction() as transaction:
                rows = await transaction.run(
                    f"SELECT id FROM cases WHERE {condition} LIMIT ?", *values, _BATCH
                )
                if not rows:
                    return dropped
                await _blank(transaction, [row["id"] for row in rows], is_erasure)
            dropped += len(rows)

    async def _drop_appeals(self, condition: str, time: datetime, *values: object) -> int:
        async with self._database.transaction() as transaction:
            rows = await transaction.run(
                "UPDATE appeals INDEXED BY appeals_with_text SET sealed = NULL"
                f" WHERE sealed IS NOT NULL AND ({condition}) RETURNING case_id",
                time.timestamp(),
                *values,
            )
            await outdate_cards(transaction, [row["case_id"] for row in rows])
        return len(rows)


async def _blank(transaction: Transaction, case_ids: list[int], is_erasure: bool) -> None:
    # Expired text keeps its fingerprint, so that a dismissal still counts. Erased text does not.
    await transaction.run(
        f"""UPDATE cases SET sealed = NULL, kept_since = NULL, erase_by = NULL,
            reply_to_id = NULL, reply_author_id = NULL,
            fingerprint = iif(?, randomblob(16), fingerprint)
        WHERE id {AMONG}""",
        *(is_erasure, id_list(case_ids)),
    )
    # A moderator's reason may quote the text.
    await transaction.run(
        f"UPDATE actions SET sealed = NULL WHERE case_id {AMONG}", id_list(case_ids)
    )
    await outdate_cards(transaction, case_ids, can_wait=not is_erasure)
