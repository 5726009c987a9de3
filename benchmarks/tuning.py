"""Simulate /threshold suggest, with the model's real scores and corpus labels as the verdicts.

Usage: python benchmarks/tuning.py DATA_DIR [MODEL_DIR]

Each simulated server draws its messages from test rows: ordinary chat, a little hate, and some
talk that is rough or about identity but not hate. Moderators judge 200 cards. The suggestion is
then held against the true precision and recall of that server's whole mix.
"""

import random
import sys
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from pathlib import Path

import numpy as np

from upstander.rules.assessment import spot_check_floor
from upstander.rules.findings import Origin
from upstander.rules.thresholds import EffectiveThresholds
from upstander.rules.tuning import BINS, DELETE_PRECISION, JudgedCard, advise, bin_of
from upstander_classifier import Classifier
from upstander_training.data.corpora import load_corpora
from upstander_training.data.folder import DataFolder
from upstander_training.data.standard_sets import ordinary_chat

VERDICTS, RUNS = 200, 200
LABELLED = ("cad", "hatexplain", "measuring_hate_speech", "ethos")  # all written by real users
MOST_LABELLED_ROWS = 6000
HATE_SHARES = (0.001, 0.003, 0.01)
ROUGH_SHARE = 0.01
GOALS = (0.5, 0.7)
SPOT_CHECKS = (0, 40)


@dataclass
class Server:
    scores: np.ndarray
    is_hate: np.ndarray
    weights: np.ndarray

    def figures(self, threshold: float) -> tuple[float, float]:
        """True precision and recall."""
        flagged = self.scores >= threshold
        caught = self.weights[flagged & self.is_hate].sum()
        cards = max(self.weights[flagged].sum(), 1e-12)
        return caught / cards, caught / self.weights[self.is_hate].sum()

    def draw(
        self, rng, count: int, low: float, high: float, limits: EffectiveThresholds, origin: Origin
    ):
        [rows] = np.nonzero((self.scores >= low) & (self.scores < high))
        drawn = rng.choice(rows, count, p=self.weights[rows] / self.weights[rows].sum())
        return [
            JudgedCard(self.scores[at], bool(self.is_hate[at]), limits.flag, origin) for at in drawn
        ]

    def histogram(self, rng, cards: int, threshold: float) -> dict[int, int]:
        """The scores of the chat that it takes to raise this many cards."""
        messages = cards / self.weights[self.scores >= threshold].sum()
        return dict(enumerate(rng.poisson(messages * self.shares_by_bin).tolist()))

    @cached_property
    def shares_by_bin(self) -> np.ndarray:
        return np.bincount([bin_of(score) for score in self.scores], self.weights)


def simulate(server: Server, limits: EffectiveThresholds, goal: float, spot_checks: int) -> str:
    rng, cards = np.random.default_rng(0), VERDICTS - spot_checks
    steps = np.arange(max(1, round(limits.floor * BINS)), BINS + 1) / BINS
    best = max((r for p, r in map(server.figures, steps) if p >= goal), default=0.0)
    outcomes = []
    for _ in range(RUNS):
        samples = server.draw(rng, cards, limits.flag, 2, limits, Origin.FLAG)
        samples += server.draw(
            rng, spot_checks, spot_check_floor(limits), limits.flag, limits, Origin.SPOT_CHECK
        )
        advice = advise(samples, server.histogram(rng, cards, limits.flag), limits, goal)
        precision, recall = server.figures(advice.flag.threshold)
        is_unsafe = advice.delete and server.figures(advice.delete.threshold)[0] < DELETE_PRECISION
        wrong = advice.is_sure and precision < goal
        misled = advice.is_in_reach and precision < goal
        claims = (advice.is_sure, not advice.is_in_reach, misled, wrong, bool(is_unsafe))
        outcomes.append((precision >= goal, *claims, recall))
    shares = (*server.figures(limits.flag), *np.mean(outcomes, axis=0), best)
    return " | ".join(f"{share:.1%}" for share in shares)


def main(data_dir: str, model: str | None = None) -> None:
    classifier, corpora = Classifier.load(model), load_corpora(DataFolder(Path(data_dir)))
    rows = [
        r for name in LABELLED for r in corpora[name] if r.split == "test" and r.hate is not None
    ]
    rows = random.Random(0).sample(rows, min(len(rows), MOST_LABELLED_ROWS))
    groups = [
        [row for row in rows if row.is_hate],
        [row for row in rows if not row.is_hate],
        ordinary_chat(corpora, "test"),  # unlabelled for hate, and counted as harmless
    ]
    sizes = [len(group) for group in groups]
    scores = np.array([s.hate for s in classifier.stream(r.text for g in groups for r in g)])
    manifest = classifier.manifest
    limits = EffectiveThresholds(
        manifest.thresholds.hate, None, None, manifest.floors.hate, manifest.id
    )
    print(f"Model {manifest.id} at {limits.flag:g}. Rows of hate, rough talk and chat: {sizes}\n")
    print(
        "| Hate in chat | Goal | Spot checks | Precision before | Recall before | Goal reached "
        "| Said to be sure | Said to be out of reach | Offered but wrong | Sure but wrong "
        "| Unsafe deletion advice | Recall | Best possible recall |"
    )
    print("|---" * 13 + "|")
    for share, goal, spot_checks in product(HATE_SHARES, GOALS, SPOT_CHECKS):
        shares = np.array([share, ROUGH_SHARE, 1 - share - ROUGH_SHARE])
        is_hate, weights = np.repeat([True, False, False], sizes), np.repeat(shares / sizes, sizes)
        figures = simulate(Server(scores, is_hate, weights), limits, goal, spot_checks)
        print(f"| {share:.1%} | {goal:.0%} | {spot_checks} | {figures} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
