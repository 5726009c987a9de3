"""The one way from a recipe to a model folder: fit, calibrate, choose thresholds, describe."""

import shutil
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
from rich.progress import Progress

from upstander_classifier import Classifier
from upstander_classifier.manifest import MULTILINGUAL_FOLDER, Floors, Manifest
from upstander_classifier.text.routing import Route, Router
from upstander_training import metrics
from upstander_training.augment.generate import generated, own_rows
from upstander_training.calibration.early_exit import with_early_exit
from upstander_training.calibration.gates import choose_gates, choose_reply_gate
from upstander_training.calibration.scaling import fit_calibrations
from upstander_training.calibration.stages import Stages
from upstander_training.calibration.thresholds import choose_thresholds
from upstander_training.data import seen
from upstander_training.data.overlap import HeldOut
from upstander_training.data.rows import Row
from upstander_training.data.training_data import TrainingData
from upstander_training.detectors import Detector
from upstander_training.model_folders import (
    content_id,
    is_model_folder,
    model_path,
    move_model,
    read_words,
    run_folder,
)
from upstander_training.recipes.settings import (
    QUOTING,
    WRITTEN,
    Recipe,
    ReplayRecipe,
    TuningRecipe,
    VoteRecipe,
)
from upstander_training.trainers.job import Job, refuse_divergence

STARTING_MODEL = "starting model"  # in the provenance, for thresholds that were kept


def train(recipe: Recipe, data: TrainingData | None, out: Path, progress: Progress) -> Manifest:
    """Called again after an interruption, it goes on where it stopped. A vote needs no data."""
    trainer = import_module(f"upstander_training.trainers.{recipe.family}")
    with run_folder(out, recipe, data) as work:
        folder = work / "model"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        data = data or TrainingData({}, [], [], [], HeldOut([]))
        job = Job(recipe, _with_own_rows(recipe, data, work), folder, work, progress)
        manifest: Manifest = trainer.fit(recipe, job)
        manifest.provenance["recipe"] = recipe.model_dump(mode="json", exclude={"data", "search"})
        if isinstance(recipe, ReplayRecipe):
            manifest = _with_starting_scale(manifest, job)
        elif data.dev:
            progress.print("Calibrating, and choosing the threshold")
            finish = _finished_in_stages if manifest.backend == "onnx" else _finished
            manifest = finish(manifest, job)
        manifest = manifest.model_copy(update={"id": content_id(folder, manifest)})
        _record_training_rows(manifest, job)
        if isinstance(recipe, ReplayRecipe | TuningRecipe):
            _keep_second_model(model_path(recipe.encoder), job)
        manifest.write(folder)
        move_model(folder, out)
    return manifest


def _with_own_rows(recipe: Recipe, data: TrainingData, work: Path) -> TrainingData:
    def rows(name: str) -> list[Row]:
        part = partial(own_rows, name, data.train, recipe.seed)
        return generated(work / f"{name}.json", data.held_out, lambda: [part])

    own = {name: rows(name) for name in (WRITTEN, QUOTING) if name in recipe.corpora}
    return replace(data, train=data.train | own)


def _keep_second_model(start: Path, job: Job) -> None:
    if not (start / MULTILINGUAL_FOLDER).is_dir():
        return
    shutil.copytree(start / MULTILINGUAL_FOLDER, job.folder / MULTILINGUAL_FOLDER)
    router = Router(read_words(start))
    rows = job.data.dataset.part("train") if job.data.dataset else []
    if foreign := sum(router.route(row.text) is Route.FOREIGN for row in rows):
        job.progress.print(
            f"{foreign:,} of your {len(rows):,} training rows are not in English. Such text goes "
            "to the multilingual model, which was copied unchanged: see docs/languages.md."
        )


def _served(manifest: Manifest, folder: Path) -> Detector:
    """Scores come from the saved files, through the code that serves them."""
    manifest.write(folder)
    return Detector.of(Classifier.load(folder))


def _counts_votes(recipe: Recipe) -> bool:
    """Then a score of a half means a majority, and must stay the threshold."""
    return isinstance(recipe, VoteRecipe) and recipe.rule == "majority"


def _finished(manifest: Manifest, job: Job) -> Manifest:
    if not _counts_votes(job.recipe):
        raw = _served(manifest, job.folder)
        refuse_divergence(raw.scores(job.data.dev))
        by_output = dict(zip(manifest.outputs, fit_calibrations(raw, job.data), strict=False))
        manifest = manifest.model_copy(update={"calibration": by_output})
    return _with_thresholds(manifest, _served(manifest, job.folder), job)[0]


