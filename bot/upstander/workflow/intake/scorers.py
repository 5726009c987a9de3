"""The scorer that the settings ask for."""

from upstander.settings import Settings, reveal
from upstander_classifier import Classifier
from upstander_classifier.classifier import BUNDLED_MODEL
from upstander_classifier.cores import usable_cores
from upstander_classifier.manifest import Manifest
from upstander_classifier.scoring.batcher import Batcher
from upstander_classifier.scoring.remote import RemoteScorer
from upstander_classifier.scoring.scorer import Scorer
from upstander_classifier.text.language import start_loading_identifier

_MOST_WORKERS = 4  # with more, the event loop is the limit


def scorer_for(settings: Settings, warm_up: bool = False) -> Scorer:
    if warm_up:  # it takes a core for a second, which is free while the bot connects
        start_loading_identifier()
    if settings.classifier_url:
        return RemoteScorer(settings.classifier_url, reveal(settings.api_key))
    threads, workers = settings.threads, 1
    if Manifest.read(settings.model or BUNDLED_MODEL).backend == "onnx":
        # Whole batches side by side, so that one's cleaning overlaps another's inference.
        threads, workers = 1, threads or min(usable_cores(), _MOST_WORKERS)
    classifier = Classifier.load(settings.model, threads=threads, device=settings.device)
    if warm_up:
        classifier.warm_up()
    return Batcher(classifier, workers=workers)
