"""What the classifier needs of a model."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from upstander_classifier.request import ScoreRequest
from upstander_classifier.text.chunking import BaseChunker, Chunk, Input

Device = Literal["auto", "cpu", "cuda"]
Probabilities = NDArray[np.float64]  # a row for each input, and a column for each output


class TokenWeights(NamedTuple):
    spans: list[tuple[int, int]]  # in the cleaned text
    weights: Probabilities  # a row for each span


class LoadOptions(NamedTuple):
    threads: int | None = None
    device: Device = "auto"
    first_stage: bool = True


class Backend(ABC, Generic[Input]):
    """Cuts requests into inputs of its own form, and scores those."""

    chunker: BaseChunker[Input]

    def split(self, requests: Sequence[ScoreRequest]) -> list[list[Chunk[Input]]]:
        """The requests are cleaned. A model that reads the context puts it in each input."""
        return self.chunker.split([request.text for request in requests])

    @abstractmethod
    def predict(self, inputs: Sequence[Input]) -> Probabilities:
        """There is at least one input."""

    def predict_parts(self, parts: Sequence[Input], texts: Sequence[list[int]]) -> Probabilities:
        """The same for the parts of long texts. `texts` holds the places of each one's parts."""
        return predict_each_once(self, parts)

    def weigh_tokens(self, request: ScoreRequest) -> TokenWeights | None:
        """How far each token of a cleaned chunk carries the attack, if the model can tell."""
        return None


def predict_each_once(backend: Backend[Input], inputs: Sequence[Input]) -> Probabilities:
    places = {each: at for at, each in enumerate(dict.fromkeys(inputs))}
    return backend.predict(list(places))[[places[each] for each in inputs]]
