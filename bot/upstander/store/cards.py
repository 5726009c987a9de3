"""Where each card is, and whether Discord shows its latest state."""

import json
from collections.abc import Collection
from datetime import datetime

from upstander.rules.records import Card
from upstander.store.cases import NEW_TOKEN, CaseStore
from upstander.store.database import Database, to_optional_time


class CardStore:
    def __init__(self, database: Database, cases: CaseStore) -> None:
        self._database = database
        self._cases = cases

    async def find(self, guild_id: int, token: str) -> Card | None:
        return await self._first("guild_id = ? AND token = ?", guild_id, token)

    async def next_pending(self, guild_id: int, skip: Collection[int]) -> Card | None:
        """Edits come before new cards, so that a backlog does not hide a verdict."""
        return await self._first(
            "guild_id = ? AND shown_revision < revision"
            " AND id NOT IN (SELECT value FROM json_each(?)) ORDER BY message_id IS NULL, id",
            *(guild_id, json.dumps(list(skip))),
        )

    async def guilds_with_pending(self) -> list[int]:
        rows = await self._database.run(
            "SELECT DISTINCT guild_id FROM cards WHERE shown_revision < revision"
        )
        return [row["guild_id"] for row in rows]

    async def mark_attempt(self, card: Card, channel_id: int, now: datetime) -> None:
        await self._database.run(
            "UPDATE cards SET channel_id = ?, attempted_at = ? WHERE id = ?",
            *(channel_id, now.timestamp(), card.id),
        )

    async def mark_shown(self, card: Card, message_id: int, revision: int) -> None:
        await self._database.run(
            "UPDATE cards SET message_id = ?, shown_revision = ? WHERE token = ?",
            *(message_id, revision, card.token),
        )

    async def post_again(self, guild_id: int, message_ids: Collection[int]) -> None:
        """Queue again the open cards among these lost messages."""
        await self._requeue_open(guild_id, "message_id IN", message_ids)

    async def recall_open(self, guild_id: int, usable_channels: Collection[int]) -> None:
        """Queue again the open cards in channels that are deleted or closed to the bot."""
        await self._requeue_open(guild_id, "channel_id NOT IN", usable_channels)

    async def _requeue_open(self, guild_id: int, test: str, ids: Collection[int]) -> None:
        # A new token, since Discord would answer the old nonce with the lost message.
        await self._database.run(
            f"""UPDATE cards SET token = {NEW_TOKEN}, channel_id = NULL, message_id = NULL,
                attempted_at = NULL, shown_revision = 0
            WHERE guild_id = ? AND channel_id IS NOT NULL
            AND {test} (SELECT value FROM json_each(?)) AND EXISTS (
                SELECT 1 FROM cases LEFT JOIN verdicts ON verdicts.case_id = cases.id
                WHERE cases.card_id = cards.id AND verdicts.id IS NULL
            )""",
            *(guild_id, json.dumps(list(ids))),
        )

    async def _first(self, condition: str, *values: object) -> Card | None:
        rows = await self._database.run(
            "SELECT *, (SELECT min(id) FROM cases WHERE card_id = cards.id) AS case_id"
            f" FROM cards WHERE {condition} LIMIT 1",
            *values,
        )
        if not rows:
            return None
        [row] = rows
        # The case is read second, so it is never older than the revision.
        return Card(
            id=row["id"],
            token=row["token"],
            guild_id=row["guild_id"],
            channel_id=row["channel_id"],
            message_id=row["message_id"],
            attempted_at=to_optional_time(row["attempted_at"]),
            revision=row["revision"],
            case=await self._cases.get(row["case_id"]),
        )
