"""A summary of a database, read with plain SQL that suits every format."""

from dataclasses import dataclass

COUNTS = (
    "SELECT (SELECT count(*) FROM cases),"
    " (SELECT count(*) FROM cards WHERE shown_revision < revision),"
    " (SELECT value FROM meta WHERE name = 'key_check')"
)
REVIEW_CHANNELS = "SELECT id, review_channel_id FROM guilds WHERE review_channel_id IS NOT NULL"


@dataclass(frozen=True, slots=True)
class Contents:
    version: int
    cases: int
    pending_cards: int
    review_channels: dict[int, int]  # by server
    key_check: bytes | None
