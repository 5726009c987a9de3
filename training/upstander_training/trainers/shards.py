"""Turn texts and their targets into packed batches, through the same text path as serving."""

import math
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import compress
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from rich.progress import Progress
from torch import nn
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.utils.data import DataLoader

from upstander_classifier.cores import usable_cores
from upstander_classifier.request import ScoreRequest
from upstander_classifier.text.chunking import Chunker
from upstander_classifier.text.cleaning import CLEANINGS, DEFAULT_CLEANING, Cleaning
from upstander_classifier.text.spelling import Speller
from upstander_training.augment.disguises import surround
from upstander_training.augment.groups import MENTION
from upstander_training.augment.noise import add_noise
from upstander_training.data.rows import Row
from upstander_training.networks.batches import Batch, pack
from upstander_training.networks.packed_encoder import PackedEncoder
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
_MOST_WORKERS = 7
_EXIT_WEIGHT = 0.5  # in the loss, beside the last layer's 1
_PASS_ON, _NO_OFFENCE = 0.4, 0.002  # targets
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
    cleaning: Cleaning = CLEANINGS[DEFAULT_CLEANING]

    def clean(self, text: str) -> str:
        return self.cleaning.clean(text, self.speller)

    def of(self, rows: Sequence[Row]) -> "Shards":
        """Each of these rows once, unchanged and without targets, read in the same way."""
        return replace(
            self,
            texts=[row.text for row in rows],
            targets=np.full((len(rows), self.targets.shape[1]), np.nan, np.float32),
            order=np.arange(len(rows)),
            noise_share=0,
            fillers=(),
            contexts=[row.context for row in rows],
        )

    def __len__(self) -> int:
        return math.ceil(len(self.order) / SHARD_TEXTS)

    def starting_at(self, first: int) -> Iterator[list[tuple[Batch, Table]]]:
        # A GPU needs several processes to keep it fed; a CPU has no cores to spare.
        is_fed = torch.cuda.is_available() and len(self) > 1
        workers = min(_MOST_WORKERS, usable_cores() - 1) if is_fed else 0
        dataset: Any = self
        parts = range(first, len(self))
        return iter(DataLoader(dataset, None, sampler=parts, num_workers=workers, collate_fn=list))

    def __getitem__(self, shard: int) -> list[tuple[Batch, Table]]:
        """Return batches, whose members are places in `order`, with their targets."""
        rng = random.Random(f"{self.seed} {shard}")
        places = np.arange(*(len(self.order) * at // len(self) for at in (shard, shard + 1)))
        targets = self.targets[self.order[places]]
        texts = [
            self.clean(self._vary(self.texts[at], target, rng))
            for at, target in zip(self.order[places], targets, strict=True)
        ]
        contexts = [self.contexts[at] if self.contexts else None for at in self.order[places]]
        chunked = self.chunker.split_replies(
            [
                ScoreRequest(text, context and self.clean(context))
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


def passing_on_replies(shards: Shards, is_hate: Sequence[bool]) -> Shards:
    """A first stage cannot judge a reply to a message about a group, and learns to pass it on.

    `is_hate` tells which columns of the targets are for hate.
    """
    replies = [at for at, context in enumerate(shards.contexts) if context]
    parents = [shards.contexts[at] or "" for at in replies]
    targets = shards.targets.copy()
    hateful = targets[replies, list(is_hate).index(True)] >= 0.5
    answered_with_hate = Counter(compress(parents, hateful))
    risky = {
        parent
        for parent, count in Counter(parents).items()
        if answered_with_hate[parent] > _PASS_ON * count or MENTION.search(parent)
    }
    least = _PASS_ON * np.array([parent in risky for parent in parents])[:, None]
    # Offence is judged without the context.
    targets[replies] = np.where(is_hate, np.fmax(targets[replies], least), _NO_OFFENCE)
    return replace(shards, targets=targets)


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
        inputs = batch.to(best_device())
        if isinstance(network, PackedEncoder):
            logits, early, _ = network.outputs(*inputs)
        else:
            logits, early = network(*inputs), None
        last = known_labels_loss(logits.float() / temperature, targets)
        if early is None:
            return last
        # A text may stop at the exit only if the last layer would say the same.
        wanted = (logits.detach() / temperature).sigmoid()
        agreement = binary_cross_entropy_with_logits(early / temperature, wanted)
        return last + _EXIT_WEIGHT * agreement * logits.shape[1]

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
