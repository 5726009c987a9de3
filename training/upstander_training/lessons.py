"""Turn texts and their targets into batches, through the same text path as serving."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from upstander_classifier.text.chunking import Chunker
from upstander_classifier.text.cleaning import clean
from upstander_classifier.text.spelling import Speller
from upstander_training.batches import Batch, pack
from upstander_training.noise import add_noise, surround

Table = NDArray[np.float32]  # a row for each text and a column for each head

SHARD_TEXTS = 16_384
_NEIGHBOUR_COUNTS = (1, 1, 2, 4, 8)


@dataclass(frozen=True)
class Lessons:
    """A sequence of shards. Each is made from the seed alone, in any process and any order."""

    texts: Sequence[str]
    targets: Table  # NaN where nothing is known
    order: NDArray[np.int64]  # the texts of every epoch, one after another
    chunker: Chunker
    speller: Speller
    max_tokens: int
    batch_tokens: int
    seed: int = 0
    noise_share: float = 0
    context_share: float = 0
    fillers: Sequence[int] = field(default=())  # harmless texts, to put around the others

    def __len__(self) -> int:
        return math.ceil(len(self.order) / SHARD_TEXTS)

    def __getitem__(self, shard: int) -> list[tuple[Batch, Table]]:
        """Return batches, whose members are places in `order`, with their targets."""
        rng = random.Random(f"{self.seed} {shard}")
        places = np.array_split(np.arange(len(self.order)), len(self))[shard]
        targets = self.targets[self.order[places]]
        texts = [
            clean(self._vary(self.texts[at], target, rng), self.speller)
            for at, target in zip(self.order[places], targets, strict=True)
        ]
        first = {
            at: chunks[0].input for at, chunks in enumerate(self.chunker.split(texts)) if chunks
        }
        kept = np.array(list(first))
        shuffler = np.random.default_rng(rng.getrandbits(32))
        return [
            (batch._replace(members=places[kept[batch.members]]), targets[kept[batch.members]])
            for batch in pack(list(first.values()), self.max_tokens, self.batch_tokens, shuffler)
        ]

    def _vary(self, text: str, target: Table, rng: random.Random) -> str:
        # Every class gets the same treatment, or the model learns that odd spelling means hate.
        if rng.random() < self.noise_share:
            text = add_noise(text, rng)
        if not self.fillers or rng.random() >= self.context_share:
            return text
        # Few enough characters that the text stays inside the window.
        room, others = 3.6 * self.max_tokens - len(text), []
        for at in rng.choices(self.fillers, k=rng.choice(_NEIGHBOUR_COUNTS)):
            if len(self.texts[at]) + 4 < room:
                room -= len(self.texts[at]) + 4
                others.append(self.texts[at])
                np.copyto(target, self.targets[at], where=self.targets[at] > target)
        return surround(text, others, rng)