def _finished_in_stages(manifest: Manifest, job: Job) -> Manifest:
    """For an ONNX model, which may have a first stage and an early exit."""
    data, stages = job.data, Stages(job.folder, manifest)
    manifest = manifest.model_copy(update={"weighs_tokens": stages.network.weighs_tokens})
    raw = stages.full(manifest)
    refuse_divergence(raw.scores(data.dev))
    # In the files themselves, since a first stage needs a calibration of its own.
    stages.network.calibrate(fit_calibrations(raw, data))
    full = stages.full(manifest)
    chosen, floors = _with_thresholds(manifest, full, job)
    with_floors = chosen.model_copy(update={"floors": floors})
    if stages.first_network:
        stages.first_network.calibrate(fit_calibrations(stages.first_stage(manifest), data))
        rough = stages.first_stage(manifest)
        gates = {
            "gates": choose_gates(rough, full, data, with_floors),
            "reply_gate": choose_reply_gate(rough, full, data, floors.hate),
        }
        with_floors = with_floors.model_copy(update=gates)
    if stages.network.has_exit:
        job.progress.print("Choosing the bounds of the early exit")
        with_floors = with_early_exit(with_floors, stages, data)
    return with_floors if with_floors.gates or with_floors.early_exit else chosen


def _aim(job: Job) -> tuple[float | metrics.Measure | None, str]:
    """What `choose_thresholds` aims for, and its name."""
    if _counts_votes(job.recipe):
        return None, "majority"
    if job.data.chat and not job.recipe.choose_by:
        return job.recipe.flags_per_thousand, "chat"
    return job.recipe.measure, job.recipe.measure


def _development(
    detector: Detector, threshold: float, chosen_by: str, data: TrainingData
) -> dict[str, Any]:
    truth = np.array([row.is_hate for row in data.dev])
    flags = detector.scores(data.dev)[:, 0] >= threshold
    figures = metrics.measures(metrics.confusion(truth, flags), data.harmless_weight)
    return {
        "threshold_by": chosen_by,
        "false_alarms_on": "chat" if data.chat else "development rows",
        "development": {name: round(float(value), 2) for name, value in figures.items()},
    }


def _with_thresholds(manifest: Manifest, detector: Detector, job: Job) -> tuple[Manifest, Floors]:
    """Also gives the floors, which only a model with a shortcut needs."""
    aim, chosen_by = _aim(job)
    thresholds, presets, floors = choose_thresholds(detector, job.data, aim)
    provenance = manifest.provenance | _development(detector, thresholds.hate, chosen_by, job.data)
    update = {"thresholds": thresholds, "presets": presets, "provenance": provenance}
    return manifest.model_copy(update=update), floors


def _with_starting_scale(manifest: Manifest, job: Job) -> Manifest:
    """Keep what the starting model chose on far more rows, unless chat or `choose_by` decides."""
    data, detector = job.data, _served(manifest, job.folder)
    refuse_divergence(detector.scores(data.dev))
    if not (data.chat or job.recipe.choose_by):
        kept = _development(detector, manifest.thresholds.hate, STARTING_MODEL, data)
        provenance = manifest.provenance | kept | {"false_alarms_on": STARTING_MODEL}
        return manifest.model_copy(update={"provenance": provenance})
    job.progress.print("Choosing the threshold")
    aim, chosen_by = _aim(job)
    chosen, presets, _ = choose_thresholds(detector, data, aim)

    def up_to_strict(levels: Floors) -> Floors:
        return levels.model_copy(update={"hate": min(levels.hate, presets["strict"].threshold)})

    bounds = manifest.early_exit
    update = {
        "early_exit": bounds and bounds.model_copy(update={"below": up_to_strict(bounds.below)}),
        "thresholds": manifest.thresholds.model_copy(update={"hate": chosen.hate}),
        "presets": presets,
        "floors": up_to_strict(manifest.floors),
        "gates": manifest.gates and up_to_strict(manifest.gates),
        "reply_gate": manifest.reply_gate and min(manifest.reply_gate, presets["strict"].threshold),
        "provenance": manifest.provenance | _development(detector, chosen.hate, chosen_by, data),
    }
    changed = manifest.model_copy(update=update)
    # Lower bounds replace estimates with full scores, which the threshold must be chosen on.
    is_settled = (changed.gates, changed.early_exit) == (manifest.gates, manifest.early_exit)
    return changed if is_settled else _with_starting_scale(changed, job)


def _record_training_rows(manifest: Manifest, job: Job) -> None:
    """Note what this model and those that it built on have seen, so that no test uses it."""
    dataset, fingerprints, corpora = job.data.dataset, set[int](), dict[str, int]()
    for start in filter(is_model_folder, job.recipe.starting_models()):
        fingerprints |= seen.read_seen(model_path(start))
        corpora |= seen.trained_corpora(model_path(start))
    corpora |= {name: len(job.data.train[name]) for name in job.data.corpora}
    manifest.provenance[seen.CORPORA_KEY] = corpora
    if dataset:
        rows = {"train": len(dataset.part("train")), "dev": len(job.data.dev)}
        manifest.provenance.update(data=dataset.name, folds=dataset.folds, rows=rows)
        used = (*dataset.part("train"), *job.data.dev, *dataset.near_copies)
        fingerprints |= {seen.fingerprint(row.text) for row in used}
    if fingerprints:
        seen.write_seen(fingerprints, job.folder)
