"""A bounded queue whose callers take turns in shared batches."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from contextvars import Context
from copy import copy
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from upstander_classifier.scoring.scorer import ScorerUnavailable

Item = TypeVar("Item")
Result = TypeVar("Result")

# Work is counted in characters.
CAPACITY = 2_000_000
BATCH_COST = 16_000

_LARGEST_SHARE = 0.75  # of the capacity, that one job is charged for


class QueueFull(ScorerUnavailable):
    """Too much work is waiting."""


class BatchReport(NamedTuple):
    size: int
    longest_wait: float
    seconds: float


@dataclass(slots=True)
class _Job(Generic[Item, Result]):
    items: Sequence[Item]
    costs: list[int]
    waiting_cost: int
    answer: asyncio.Future[list[Result]]
    arrived: float = field(default_factory=time.perf_counter)
    taken: int = 0
    results: dict[int, Result] = field(default_factory=dict)

    def give(self, at: int, result: Result) -> None:
        self.results[at] = result
        if len(self.results) == len(self.items) and not self.answer.done():
            self.answer.set_result([self.results[at] for at in range(len(self.items))])

    def fail(self, error: Exception) -> None:
        if not self.answer.done():
            self.answer.set_exception(error)


class FairQueue(Generic[Item, Result]):
    """A lone item is worked on at once; items that arrive meanwhile make up the next batch."""

    def __init__(
        self,
        work: Callable[[list[Item]], Awaitable[Sequence[Result]]],
        cost: Callable[[Item], int],
        *,
        capacity: int = CAPACITY,
        batch_cost: int = BATCH_COST,
        workers: int = 1,
    ) -> None:
        self.waiting_cost = 0
        self.on_batch: Callable[[BatchReport], None] = lambda report: None
        self._work, self._cost = work, cost
        self._capacity, self._batch_cost, self._most_workers = capacity, batch_cost, workers
        self._jobs: deque[_Job[Item, Result]] = deque()
        self._workers: list[asyncio.Task[None]] = []
        # An empty queue takes a job of any size, which must still leave room for small ones.
        self._most_charged = capacity * _LARGEST_SHARE
        self._oversized: _Job[Item, Result] | None = None

    async def submit(self, items: Sequence[Item]) -> list[Result]:
        """Return each item's result, or raise QueueFull without waiting."""
        if not items:
            return []
        costs = [self._cost(item) for item in items]
        total = sum(costs)
        # A job may take at most half of the room left, so large jobs are refused before small ones.
        if self.waiting_cost and total > self._room() / 2:
            raise QueueFull("The classifier's queue is full. Try again shortly.")
        answer = asyncio.get_running_loop().create_future()
        job: _Job[Item, Result] = _Job(items, costs, total, answer)
        self._jobs.append(job)
        self.waiting_cost += total
        if total > self._most_charged:
            self._oversized = job
        self._workers = [worker for worker in self._workers if not worker.done()]
        if len(self._workers) < self._most_workers:
            # A worker serves every caller, so it inherits no caller's context variables. With
            # SimCord's variables, its sleeps would wait on a simulated clock and never end.
            self._workers.append(Context().run(asyncio.create_task, self._drain()))
        return await job.answer

    def _room(self) -> float:
        uncharged = self._oversized.waiting_cost - self._most_charged if self._oversized else 0
        return self._capacity - self.waiting_cost + max(0, uncharged)

    def _release(self, job: _Job[Item, Result], cost: int) -> None:
        self.waiting_cost -= cost
        job.waiting_cost -= cost
        if job is self._oversized and not job.waiting_cost:
            self._oversized = None

    async def _drain(self) -> None:
        while batch := self._next_batch():
            start = time.perf_counter()
            await self._answer(batch)
            wait = start - min(job.arrived for job, _ in batch)
            self.on_batch(BatchReport(len(batch), wait, time.perf_counter() - start))

    def _next_batch(self) -> list[tuple[_Job[Item, Result], int]]:
        """Take one item from each job in turn, until the batch is full."""
        batch, room = [], self._batch_cost
        while self._jobs and room > 0:
            job = self._jobs.popleft()
            if job.answer.done():  # it failed, or its caller left
                self._release(job, job.waiting_cost)
                continue
            batch.append((job, job.taken))
            room -= job.costs[job.taken]
            self._release(job, job.costs[job.taken])
            job.taken += 1
            if job.taken < len(job.items):
                self._jobs.append(job)
        return batch

    async def _answer(self, batch: list[tuple[_Job[Item, Result], int]]) -> None:
        try:
            results = await self._work([job.items[at] for job, at in batch])
            for (job, at), result in zip(batch, results, strict=True):
                job.give(at, result)
        except ScorerUnavailable as error:
            # Those still waiting would each sit through the same outage.
            for job in [*(job for job, _ in batch), *self._jobs]:
                job.fail(copy(error))
        except Exception as error:
            if len(batch) == 1:
                batch[0][0].fail(error)
                return
            for job, at in batch:  # one bad item must not cost the others their results
                if not job.answer.done():
                    await self._answer([(job, at)])
