"""What must be remembered to keep text from the wrong readers, beyond what Discord can tell."""

import json
from collections.abc import Collection
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, bindparam, select, union

from upstander.rules.access import ChannelAccess, Overwrite
from upstander.rules.posts import VisibilityScope
from upstander.store.database import Database
from upstander.store.guilds import upsert_for_guild
from upstander.store.portable import among, upsert
from upstander.store.rows import CARD_IS_OPEN, CARD_IS_PENDING, holds_words_of
from upstander.store.tables import appeals, cards, cases, channel_access, stranded_cards

_SAVE_ACCESS = upsert_for_guild(channel_access, "overwrites", lambda _, new: new)
_END_OF_TIME = datetime(9999, 1, 1, tzinfo=UTC)
_LATEST_WITH_TEXT = (
    select(cases.c.place_id, cases.c.kept_since)
    .where(cases.c.guild_id == bindparam("guild"), cases.c.kept_since < bindparam("before"))
    .where(among(cases.c.place_id, "channels"))
    .order_by(cases.c.kept_since.desc())
    .limit(1)
)
_OPEN_CASES = (
    select(cases.c.id, cases.c.place_id, cases.c.in_private_thread)
    .join(cards)
    .where(cards.c.guild_id == bindparam("guild"), CARD_IS_OPEN)
    # With "+ 0", the index of open cards is used, and not the one of the whole channel.
    .where(cards.c.channel_id + 0 == bindparam("channel"))
)
_IS_REPLACED = cards.c.message_id.is_distinct_from(stranded_cards.c.message_id).label("is_replaced")
_STRANDED = (
    select(*stranded_cards.c["card_id", "channel_id", "message_id"], _IS_REPLACED)
    .join(cards)
    .where(stranded_cards.c.guild_id == bindparam("guild"))
)


class StrandedCard(NamedTuple):
    """A card's message in a channel that was closed to the bot when it had to change."""

    card_id: int
    channel_id: int
    message_id: int
    is_replaced: bool  # the card has been posted again elsewhere


class VisibilityStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._access: dict[int, dict[int, ChannelAccess]] = {}

    async def load(self) -> None:
        is_own = self._database.is_own(channel_access.c.guild_id)
        for row in await self._database.run(select(channel_access).where(is_own)):
            self._access.setdefault(row.guild_id, {})[row.channel_id] = _parse(row.overwrites)

    def saved_access(self, guild_id: int) -> dict[int, ChannelAccess]:
        """By channel, the last known overwrites of those that have cases."""
        return self._access.get(guild_id, {})

    async def save_access(self, guild_id: int, channel_id: int, access: ChannelAccess) -> None:
        if self.saved_access(guild_id).get(channel_id) == access:
            return
        overwrites = json.dumps(asdict(access))
        # Not a background transaction: a card waits for this, and would queue behind new cases.
        await self._database.run(
            _SAVE_ACCESS, guild_id=guild_id, channel_id=channel_id, overwrites=overwrites
        )
        self._access.setdefault(guild_id, {})[channel_id] = access

    async def drop_unused_access(self, guild_id: int) -> None:
        """Forget the overwrites of channels whose cases have no text left."""
        unseen, before = set(self.saved_access(guild_id)), _END_OF_TIME
        # From the latest case back, only until each channel is seen. There may be a million.
        while unseen and (
            found := await self._database.reports.run(
                _LATEST_WITH_TEXT, guild=guild_id, channels=unseen, before=before
            )
        ):
            unseen.remove(found[0].place_id)
            before = found[0].kept_since + timedelta(seconds=1)  # a stored time may be rounded
        for channel_id in unseen:
            drop = channel_access.delete().filter_by(guild_id=guild_id, channel_id=channel_id)
            await self._database.run(drop)
            self._access[guild_id].pop(channel_id, None)

    async def open_cases(self, guild_id: int, channel_id: int) -> dict[VisibilityScope, list[int]]:
        """By the scope of their text, the cases on the open cards in a review channel."""
        rows = await self._database.reports.run(_OPEN_CASES, guild=guild_id, channel=channel_id)
        found: dict[VisibilityScope, list[int]] = {}
        for case_id, place_id, in_private_thread in rows:
            found.setdefault(VisibilityScope(place_id, in_private_thread), []).append(case_id)
        return found

    async def strand(self, card_id: int) -> None:
        await self._strand(cards.c.id == card_id)

    async def strand_open(self, guild_id: int, usable_channels: Collection[int]) -> None:
        is_lost = ~among(cards.c.channel_id, usable_channels)
        await self._strand((cards.c.guild_id == guild_id) & CARD_IS_OPEN & is_lost)

    async def stranded(self, guild_id: int) -> list[StrandedCard]:
        rows = await self._database.reports.run(_STRANDED, guild=guild_id)
        return [StrandedCard(*row) for row in rows]

    async def release(self, card: StrandedCard) -> None:
        """Forget that a message is stranded, and queue its edit if it is still the card."""
        async with self._database.background_transaction():
            await self._database.run(
                stranded_cards.delete().filter_by(card_id=card.card_id, message_id=card.message_id)
            )
            await self._database.run(
                cards.update()
                .filter_by(id=card.card_id, message_id=card.message_id)
                .values(revision=cards.c.revision + 1, can_wait=False)
            )

    async def outdated_messages(self, author_id: int) -> list[tuple[int, int]]:
        """The server and channel of each of an author's cards that shows an old state."""
        own = union(
            select(cases.c.card_id).where(holds_words_of(author_id)),
            select(appeals.c.card_id).join(cases).where(cases.c.author_id == author_id),
        )
        place = ("guild_id", "channel_id", "message_id")
        # Only the process that runs a server knows whether a pending edit is held up.
        is_pending_here = CARD_IS_PENDING & self._database.is_own(cards.c.guild_id)
        query = union(
            select(*cards.c[place]).where(cards.c.id.in_(own), is_pending_here),
            select(*stranded_cards.c[place]).where(stranded_cards.c.card_id.in_(own)),
        )
        rows = await self._database.reports.run(query)
        return [(guild_id, channel_id) for guild_id, channel_id, message_id in rows if message_id]

    async def _strand(self, which: ColumnElement[bool]) -> None:
        posted = select(*cards.c["id", "guild_id", "channel_id", "message_id"])
        add = upsert(stranded_cards).from_select(
            ["card_id", "guild_id", "channel_id", "message_id"],
            posted.where(which, cards.c.message_id.is_not(None)),
        )
        await self._database.run(add.on_conflict_do_nothing())


def _parse(saved: str) -> ChannelAccess:
    fields = json.loads(saved)
    roles, members = (
        {int(target): Overwrite(*bits) for target, bits in fields[name].items()}
        for name in ("roles", "members")
    )
    return ChannelAccess(roles, members, fields["is_voice"])
