"""Decide which chunks stop at a network's early exit, and with what scores."""

import numpy as np
from numpy.typing import NDArray

from upstander_classifier.backends.backend import Probabilities
from upstander_classifier.backends.onnx_network import Logits, sigmoid
from upstander_classifier.manifest import EarlyExit


def exit_scores(bounds: EarlyExit, logits: Logits) -> Probabilities:
    lines = bounds.calibration
    return sigmoid(logits * [line.slope for line in lines] + [line.shift for line in lines])


def is_sure(bounds: EarlyExit, scores: Probabilities) -> NDArray[np.bool_]:
    """Clearly hate; or clearly not, with no doubt about offence either."""
    hate, offensive = scores[:, 0], scores[:, -1]
    is_offence_clear = (offensive < bounds.below.offensive) | (offensive > bounds.above.offensive)
    return (hate > bounds.above.hate) | ((hate < bounds.below.hate) & is_offence_clear)
