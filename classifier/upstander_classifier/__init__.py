"""Score text for hate and offence."""

import os
from typing import TYPE_CHECKING, Any

# Or ONNX Runtime reports to Microsoft. It reads this on import; its own API call comes too late.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

from upstander_classifier.classifier import Classifier, Score
from upstander_classifier.errors import UpstanderError
from upstander_classifier.explaining import Explanation
from upstander_classifier.text.language import Language

if TYPE_CHECKING:
    from upstander_classifier.vote import Vote

__all__ = ["Classifier", "Explanation", "Language", "Score", "UpstanderError", "Vote"]


def __getattr__(name: str) -> Any:
    if name != "Vote":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from upstander_classifier.vote import Vote  # on first use, to keep the import quick

    return Vote
