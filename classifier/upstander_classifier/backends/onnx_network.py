"""Run an ONNX network on token ids. One with an early exit is two files, run in turn."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from upstander_classifier.cores import usable_cores
from upstander_classifier.text.chunking import Ids, group_by_length

TOKEN_IDS, LOGITS = "input_ids", "logits"
TOKEN_LOGITS = "token_logits"  # optional, after the scores
SHARES = "shares"  # of each token in its text's mean; only a file that ends at an exit gives them
TAKES_PADDING = "takes_padding"  # in the metadata of a file whose rows may end in -1
SLOWER_FUSIONS = ["SkipLayerNormFusion"]  # it takes ten times as long as the nodes it replaces
_BATCH_TOKENS = 384
_MOST_PADDING = 96  # in a batch; more would cost as much as another run
_LANES = 4  # a padded row is a multiple of this, so that its sums are made in the same order

Logits = NDArray[np.float64]
Stops = Callable[[list[int], Logits], NDArray[np.bool_]]
Feed = dict[str, NDArray[Any]]


def sigmoid(logits: Logits) -> NDArray[np.float64]:
    return np.asarray(1 / (1 + np.exp(-logits)))


def later_layers(weights: Path) -> Path:
    """The file that goes on from the states at the exit, if the network has one."""
    return weights.with_stem(f"{weights.stem}-late")


@cache
def _share_one_arena() -> None:
    """Otherwise each file would keep working memory of its own."""
    kind, place = onnxruntime.OrtAllocatorType.ORT_ARENA_ALLOCATOR, onnxruntime.OrtMemType.DEFAULT
    with suppress(RuntimeError):  # the program has registered one already
        onnxruntime.create_and_register_allocator(
            onnxruntime.OrtMemoryInfo("Cpu", kind, 0, place), onnxruntime.OrtArenaCfg({})
        )


def open_session(model: Path | bytes) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    # Each batch runs on one thread. Splitting a batch gains little on a small model, and stalls
    # when another program needs a core.
    options.intra_op_num_threads = 1
    _share_one_arena()
    options.add_session_config_entry("session.use_env_allocators", "1")
    options.add_session_config_entry("session.use_device_allocator_for_initializers", "1")
    options.enable_mem_pattern = False  # it would keep a plan for every shape of batch
    return onnxruntime.InferenceSession(
        model, options, ["CPUExecutionProvider"], disabled_optimizers=SLOWER_FUSIONS
    )


class OnnxNetwork:
    def __init__(self, weights: Path, threads: int | None) -> None:
        threads = threads or usable_cores()
        self._pool = ThreadPoolExecutor(threads, "onnx") if threads > 1 else None
        self._first = self._last = open_session(weights)
        scores, *others = self._first.get_outputs()
        self._outputs: int = scores.shape[1]
        self._scores = [scores.name]
        self._states = [each.name for each in others]
        self._takes_padding = TAKES_PADDING in self._first.get_modelmeta().custom_metadata_map
        self.has_exit = SHARES in self._states
        if self.has_exit:
            self._last = open_session(later_layers(weights))
        self.weighs_tokens = any(each.name == TOKEN_LOGITS for each in self._last.get_outputs())

    def logits(self, inputs: Sequence[Ids], stops: Stops | None = None) -> tuple[Logits, Logits]:
        """The logits at the exit and at the end. They are NaN where an input did not get there.

        `stops` is given a batch's places and its logits at the exit, and picks those that stop.
        """
        early, final = np.full((2, len(inputs), self._outputs), np.nan)

        def run(group: list[int]) -> None:
            feed = self._feed([inputs[at] for at in group])
            if self.has_exit:
                early[group], feed = self._up_to_exit(feed)
                if stops and (stopped := stops(group, early[group])).any():
                    group = np.compress(~stopped, group).tolist()
                    feed = {name: states[~stopped] for name, states in feed.items()}
            if group:
                final[group] = self._last.run(self._scores, feed)[0]

        padding = _MOST_PADDING if self._takes_padding else 0
        groups = list(group_by_length(inputs, _BATCH_TOKENS, padding))
        list(self._pool.map(run, groups) if self._pool and len(groups) > 1 else map(run, groups))
        return early, final

    def token_logits(self, ids: Ids) -> Logits:
        feed = self._feed([ids])
        if self.has_exit:
            _, feed = self._up_to_exit(feed)
        logits: Logits = self._last.run([TOKEN_LOGITS], feed)[0][0]
        return logits[: len(ids)]

    def _feed(self, rows: list[Ids]) -> Feed:
        """The first row is the longest."""
        if self._takes_padding:
            width = -(-len(rows[0]) // _LANES) * _LANES
            rows = [row + (-1,) * (width - len(row)) for row in rows]
        return {TOKEN_IDS: np.array(rows, np.int64)}

    def _up_to_exit(self, feed: Feed) -> tuple[Logits, Feed]:
        logits, *states = self._first.run(self._scores + self._states, feed)
        return logits, dict(zip(self._states, states, strict=True))
