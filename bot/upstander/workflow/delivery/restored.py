"""After a restore, bring the cards that changed since the backup in line with the database."""

from datetime import timedelta

from upstander.rules.snowflakes import time_of
from upstander.store import Store
from upstander.workflow.platform import Platform

_CLOCK_SLACK = timedelta(minutes=10)
_JUDGED_WITHIN = timedelta(days=30)  # how far before the backup to look for cards edited after it


async def reconcile_cards(store: Store, platform: Platform, guild_id: int, channel_id: int) -> None:
    """Adopt each card that the database knows, and retire the others. No number is used twice."""
    since = time_of(store.restores.unsearched[guild_id]) - _CLOCK_SLACK
    found = await platform.cards_since(guild_id, channel_id, since - _JUDGED_WITHIN)
    await store.restores.skip_numbers(guild_id, max((c.last_number for c in found), default=0))
    for card in found:
        if card.changed_at < since:
            continue
        if not await store.restores.adopt(guild_id, card.token, channel_id, card.message_id):
            await platform.retire_card(channel_id, card)
    await store.restores.mark_searched(guild_id)
