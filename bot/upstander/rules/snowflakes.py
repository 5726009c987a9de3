"""Discord's ids begin with the time at which they were made."""

from datetime import UTC, datetime, timedelta

_EPOCH = datetime(2015, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)


def span_of(length: timedelta) -> int:
    """How far apart two ids are that were made this long apart."""
    return length // _MILLISECOND << 22


def first_id_at(time: datetime) -> int:
    return span_of(time - _EPOCH)


def time_of(snowflake: int) -> datetime:
    return _EPOCH + (snowflake >> 22) * _MILLISECOND
