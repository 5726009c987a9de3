"""Ranges of a channel's messages that are not yet scored."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime

from upstander.rules.snowflakes import time_of


@dataclass(frozen=True, slots=True)
class Gap:
    """Messages with ids strictly between the two bounds are not yet scored."""

    guild_id: int
    channel_id: int
    after_id: int
    before_id: int
    counted_to_id: int = 0  # messages up to this one have been seen before

    @property
    def has_new_messages(self) -> bool:
        """False for missed edits, and for the overlap after a restart."""
        return self.before_id - 1 > self.counted_to_id

    def is_new(self, message_id: int) -> bool:
        return message_id > max(self.after_id, self.counted_to_id)

    def was_scored(self, written: datetime) -> bool:
        """Whether words that were posted or edited at this time have been seen before."""
        return written <= time_of(self.counted_to_id)


def merge_gaps(gaps: Iterable[Gap]) -> list[Gap]:
    """Join those that overlap or touch, so that no message is read twice."""
    merged: list[Gap] = []
    for gap in sorted(gaps, key=lambda each: (each.channel_id, each.after_id)):
        last = merged[-1] if merged else None
        if not last or last.channel_id != gap.channel_id or last.before_id <= gap.after_id:
            merged.append(gap)
            continue
        unseen_after = [max(g.after_id, g.counted_to_id) for g in (last, gap) if g.has_new_messages]
        before_id = max(last.before_id, gap.before_id)
        counted_to_id = min(unseen_after, default=before_id - 1)
        merged[-1] = replace(last, before_id=before_id, counted_to_id=counted_to_id)
    return merged
