"""One measured number, with what it was measured on."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple


class Figure(NamedTuple):
    measure: str
    value: float  # NaN if there were no rows
    rows: int


def percent(name: str, outcomes: Sequence[float]) -> Figure:
    return Figure(f"{name} (%)", 100 * fmean(outcomes or [math.nan]), len(outcomes))


def per_thousand(name: str, flags: Sequence[bool]) -> Figure:
    return Figure(f"Flags per 1,000 {name}", 1000 * fmean(flags or [math.nan]), len(flags))
