"""Choose the threshold of a model that was trained elsewhere."""

from pathlib import Path

from upstander_classifier import Classifier
from upstander_classifier.manifest import Manifest
from upstander_training.calibration.thresholds import threshold_for_rate
from upstander_training.data.rows import Corpora
from upstander_training.data.standard_sets import fetched_chat
from upstander_training.detectors import Detector
from upstander_training.recipes.settings import Recipe

FLAGS_PER_THOUSAND: float = Recipe.model_fields["flags_per_thousand"].default


def tune_on_fetched_chat(model: Path, corpora: Corpora) -> Manifest | None:
    """Save the threshold at which it flags as little chat as a trained model. None: no chat."""
    if not (chat := fetched_chat(corpora)):
        return None
    classifier = Classifier.load(model, multilingual=False)
    threshold = threshold_for_rate(Detector.of(classifier).scores(chat)[:, 0], FLAGS_PER_THOUSAND)
    manifest = classifier.manifest
    update = {
        "thresholds": manifest.thresholds.model_copy(update={"hate": threshold}),
        "provenance": manifest.provenance | {"threshold_by": "chat"},
    }
    tuned = manifest.model_copy(update=update)
    tuned.write(model)
    return tuned
