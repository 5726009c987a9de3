"""The training loop of every neural family: checkpoints, resuming and early stopping."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from pydantic import BaseModel

from upstander_training.trainers.job import Job
from upstander_training.whole_files import write_whole

_SAVE_EVERY_SECONDS = 180


class Learner(Protocol):
    """A network with its optimiser."""

    def learn(self, batch: Any, step: int, share_done: float) -> Any:
        """Take one step, and return its loss."""

    def save(self, path: Path) -> None: ...

    def restore(self, path: Path) -> None: ...


class Rounds(Protocol):
    """A run's batches in groups, such as epochs. A resumed run must get the same ones."""

    def __len__(self) -> int: ...

    def starting_at(self, first: int) -> Iterator[Sequence[Any]]: ...


@dataclass(frozen=True)
class EarlyStopping:
    judge: Callable[[], float]  # the learner's quality now, on development data
    patience: int  # rounds without a gain
    settling_steps: int  # before these, a lack of gain is no reason to stop


class _State(BaseModel):
    step: int = 0
    round: int = 0
    batch: int = 0  # within the round
    best: float = -1
    best_step: int = 0
    best_round: int = 0
    stopped: bool = False

    def record(self, quality: float, stopping: EarlyStopping) -> None:
        settled = self.step > stopping.settling_steps
        # Early ties go to the later round: on easy data, ranking is perfect long before scores are.
        if quality > self.best or (quality == self.best and not settled):
            self.best, self.best_step, self.best_round = quality, self.step, self.round
        self.stopped = settled and self.round - self.best_round >= stopping.patience


def run_loop(
    learner: Learner,
    rounds: Rounds,
    name: str,
    job: Job,
    stopping: EarlyStopping | None = None,
    save_at_end: bool = True,
) -> None:
    """Train from the last checkpoint called `name`. With `stopping`, end on the best round."""
    folder = job.work / f"{name}.checkpoints"
    state = _resume(learner, folder, job)
    task = job.progress.add_task(f"Training {name}", total=1)
    saved_at, losses = time.monotonic(), list[Any]()
    for batches in () if state.stopped else rounds.starting_at(state.round):
        for batch in batches[state.batch :]:
            if losses and time.monotonic() - saved_at > _SAVE_EVERY_SECONDS:
                _save(learner, state, folder)
                loss = np.mean(list(map(float, losses)))
                job.progress.print(f"{name}: step {state.step:,}, loss {loss:.4f}")
                saved_at, losses = time.monotonic(), []
            share_done = (state.round + (state.batch + 0.5) / len(batches)) / len(rounds)
            losses.append(learner.learn(batch, state.step, share_done))
            state.step, state.batch = state.step + 1, state.batch + 1
            job.progress.update(task, completed=share_done)
        state.round, state.batch = state.round + 1, 0
        if stopping:
            state.record(stopping.judge(), stopping)
        if stopping or (save_at_end and state.round == len(rounds)):
            _save(learner, state, folder)
            saved_at = time.monotonic()
        if state.stopped:
            break
    if state.best_step not in (0, state.step):
        learner.restore(folder / f"step-{state.best_step}")
    job.progress.remove_task(task)


def _resume(learner: Learner, folder: Path, job: Job) -> _State:
    path = folder / "state.json"
    if not path.exists():
        return _State()
    state = _State.model_validate_json(path.read_bytes())
    learner.restore(folder / f"step-{state.step}")
    job.progress.print(f"Resuming {folder.stem} after step {state.step:,}")
    return state


def _save(learner: Learner, state: _State, folder: Path) -> None:
    """The state is replaced last, so it always names whole checkpoints."""
    folder.mkdir(exist_ok=True)
    learner.save(folder / f"step-{state.step}")
    write_whole(folder / "state.json", state.model_dump_json().encode())
    for path in folder.glob("step-*"):
        if path.stem not in (f"step-{state.step}", f"step-{state.best_step}"):
            path.unlink()
