"""Turn texts and their targets into packed batches, through the same text path as serving."""

import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from rich.progress import Progress
from torch import nn
from torch.utils.data import DataLoader

from upstander_classifier.cores import usable_cores
from upstander_classifier.request import ScoreRequest
from upstander_classifier.text.chunking import Chunker
from upstander_classifier.text.cleaning import clean
from upstander_classifier.text.spelling import Speller
from upstander_training.augment.disguises import surround
from upstander_training.augment.noise import add_noise
from upstander_training.networks.batches import Batch, pack
from upstander_training.trainers.job import Job
from upstander_training.trainers.loop import run_loop
from upstander_training.trainers.torch_learner import (
    TorchLearner,
    best_device,
    known_labels_loss,
    mixed_precision,
)

Table = NDArray[np.float32]  # a row for each text and a column for each head

SHARD_TEXTS = 16_384
_MOST_WORKERS = 5
_NEIGHBOUR_COUNTS = (1, 1, 2, 4, 8)


@dataclass(frozen=True)
class Shards:
    """A run's texts in parts. Each is made from the seed alone, in any process and any order."""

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
    contexts: Sequence[str | None] = field(default=())  # what each text replies to, if any do

    def __len__(self) -> int:
        return math.ceil(len(self.order) / SHARD_TEXTS)

    def starting_at(self, first: int) -> Iterator[list[tuple[Batch, Table]]]:
        # A GPU needs several processes to keep it fed; a CPU has no cores to spare.
        workers = min(_MOST_WORKERS, usable_cores() - 1) if torch.cuda.is_available() else 0
        dataset: Any = self
        parts = range(first, len(self))
        return iter(DataLoader(dataset, None, sampler=parts, num_workers=workers, collate_fn=list))

    def __getitem__(self, shard: int) -> list[tuple[Batch, Table]]:
        """Return batches, whose members are places in `order`, with their targets."""
        rng = random.Random(f"{self.seed} {shard}")
        places = np.array_split(np.arange(len(self.order)), len(self))[shard]
        targets = self.targets[self.order[places]]
        texts = [
            clean(self._vary(self.texts[at], target, rng), self.speller)
            for at, target in zip(self.order[places], targets, strict=True)
        ]
        contexts = [self.contexts[at] if self.contexts else None for at in self.order[places]]
        chunked = self.chunker.split_replies(
            [
                ScoreRequest(text, context and clean(context, self.speller))
                for text, context in zip(texts, contexts, strict=True)
            ]
        )
        first = {at: chunks[0].input for at, chunks in enumerate(chunked) if chunks}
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


def train_on_shards(
    network: nn.Module,
    shards: Shards,
    learning_rate: float,
    name: str,
    job: Job,
    temperature: float = 1.0,
) -> None:
    """Train in place. Logits are divided by `temperature`, as their targets must have been."""

    def loss(step: tuple[Batch, Table]) -> torch.Tensor:
        batch, targets = step
        return known_labels_loss(network(*batch.to(best_device())).float() / temperature, targets)

    run_loop(TorchLearner(network, loss, {network: learning_rate}, shards.seed), shards, name, job)
    network.cpu().eval()


@torch.no_grad()
def predict_logits(network: nn.Module, shards: Shards, progress: Progress) -> Table:
    """Return the logits of each text in `shards.order`; NaN for a text without tokens."""
    network.to(best_device()).eval()
    logits = np.full((len(shards.order), shards.targets.shape[1]), np.nan, np.float32)
    for batches in progress.track(shards.starting_at(0), len(shards), description="Labelling"):
        with mixed_precision():
            found = [network(*batch.to(best_device())).float() for batch, _ in batches]
        logits[np.concatenate([batch.members for batch, _ in batches])] = torch.cat(found).cpu()
    network.cpu()
    return logits
