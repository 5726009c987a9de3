"""Score text for hate and offence."""

from upstander_classifier.classifier import Classifier, Score
from upstander_classifier.errors import UpstanderError
from upstander_classifier.explaining import Explanation

__all__ = ["Classifier", "Explanation", "Score", "UpstanderError"]
