"""Score several models on the same held-out rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from rich.progress import Progress

from upstander_classifier import Classifier, UpstanderError
from upstander_classifier.manifest import Manifest
from upstander_training import metrics
from upstander_training.data.datasets import Dataset, in_fold, join_and_split, without_duplicates
from upstander_training.data.rows import Corpora, Row
from upstander_training.data.seen import trained_corpora, unseen_rows, with_members
from upstander_training.detectors import Detector
from upstander_training.model_folders import model_path

_BLOCK_ROWS = 256


@dataclass(frozen=True)
class Model:
    folder: Path
    manifest: Manifest
    detector: Detector

    @property
    def name(self) -> str:
        return self.detector.name

    @property
    def trained_on(self) -> str:
        return str(self.manifest.provenance.get("data", "other data"))


@dataclass(frozen=True)
class Result:
    model: Model
    scores: metrics.Scores
    flags: metrics.Flags
    figures: dict[str, metrics.Estimate]


@dataclass(frozen=True)
class Comparison:
    dataset: Dataset  # only the rows that were scored
    truth: metrics.Flags
    results: list[Result]


def load_models(folders: Sequence[Path]) -> list[Model]:
    """Each is called by its folder's name, or by its path where two names are the same."""
    names = [folder.resolve().name for folder in folders]
    models = []
    for folder, name in zip(folders, names, strict=True):
        classifier = Classifier.load(model_path(folder))
        detector = Detector.of(classifier, name if names.count(name) == 1 else str(folder))
        models.append(Model(model_path(folder), classifier.manifest, detector))
    return models


def compare(
    models: Sequence[Model],
    dataset: Dataset,
    dev: bool,
    fold: int | None,
    corpora: Corpora,
    progress: Progress,
) -> Comparison:
    if dev:
        split = join_and_split([dataset], fold)
        for model in models:
            _check_fold(model, dataset.name, split.folds[dataset.name])
        rows, notes = split.part("dev"), ["This is development data."]
    else:
        rows, notes = _unseen_test_rows(models, dataset, fold, corpora)
    if dataset.harmless_weight != 1:
        notes.append(f"Rows that are not hate count {dataset.harmless_weight:g} times.")
    truth, results = np.array([row.is_hate for row in rows]), []
    if truth.all() or not truth.any():
        notes.append("The rows have only one label, so only accuracy means anything.")
    for model in models:
        blocks = progress.track(range(0, len(rows), _BLOCK_ROWS), description="Scoring")
        scores = np.vstack([model.detector.scores(rows[at : at + _BLOCK_ROWS]) for at in blocks])
        flags = scores[:, 0] >= model.manifest.thresholds.hate
        figures = metrics.estimates(truth, flags, dataset.harmless_weight)
        results.append(Result(model, scores[:, 0], flags, figures))
    scored = Dataset(dataset.name, rows, dataset.harmless_weight, notes=dataset.notes + notes)
    return Comparison(scored, truth, results)


def _check_fold(model: Model, data: str, fold: int | None) -> None:
    """Another fold's development rows are this model's training or test rows."""
    for folder in with_members(model.folder):
        usual = None if data in trained_corpora(folder) else fold
        own = Manifest.read(folder).provenance.get("folds", {}).get(data, usual)
        if own != fold:
            how = f"with --fold {own}" if own else "without --fold"
            raise UpstanderError(
                f"{folder} was trained {how}, so these rows of {data} are not its development "
                "data. Use --dev with the fold that it was trained with."
            )


def _unseen_test_rows(
    models: Sequence[Model], dataset: Dataset, fold: int | None, corpora: Corpora
) -> tuple[list[Row], list[str]]:
    """All of a user's file can test a model, but for the rows that it was trained on."""
    rows = without_duplicates(in_fold(dataset.rows, fold) if fold else dataset.rows)
    if fold or dataset.entry:
        rows = [row for row in rows if row.split == "test"]
    unseen = unseen_rows(rows, [model.folder for model in models], corpora)
    if not unseen:
        raise UpstanderError(
            f"{dataset.name} has no test rows that are new to every model. "
            "Name other data, or compare only models that were trained on the same fold."
        )
    note = (
        f"Rows left out because a model was trained or chosen on them: {len(rows) - len(unseen):,}."
    )
    return unseen, [note] if len(unseen) < len(rows) else []
