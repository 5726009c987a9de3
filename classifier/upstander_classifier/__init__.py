"""Score text for hate and offence."""

from upstander_classifier.classifier import Classifier, Score
from upstander_classifier.errors import UpstanderError

__all__ = ["Classifier", "Score", "UpstanderError"]
