"""A model that reads the context, and whose scores a test can foresee."""

import numpy as np

from upstander_classifier import Classifier
from upstander_classifier.backends.backend import Backend
from upstander_classifier.manifest import Manifest, Thresholds
from upstander_classifier.text.chunking import Chunk

PARENT = "they are **rot**ten"


class _ReplyBackend(Backend):
    """Flags a text that says "true" in reply to one that says "rotten", or says "vermin"."""

    def split(self, requests):
        return [[Chunk(each, 0, len(each.text))] if each.text else [] for each in requests]

    def predict(self, inputs):
        agrees = [
            "vermin" in text or ("true" in text and "rotten" in (context or ""))
            for text, context in inputs
        ]
        return np.where(agrees, 0.9, 0.1)[:, None]


def reply_reader(**changes):
    fields = {"outputs": ("hate",), "thresholds": Thresholds(hate=0.5), "reads_context": True}
    return Classifier(Manifest(id="replies", max_tokens=8, **fields | changes), _ReplyBackend())
