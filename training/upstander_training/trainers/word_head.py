"""Train the head that marks the deciding words. The encoder is left as it is, and so are scores.

It learns the words that people marked in HateXplain, and those whose absence lowers the score.
"""

import random
from collections.abc import Iterator, Sequence
from itertools import accumulate

import numpy as np
import torch
from torch import Tensor

from upstander_training.data.rows import Row
from upstander_training.networks.batches import pack
from upstander_training.networks.packed_encoder import PackedEncoder
from upstander_training.trainers.job import Job
from upstander_training.trainers.loop import run_loop
from upstander_training.trainers.shards import Shards, Table, predict_logits
from upstander_training.trainers.torch_learner import TorchLearner, best_device, known_labels_loss

Marked = tuple[list[str], Table]  # words, and each one's weight for hate and for offence

_LEFT_OUT_TEXTS = 3000
_MOST_WORDS = 14
_PADDED_SHARE = 0.35
_LEAST_DROP = 1.0  # in log-odds; a text with no such word teaches nothing
_RATIONALE_REPEATS = 2
_EPOCHS, _BATCH_TOKENS, _LEARNING_RATE = 12, 256, 1e-3


def train_word_head(network: PackedEncoder, shards: Shards, job: Job) -> None:
    rng = random.Random(shards.seed)
    marked = list(_by_leaving_out(network, shards, rng, job))
    for words, places in job.data.rationales * _RATIONALE_REPEATS:
        marked.append(
            (words, np.array([[at in places] * 2 for at in range(len(words))], np.float32))
        )
    if not marked:
        return
    fillers = [shards.texts[at].split() for at in shards.fillers]
    padded = [
        _padded(each, fillers, rng) if rng.random() < _PADDED_SHARE else each for each in marked
    ]
    features, targets = _token_examples(network, shards, padded)
    torch.manual_seed(shards.seed)
    head = network.add_word_head()

    def loss(places: Sequence[int]) -> Tensor:
        return known_labels_loss(head(features[places]), targets[places])

    learner = TorchLearner(head, loss, {head: _LEARNING_RATE}, shards.seed)
    run_loop(learner, _TokenEpochs(len(targets), shards.seed), "word-head", job)
    network.cpu().eval()


class _TokenEpochs:
    def __init__(self, tokens: int, seed: int) -> None:
        self._tokens, self._seed = tokens, seed

    def __len__(self) -> int:
        return _EPOCHS

    def starting_at(self, first: int) -> Iterator[list[list[int]]]:
        for epoch in range(first, _EPOCHS):
            order = np.random.default_rng([self._seed, epoch]).permutation(self._tokens)
            yield [
                part.tolist() for part in np.array_split(order, 1 + self._tokens // _BATCH_TOKENS)
            ]


def _by_leaving_out(
    network: PackedEncoder, shards: Shards, rng: random.Random, job: Job
) -> Iterator[Marked]:
    """A word weighs by how far the score falls without it."""
    high = np.nan_to_num(shards.targets) > 0.8
    places = [at for at in np.flatnonzero(high.any(axis=1)).tolist() if not shards.contexts[at]]
    short = [w for at in places if 2 <= len(w := shards.texts[at].split()) <= _MOST_WORDS]
    chosen = rng.sample(short, min(len(short), _LEFT_OUT_TEXTS))
    texts = [
        " ".join(words[:at] + words[at + 1 :]) for words in chosen for at in range(len(words) + 1)
    ]
    if not texts:
        return
    plain = shards.of([Row(text, None, None, "train") for text in texts])
    logits = predict_logits(network, plain, job.progress)[:, [0, -1]]
    ends = list(accumulate(len(words) + 1 for words in chosen))
    for words, part in zip(chosen, np.split(logits, ends[:-1]), strict=True):
        whole, drops = part[-1], np.nan_to_num(part[-1] - part[:-1]).clip(0)
        weights = np.sqrt(drops / drops.max(axis=0).clip(1e-6))
        weights[:, (whole < 0) | (drops.max(axis=0) < _LEAST_DROP)] = np.nan
        yield words, weights


def _padded(marked: Marked, fillers: Sequence[list[str]], rng: random.Random) -> Marked:
    """Harmless words around an attack weigh nothing."""
    if not fillers:
        return marked
    before, after = (rng.choice(fillers)[:20] if rng.random() < 0.7 else [] for _ in "ab")
    return before + marked[0] + after, np.pad(marked[1], ((len(before), len(after)), (0, 0)))


@torch.no_grad()
def _token_examples(
    network: PackedEncoder, shards: Shards, marked: Sequence[Marked]
) -> tuple[Tensor, Table]:
    """The features of the texts' tokens, and the weights of the words that they are in."""
    inputs, weights = [], []
    for words, by_word in marked:
        cleaned = list(map(shards.clean, words))
        text = " ".join(cleaned)
        for chunk in shards.chunker.split([text])[0][:1]:
            spans = shards.chunker.token_spans(text[: chunk.end])[: len(chunk.input)]
            ends = list(accumulate(len(word) + 1 for word in cleaned))
            by_token = np.full((len(chunk.input), 2), np.nan, np.float32)
            own = [at for at, (start, end) in enumerate(spans) if end > start]
            by_token[own] = by_word[np.searchsorted(ends, [spans[at][1] for at in own])]
            inputs.append(chunk.input)
            weights.append(by_token)
    network.to(best_device()).eval()
    features, targets = [], []
    for batch in pack(inputs, shards.max_tokens, shards.batch_tokens, np.random.default_rng(0)):
        ids, packing = batch.to(best_device())
        features.append(network.outputs(ids, packing).features[packing.texts < packing.size])
        targets += [weights[at] for at in batch.members]
    return torch.cat(features), np.concatenate(targets)
