"""Where each card is, and whether Discord shows its latest state."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from sqlite3 import Row

from upstander.rules.cases import Card, Case
from upstander.rules.posts import VisibilityScope
from upstander.store.database import AMONG, Transaction, id_list, to_optional_time
from upstander.store.rows import NEW_TOKEN, SealedStore, outdate_cards

_OUTDATED_AT_ONCE = 1000


@dataclass(frozen=True, slots=True)
class Waiting:
    """An open card, as the queue lists it."""

    card: Card  # with just one of its cases
    open_cases: int


class CardStore(SealedStore):
    async def find(self, guild_id: int, token: str) -> Card | None:
        return await self._first("guild_id = ? AND token = ?", guild_id, token)

    async def of_case(self, guild_id: int, number: int) -> Card | None:
        return await self._first(
            "id = (SELECT card_id FROM cases WHERE guild_id = ? AND number = ?)", guild_id, number
        )

    async def next_pending(
        self, guild_id: int, skip: Collection[int], prefer_new: bool
    ) -> Card | None:
        """The caller takes new cards and edits in turn, so that neither starves the other."""
        lanes = [(0, prefer_new), (0, not prefer_new), (1, True), (1, False)]
        heads = [
            "(SELECT id FROM cards INDEXED BY cards_pending"
            f" WHERE guild_id = ?1 AND shown_revision < revision AND can_wait = {can_wait}"
            f" AND (message_id IS NULL) = {int(is_new)}"
            " AND id NOT IN (SELECT value FROM json_each(?2)) ORDER BY turn, id LIMIT 1)"
            for can_wait, is_new in lanes
        ]
        return await self._first(f"id = coalesce({', '.join(heads)})", guild_id, id_list(skip))

    async def guilds_with_pending(self) -> list[int]:
        rows = await self._database.run(
            "SELECT id FROM guilds WHERE EXISTS (SELECT 1 FROM cards INDEXED BY cards_pending"
            " WHERE guild_id = guilds.id AND shown_revision < revision)"
        )
        return [row["id"] for row in rows]

    async def count_open(self, guild_id: int) -> int:
        [[count]] = await self._database.reports.run(
            "SELECT count(*) FROM cards WHERE guild_id = ? AND priority IS NOT NULL", guild_id
        )
        return int(count)

    async def queue(self, guild_id: int, skip: int, limit: int) -> list[Waiting]:
        reports = self._database.reports
        rows = await reports.run(
            """SELECT *, (SELECT count(*) FROM cases WHERE card_id = cards.id AND status = 'open')
                AS open_cases
            FROM cards WHERE id IN (
                SELECT id FROM cards WHERE guild_id = ? AND priority IS NOT NULL
                ORDER BY priority DESC, id LIMIT ? OFFSET ?
            ) ORDER BY priority DESC, id""",
            *(guild_id, limit, skip),
        )
        worst = "ORDER BY status != 'open', hate DESC, id LIMIT 1"
        return [Waiting(await self._card(reports, row, worst), row["open_cases"]) for row in rows]

    async def mark_attempt(self, card: Card, channel_id: int, now: datetime) -> None:
        await self._database.run(
            "UPDATE cards SET channel_id = ?, attempted_at = ? WHERE id = ?",
            *(channel_id, now.timestamp(), card.id),
        )

    async def mark_shown(self, card: Card, message_id: int, revision: int) -> None:
        await self._database.run(
            "UPDATE cards SET message_id = ?, shown_revision = ?, turn = turn + 1 WHERE token = ?",
            *(message_id, revision, card.token),
        )

    async def post_again(self, guild_id: int, message_ids: Collection[int]) -> None:
        """Queue again the open cards among these lost messages."""
        await self._requeue_open(
            "+guild_id = ? AND message_id " + AMONG, guild_id, id_list(message_ids)
        )

    async def recall_open(self, guild_id: int, usable_channels: Collection[int]) -> None:
        """Queue again the open cards in channels that are deleted or closed to the bot."""
        await self._requeue_open(
            "guild_id = ? AND channel_id NOT " + AMONG, guild_id, id_list(usable_channels)
        )

    async def note_exposure(self, guild_id: int, channel_id: int, place: VisibilityScope) -> None:
        await self._database.run(
            "INSERT OR IGNORE INTO exposures VALUES (?, ?, ?, ?)",
            *(guild_id, channel_id, place.channel_id, place.in_private_thread),
        )

    async def exposures(self, guild_id: int) -> dict[int, set[VisibilityScope]]:
        """By review channel, the places whose text it has shown."""
        shown: dict[int, set[VisibilityScope]] = {}
        for row in await self._database.run("SELECT * FROM exposures WHERE guild_id = ?", guild_id):
            place = VisibilityScope(row["place_id"], bool(row["in_private_thread"]))
            shown.setdefault(row["channel_id"], set()).add(place)
        return shown

    async def withdraw_text(self, guild_id: int, channel_id: int, place: VisibilityScope) -> None:
        """Queue an edit of each card that may show this place's text."""
        where = (guild_id, place.channel_id, place.in_private_thread)
        rows = await self._database.reports.run(
            "SELECT id FROM cases WHERE guild_id = ? AND kept_since IS NOT NULL"
            " AND place_id = ? AND in_private_thread = ?",
            *where,
        )
        for start in range(0, len(rows), _OUTDATED_AT_ONCE):
            async with self._database.transaction() as transaction:
                batch = rows[start : start + _OUTDATED_AT_ONCE]
                await outdate_cards(transaction, [row["id"] for row in batch])
        await self._database.run(
            "DELETE FROM exposures WHERE guild_id = ? AND place_id = ? AND in_private_thread = ?"
            " AND channel_id = ?",
            *where,
            channel_id,
        )

    async def _requeue_open(self, condition: str, *values: object) -> None:
        # A new token, since Discord would answer the old nonce with the lost message.
        await self._database.run(
            f"""UPDATE cards SET token = {NEW_TOKEN}, channel_id = NULL, message_id = NULL,
                attempted_at = NULL, shown_revision = 0, can_wait = 0, turn = 0
            WHERE priority IS NOT NULL AND channel_id IS NOT NULL AND {condition}""",
            *values,
        )

    async def _first(self, condition: str, *values: object) -> Card | None:
        async with self._database.reading() as reading:
            rows = await reading.run(f"SELECT * FROM cards WHERE {condition}", *values)
            return await self._card(reading, rows[0], "ORDER BY id") if rows else None

    async def _card(self, through: Transaction, row: Row, order: str) -> Card:
        cases: list[Case] = await self._cases(through, f"card_id = ? {order}", row["id"])
        appeal = None
        if not cases:
            [appealed] = await through.run("SELECT * FROM appeals WHERE card_id = ?", row["id"])
            appeal = self._appeal(appealed)
            cases = await self._cases(through, "id = ?", appealed["case_id"])
        return Card(
            id=row["id"],
            token=row["token"],
            guild_id=row["guild_id"],
            channel_id=row["channel_id"],
            message_id=row["message_id"],
            attempted_at=to_optional_time(row["attempted_at"]),
            revision=row["revision"],
            is_open=row["priority"] is not None,
            cases=tuple(cases),
            appeal=appeal,
        )
