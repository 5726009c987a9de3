"""Score text for hate and offence."""

import os

# Or ONNX Runtime reports to Microsoft. It reads this on import; its own API call comes too late.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

from upstander_classifier.classifier import Classifier, Score
from upstander_classifier.errors import UpstanderError
from upstander_classifier.explaining import Explanation

__all__ = ["Classifier", "Explanation", "Score", "UpstanderError"]
