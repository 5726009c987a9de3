"""The loop that Keras and PyTorch models share: early stopping, checkpoints and resuming."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel
from sklearn.metrics import average_precision_score

from upstander_classifier.errors import UpstanderError
from upstander_classifier.text.chunking import BaseChunker
from upstander_training.rows import Row
from upstander_training.toolkit.job import Job, encode
from upstander_training.toolkit.recipes import NeuralRecipe

_SAVE_EVERY_SECONDS = 300
_BATCHES_SORTED_TOGETHER = 20


class Learner(Protocol):
    pads_to_longest: bool  # then a batch of similar lengths is faster
    settling_steps: int  # before these, a lack of gain is no reason to stop

    def learn(self, ids: list[list[int]], rows: list[Row], step: int, steps: int) -> None: ...

    def predict(self, rows: Sequence[Any]) -> NDArray[np.float64]: ...

    def save(self, path: Path) -> None: ...

    def restore(self, path: Path) -> None: ...


class _State(BaseModel):
    step: int = 0
    best_step: int = 0
    best: float = -1
    stopped: bool = False


def run_epochs(learner: Learner, chunker: BaseChunker[Any], recipe: NeuralRecipe, job: Job) -> None:
    """Leave the learner as it was after the epoch that ranked development data best."""
    (ids, rows), (dev_ids, dev) = encode(job.train, chunker), encode(job.dev, chunker)
    lengths = np.array([len(each[0]) if learner.pads_to_longest else 0 for each in ids])
    per_epoch = -(-len(ids) // recipe.batch_size)
    steps, state = per_epoch * recipe.epochs, _resume(learner, job)
    task = job.progress.add_task("Training", total=steps, completed=state.step)
    saved_at = time.monotonic()
    while state.step < steps and not state.stopped:
        epoch, done = divmod(state.step, per_epoch)
        for batch in _batches(lengths, per_epoch, [recipe.seed, epoch])[done:]:
            learner.learn([ids[at] for at in batch], [rows[at] for at in batch], state.step, steps)
            state.step += 1
            job.progress.advance(task)
            if state.step % per_epoch and time.monotonic() - saved_at > _SAVE_EVERY_SECONDS:
                saved_at = _save(learner, state, job.work)
        if recipe.epochs == 1:  # there is nothing to choose between
            break
        scores = learner.predict(dev_ids)[:, 0]
        if not np.isfinite(scores).all():
            raise UpstanderError("Training diverged. Lower the learning_rate.")
        quality = 100 * float(average_precision_score([row.is_hate for row in dev], scores))
        job.progress.print(
            f"Epoch {epoch + 1}: average precision {quality:.1f} on development data"
        )
        settled = state.step > learner.settling_steps
        # An early tie goes to the later epoch: on easy data, ranking is perfect before scores part.
        if quality > state.best or (quality == state.best and not settled):
            state.best, state.best_step = quality, state.step
        state.stopped = settled and state.step - state.best_step >= recipe.patience * per_epoch
        saved_at = _save(learner, state, job.work)
    if state.best_step not in (0, state.step):
        learner.restore(job.work / f"step-{state.best_step}")
    job.progress.remove_task(task)


def _batches(lengths: NDArray[np.int64], count: int, seed: list[int]) -> list[NDArray[np.int64]]:
    rng = np.random.default_rng(seed)
    order = rng.permutation(len(lengths))
    pools = np.array_split(order, -(-count // _BATCHES_SORTED_TOGETHER))
    order = np.concatenate([pool[np.argsort(lengths[pool], kind="stable")] for pool in pools])
    batches = np.array_split(order, count)
    return [batches[at] for at in rng.permutation(count)]


def _resume(learner: Learner, job: Job) -> _State:
    path = job.work / "state.json"
    if not path.exists():
        return _State()
    state = _State.model_validate_json(path.read_bytes())
    learner.restore(job.work / f"step-{state.step}")
    job.progress.print(f"Resuming after step {state.step:,}")
    return state


def _save(learner: Learner, state: _State, work: Path) -> float:
    """The state is replaced last, so it always names whole checkpoints. Returns the time."""
    learner.save(work / f"step-{state.step}")
    (work / "state.partial").write_text(state.model_dump_json())
    (work / "state.partial").replace(work / "state.json")
    for path in work.glob("step-*"):
        if path.stem not in (f"step-{state.step}", f"step-{state.best_step}"):
            path.unlink()
    return time.monotonic()
