"""Spread pure Python work over the cores of a large machine."""

import multiprocessing
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any, TypeVar

from upstander_classifier.cores import usable_cores

Item = TypeVar("Item")
Result = TypeVar("Result")

_FEWEST_CORES = 4
_work: list[Callable[[int], Any]] = []  # in a worker


def side_by_side(work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    """Like `map`. Workers are forked, so that they share the corpora without copying them."""
    if sys.platform != "linux" or usable_cores() < _FEWEST_CORES or len(items) < 2:
        return list(map(work, items))
    context, count = multiprocessing.get_context("fork"), min(usable_cores(), len(items))
    with ProcessPoolExecutor(count, context, _work.append, (lambda at: work(items[at]),)) as pool:
        return list(pool.map(_do, range(len(items))))


def _do(at: int) -> Any:
    return _work[-1](at)
