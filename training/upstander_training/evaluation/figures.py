"""One measured number, with what it was measured on."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike


class Figure(NamedTuple):
    measure: str
    value: float  # NaN if there were no rows, or no answer for one
    rows: int


def percent(name: str, outcomes: ArrayLike) -> Figure:
    return _mean(f"{name} (%)", outcomes, 100)


def per_thousand(name: str, flags: ArrayLike) -> Figure:
    return _mean(f"Flags per 1,000 {name}", flags, 1000)


def _mean(name: str, outcomes: ArrayLike, scale: int) -> Figure:
    values = np.asarray(outcomes, np.float64)
    return Figure(name, scale * float(values.mean()) if values.size else math.nan, values.size)
