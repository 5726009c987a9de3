"""Change the last layer of an exported file."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
from onnx.numpy_helper import from_array, to_array

from upstander_classifier.backends.onnx_network import later_layers
from upstander_classifier.manifest import Calibration


def calibrate_head(path: Path, calibrations: Sequence[Calibration]) -> None:
    """Multiply each output's logit by its slope, and add its shift."""
    path = later_layers(path) if later_layers(path).exists() else path
    model = onnx.load(path)
    arrays = {item.name: item for item in model.graph.initializer}
    weight, bias = arrays["head.weight"], arrays["head.bias"]
    used = calibrations[: bias.dims[0]]
    slopes, shifts = np.array([(each.slope, each.shift) for each in used], np.float32).T
    weight.CopyFrom(from_array(to_array(weight) * slopes[:, None], weight.name))
    bias.CopyFrom(from_array(to_array(bias) * slopes + shifts, bias.name))
    onnx.save(model, path)
