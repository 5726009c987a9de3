"""Decide which chunks stop at a network's early exit, and with what scores."""

import numpy as np
from numpy.typing import NDArray

from upstander_classifier.backends.backend import Probabilities
from upstander_classifier.backends.onnx_network import Logits, sigmoid
from upstander_classifier.manifest import EarlyExit


def stops(bounds: EarlyExit, logits: Logits) -> NDArray[np.bool_]:
    """Clearly hate; or clearly not, with no doubt about offence either."""
    scores = calibrated(bounds, logits)
    hate, offensive = scores[:, 0], scores[:, -1]
    is_offence_clear = (offensive < bounds.below.offensive) | (offensive > bounds.above.offensive)
    return (hate > bounds.above.hate) | ((hate < bounds.below.hate) & is_offence_clear)


def exit_scores(bounds: EarlyExit, logits: Logits) -> Probabilities:
    """The scores of chunks that stop."""
    scores = calibrated(bounds, logits)
    if bounds.hate_scale:
        is_hate = scores[:, 0] > bounds.above.hate
        at_exit, served = np.array(bounds.hate_scale).T
        scores[is_hate, 0] = np.interp(scores[is_hate, 0], at_exit, served)
    return scores


def calibrated(bounds: EarlyExit, logits: Logits) -> Probabilities:
    lines = bounds.calibration
    return sigmoid(logits * [line.slope for line in lines] + [line.shift for line in lines])
