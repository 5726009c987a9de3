"""The detectors that ours is compared with. They get the raw text, as their users give it."""

import math

import numpy as np
import torch
from profanity_check import predict_prob
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from upstander_classifier.manifest import Thresholds
from upstander_classifier.request import ScoreRequest
from upstander_classifier.text.chunking import group_by_length
from upstander_training.calibration.thresholds import offensive_threshold, threshold_for_rate
from upstander_training.data.folder import DataFolder
from upstander_training.data.references import perspective_answers
from upstander_training.data.rows import Corpora
from upstander_training.data.standard_sets import ordinary_chat, part
from upstander_training.detectors import Detector
from upstander_training.metrics import Scores
from upstander_training.trainers.torch_learner import best_device, mixed_precision

_DETOXIFY = "unitary/toxic-bert"
_BATCH_TOKENS = 1024
# The most that our model may raise, so a peer gets at least our allowance.
_FLAGS_PER_THOUSAND = 2


def load_peers(corpora: Corpora, folder: DataFolder) -> list[Detector]:
    """Their thresholds are chosen as ours are, on development data."""
    profanity = Detector(
        "alt-profanity-check",
        lambda requests: [(p, p) for p in predict_prob([each.text for each in requests])],
        reads_context=False,
    )
    peers = [_detoxify(), profanity]
    for peer in peers:
        peer.thresholds = Thresholds(
            hate=threshold_for_rate(
                peer.scores(ordinary_chat(corpora, "dev"))[:, 0], _FLAGS_PER_THOUSAND
            ),
            offensive=offensive_threshold(peer, part(corpora, "olid", "dev")),
        )
    stored = perspective_answers(folder)
    answer = Detector(
        "Perspective 2021",
        lambda requests: [(stored.get(each.text, math.nan), 0) for each in requests],
    )
    return [*peers, answer]


def _detoxify() -> Detector:
    device = best_device()
    model = AutoModelForSequenceClassification.from_pretrained(_DETOXIFY).to(device).eval()
    tokenizer = AutoTokenizer.from_pretrained(_DETOXIFY)
    columns = [model.config.label2id[label] for label in ("identity_hate", "toxic")]

    def scorer(requests: list[ScoreRequest]) -> list[list[float]]:
        rows = tokenizer([each.text for each in requests], truncation=True)["input_ids"]
        scores: Scores = np.empty((len(rows), 2))
        with torch.no_grad(), mixed_precision():
            for group in group_by_length(rows, _BATCH_TOKENS):
                logits = model(torch.tensor([rows[at] for at in group], device=device)).logits
                scores[group] = logits[:, columns].float().sigmoid().cpu().numpy()
        return list(scores.tolist())

    return Detector("Detoxify", scorer, reads_context=False)
