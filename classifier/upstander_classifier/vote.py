"""A vote of several model folders."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from upstander_classifier.backends.backend import Backend, Device, LoadOptions, Probabilities
from upstander_classifier.backends.designs import VoteDesign
from upstander_classifier.backends.words import PassageChunker
from upstander_classifier.classifier import Classifier, Score
from upstander_classifier.manifest import Manifest
from upstander_classifier.request import ScoreRequest
from upstander_classifier.text.chunking import Chunk

MEMBERS_FOLDER = "members"


class Vote(Backend[ScoreRequest]):
    def __init__(
        self,
        folder: str | PathLike[str],
        threads: int | None = None,
        device: Device = "auto",
        first_stage: bool = True,
    ) -> None:
        self.design = VoteDesign.read(Path(folder))
        self.members = {
            path.name: Classifier.load(
                path, threads=threads, device=device, first_stage=first_stage
            )
            for path in sorted(Path(folder, MEMBERS_FOLDER).iterdir())
            if path.is_dir()
        }
        if len(self.members) < 2:
            raise ValueError(f"a vote needs two models or more in {MEMBERS_FOLDER}")

    def votes(
        self, texts: Sequence[str], contexts: Sequence[str | None] | None = None
    ) -> dict[str, list[Score]]:
        """Each member's own score of each text. `flagged` is its vote."""
        return {name: member.score(texts, contexts) for name, member in self.members.items()}

    def split(self, requests: Sequence[ScoreRequest]) -> list[list[Chunk[ScoreRequest]]]:
        passages = PassageChunker(self.design.max_tokens).split([each.text for each in requests])
        return [
            [Chunk(ScoreRequest(text, request.context), start, end) for text, start, end in chunks]
            for request, chunks in zip(requests, passages, strict=True)
        ]

    def predict(self, inputs: Sequence[ScoreRequest]) -> Probabilities:
        votes = self.votes([each.text for each in inputs], [each.context for each in inputs])
        hate, offensive = [], []
        for name, scores in votes.items():
            manifest = self.members[name].manifest
            hate.append(_centred([score.hate for score in scores], manifest.thresholds.hate))
            if "offensive" in manifest.outputs:
                threshold = manifest.thresholds.offensive or 0.5
                offensive.append(_centred([score.offensive or 0 for score in scores], threshold))
        return np.stack([self._count(scores) for scores in (hate, offensive) if scores], 1)

    def _count(self, scores: list[NDArray[np.float64]]) -> NDArray[np.float64]:
        if self.design.rule == "mean":
            return np.asarray(np.mean(scores, 0))
        # The lower median reaches a half exactly when more than half of the members flag.
        return np.asarray(np.quantile(scores, 0.5, axis=0, method="lower"))


def _centred(scores: list[float], threshold: float) -> NDArray[np.float64]:
    """Scale the odds so that a member's threshold is a half, which makes members comparable."""
    values, threshold = np.array(scores), min(threshold, 1 - 1e-12)
    odds = values * (1 - threshold)
    return np.asarray(odds / (odds + threshold * (1 - values)))


def load(folder: Path, manifest: Manifest, options: LoadOptions) -> Backend[ScoreRequest]:
    return Vote(folder, options.threads, options.device, options.first_stage)
