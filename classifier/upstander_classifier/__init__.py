"""Score text for hate and offence."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

# Or ONNX Runtime reports to Microsoft. It reads this on import; its own API call comes too late.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

if TYPE_CHECKING:
    from upstander_classifier.classifier import Classifier, Score
    from upstander_classifier.errors import UpstanderError
    from upstander_classifier.explaining import Explanation
    from upstander_classifier.text.language import Language
    from upstander_classifier.vote import Vote

__all__ = ["Classifier", "Explanation", "Language", "Score", "UpstanderError", "Vote"]

# Imported on first use, so that the process that reads pictures loads none of them.
_HOMES = {
    "Classifier": "classifier",
    "Explanation": "explaining",
    "Language": "text.language",
    "Score": "classifier",
    "UpstanderError": "errors",
    "Vote": "vote",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
