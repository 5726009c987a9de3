"""From a recipe and a dataset to a model folder, whatever the family."""

import hashlib
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path

import numpy as np
from rich.progress import Progress

from upstander_classifier import Classifier, UpstanderError
from upstander_classifier.manifest import MANIFEST_FILE, Manifest, Thresholds
from upstander_training.detectors import Detector
from upstander_training.toolkit import scoring
from upstander_training.toolkit.datasets import Dataset, sample
from upstander_training.toolkit.job import Job
from upstander_training.toolkit.recipes import EncoderRecipe, Recipe, VoteRecipe
from upstander_training.toolkit.seen import fingerprint, read_seen, write_seen


def train(recipe: Recipe, data: Dataset | None, out: Path, progress: Progress) -> Manifest:
    """Called again after an interruption, it goes on where it stopped. A vote needs no data."""
    fit: Callable[[Recipe, Job], None] = import_module(f"{__package__}.fit_{recipe.family}").fit
    with workplace(out, recipe, data) as work:
        folder = work / "model"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        rows, dev = (data.part("train"), data.part("dev")) if data else ([], [])
        drawn = sample(rows, recipe.hate_share, recipe.max_rows, recipe.seed) if rows else []
        fit(recipe, Job(drawn, dev, folder, work, progress))
        manifest = _describe(recipe, folder)
        manifest.write(folder)
        classifier = Classifier.load(folder)
        if data:
            progress.print("Choosing the threshold on development data")
            manifest = _with_threshold(classifier, recipe, data)
            seen = {fingerprint(row.text) for row in (*rows, *dev, *data.near_copies)}
            earlier = (read_seen(Path(name)) for name in getattr(recipe, "encoder", ()))
            write_seen(seen.union(*earlier), folder)
        manifest.write(folder)
        move_model(folder, out)
    return manifest


@contextmanager
def workplace(out: Path, *inputs: object) -> Iterator[Path]:
    """A folder that outlives an interruption. It is named after the work, to resume no other."""
    if (out / MANIFEST_FILE).exists():
        raise UpstanderError(f"{out} already holds a model. Name another folder with --out.")
    work = out / f"work-{hashlib.sha256(repr(inputs).encode(errors='replace')).hexdigest()[:12]}"
    # Only an interrupted move leaves other files beside the work.
    if not work.exists() and any(not path.match("work-*") for path in out.glob("*")):
        raise UpstanderError(f"{out} is not empty. Name a new folder with --out.")
    work.mkdir(parents=True, exist_ok=True)
    try:
        yield work
    except UpstanderError:
        if not any(path.is_file() for path in work.iterdir()):  # nothing to resume from
            shutil.rmtree(work)
            with suppress(OSError):
                out.rmdir()
        raise
    shutil.rmtree(work)


def move_model(folder: Path, out: Path) -> None:
    """The manifest goes last, so that a folder with a manifest is whole."""
    for path in sorted(folder.iterdir(), key=lambda path: path.name == MANIFEST_FILE):
        shutil.rmtree(out / path.name, ignore_errors=True)
        path.replace(out / path.name)


def _describe(recipe: Recipe, folder: Path) -> Manifest:
    digest = hashlib.sha256()
    for path in sorted(path for path in folder.rglob("*") if path.is_file()):
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    members = [Manifest.read(path.parent) for path in folder.rglob(MANIFEST_FILE)]
    has_offensive = any("offensive" in member.outputs for member in members) or (
        isinstance(recipe, EncoderRecipe) and recipe.head == "multi-task"
    )
    return Manifest(
        id=digest.hexdigest()[:12],
        backend=recipe.family,
        outputs=("hate", "offensive") if has_offensive else ("hate",),
        max_tokens=recipe.max_tokens,
        thresholds=Thresholds(hate=0.5, offensive=0.5 if has_offensive else None),
        provenance={"recipe": recipe.model_dump(mode="json", exclude={"data", "search"})},
    )


def _with_threshold(classifier: Classifier, recipe: Recipe, data: Dataset) -> Manifest:
    """Scores come from the saved folder, through the code that serves it."""
    manifest, dev, weight = classifier.manifest, data.part("dev"), data.harmless_weight
    truth, scores = (
        np.array([row.is_hate for row in dev]),
        Detector.of(classifier).scores(dev)[:, 0],
    )
    if not np.isfinite(scores).all():
        raise UpstanderError("Training diverged. Lower the learning_rate.")
    threshold = manifest.thresholds.hate
    if not (isinstance(recipe, VoteRecipe) and recipe.rule == "majority"):
        threshold = scoring.choose_threshold(truth, scores, recipe.choose_by, weight)
    found = scoring.measures(scoring.confusion(truth, scores >= threshold), weight)
    provenance = manifest.provenance | {
        "data": data.name,
        "folds": data.folds,
        "rows": {"train": len(data.part("train")), "dev": len(dev)},
        "development": {name: round(float(value), 2) for name, value in found.items()},
    }
    thresholds = manifest.thresholds.model_copy(update={"hate": threshold})
    return manifest.model_copy(update={"thresholds": thresholds, "provenance": provenance})
