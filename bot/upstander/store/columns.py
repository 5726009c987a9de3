"""Column types. Queries take and give Python values, and these convert them."""

import json
from collections.abc import Iterable
from datetime import UTC, datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import REAL, BigInteger, Dialect, Double, Integer, Text, TypeDecorator

# SQLite's INTEGER and REAL have 64 bits, and it numbers rows only for a key of type INTEGER.
Id = BigInteger().with_variant(Integer(), "sqlite")
Real = Double[float]().with_variant(REAL(), "sqlite")


class Time(TypeDecorator[datetime]):
    """Stored as seconds since 1970."""

    impl = Real
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> float | None:
        return None if value is None else value.timestamp()

    def process_result_value(self, value: float | None, dialect: Dialect) -> datetime | None:
        return None if value is None else datetime.fromtimestamp(value, UTC)


class IdList(TypeDecorator[Iterable[int]]):
    """Stored as a JSON array."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Iterable[int] | None, dialect: Dialect) -> str:
        return json.dumps(list(value or ()))

    def process_result_value(self, value: Any, dialect: Dialect) -> tuple[int, ...]:
        return tuple(json.loads(value))


class Choice(TypeDecorator[StrEnum]):
    """Stored as plain text, so that a new member of the enum needs no migration."""

    impl = Text
    cache_ok = True

    def __init__(self, choices: type[StrEnum]) -> None:
        super().__init__()
        self.choices = choices

    def process_result_value(self, value: str | None, dialect: Dialect) -> StrEnum | None:
        return None if value is None else self.choices(value)
