"""What the classifier needs of a model."""

from collections.abc import Sequence
from typing import Literal, Protocol

import numpy as np
from numpy.typing import NDArray

Device = Literal["auto", "cpu", "cuda"]


class Backend(Protocol):
    def predict(self, rows: Sequence[Sequence[int]]) -> NDArray[np.float64]:
        """Return each row's probabilities, one column for each output."""
