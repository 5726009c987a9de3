"""Pack texts of any length into rows of one length, so that batches mix well and waste little."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor


class Packing(NamedTuple):
    texts: Tensor  # for each token, the number of its text; padding has the number `size`
    positions: Tensor  # within its text
    size: int

    def pool(self, states: Tensor, how: str) -> Tensor:
        """Reduce each text's token states to one."""
        flat = states.flatten(0, 1).float()
        index = self.texts.flatten()[:, None].expand_as(flat)
        empty = flat.new_zeros(self.size + 1, flat.shape[1])
        return empty.scatter_reduce(0, index, flat, how, include_self=False)[:-1]


class Batch(NamedTuple):
    tokens: NDArray[np.int32]  # three layers: ids, texts and positions
    members: NDArray[np.int64]  # which of the packed texts each text is

    def to(self, device: torch.device) -> tuple[Tensor, Packing]:
        ids, texts, positions = torch.from_numpy(self.tokens).to(device, non_blocking=True).long()
        return ids, Packing(texts, positions, len(self.members))


def pack(
    texts: Sequence[Sequence[int]], width: int, batch_tokens: int, rng: np.random.Generator
) -> list[Batch]:
    waiting = deque(sorted(range(len(texts)), key=lambda at: len(texts[at])))
    rows = []
    while waiting:
        row = [waiting.pop()]
        room = width - len(texts[row[0]])
        # Long texts while they fit, then short ones to fill the gap.
        for end, take in ((-1, waiting.pop), (0, waiting.popleft)):
            while waiting and len(texts[waiting[end]]) <= room:
                row.append(take())
                room -= len(texts[row[-1]])
        rows.append(row)
    count = min(len(rows), max(1, round(len(rows) * width / batch_tokens)))
    order = rng.permutation(len(rows))
    return [_batch([rows[at] for at in order[n::count]], texts, width) for n in range(count)]


def _batch(rows: list[list[int]], texts: Sequence[Sequence[int]], width: int) -> Batch:
    members = [at for row in rows for at in row]
    tokens = np.zeros((3, len(rows), width), np.int32)
    tokens[1] = len(members)
    number = 0
    for line, row in enumerate(rows):
        start = 0
        for at in row:
            end = start + len(texts[at])
            tokens[0, line, start:end] = texts[at]
            tokens[1, line, start:end] = number
            tokens[2, line, start:end] = np.arange(end - start)
            start, number = end, number + 1
    return Batch(tokens, np.array(members))
