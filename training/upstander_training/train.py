"""From a recipe and corpora to a model folder. Each stage keeps its result, so a run can resume."""

import hashlib
import shutil
from pathlib import Path

import numpy as np
import torch
from rich.progress import Progress

from upstander_classifier import UpstanderError
from upstander_classifier.manifest import MANIFEST_FILE, Manifest
from upstander_training import teaching
from upstander_training.finetune import finetune
from upstander_training.lessons import Table
from upstander_training.model_folder import write_model_folder
from upstander_training.network import Network
from upstander_training.prepare import Material, prepare
from upstander_training.recipe import Recipe, Schedule, Teachers
from upstander_training.rows import Corpora
from upstander_training.screen import Screen
from upstander_training.training_set import held_out_texts, refuse_leaks


def train(recipe: Recipe, corpora: Corpora, out: Path, progress: Progress) -> Manifest:
    """Train into `out`. Called again after an interruption, it goes on where it stopped."""
    if (out / MANIFEST_FILE).exists():
        raise UpstanderError(f"{out} already holds a model. Name another folder with --out.")
    if recipe.teachers and not torch.cuda.is_available():
        progress.print("Without a GPU, teachers can take days. The recipe 'quick' has none.")
    work = work_folder(recipe, corpora, out)
    work.mkdir(parents=True, exist_ok=True)
    material = _material(recipe, corpora, work / "material.json", progress)
    teachers = recipe.teachers
    answers = _answers(recipe, teachers, material, work, progress) if teachers else None

    def fit(network: Network | Screen, schedule: Schedule, name: str) -> None:
        if answers is None:
            lessons = teaching.from_labels(recipe, material, recipe.encoder, schedule, recipe.seed)
        else:
            lessons = teaching.from_teachers(recipe, material, answers, schedule)
        temperature = 1 if answers is None else teaching.TEMPERATURE
        finetune(network, lessons, schedule.learning_rate, work / name, progress, temperature)

    torch.manual_seed(recipe.seed)
    network, screen = Network(recipe.encoder, len(recipe.heads), recipe.dropout), None
    if recipe.first_stage:
        screen = Screen(network.word_embeddings(), len(recipe.heads))
        fit(screen, recipe.first_stage, "screen.pt")
    fit(network, recipe, "model.pt")
    manifest = write_model_folder(network, screen, recipe, material, corpora, out, progress)
    shutil.rmtree(work)
    return manifest


def work_folder(recipe: Recipe, corpora: Corpora, out: Path) -> Path:
    """Named after the work, so that a changed recipe or corpus never resumes the wrong run."""
    digest = hashlib.sha256(repr((recipe, corpora)).encode(errors="replace"))
    return out / f"work-{digest.hexdigest()[:12]}"


def _material(recipe: Recipe, corpora: Corpora, path: Path, progress: Progress) -> Material:
    held_out = held_out_texts(corpora)
    if not path.exists():
        progress.print("Gathering the training texts")
        prepare(recipe, corpora, held_out).save(path)
    material = Material.read(path)
    if not any(material.rows.values()):
        raise UpstanderError("The recipe's corpora have no training rows: they are for testing.")
    progress.print("Checking that no held-out text is among them")
    refuse_leaks(material.rows, held_out)
    return material


def _answers(
    recipe: Recipe, teachers: Teachers, material: Material, work: Path, progress: Progress
) -> Table:
    paths = [work / f"answers-{number}.npy" for number in range(teachers.count)]
    for number, path in enumerate(paths):
        if not path.exists():
            teacher = teaching.train_teacher(recipe, teachers, material, number, work, progress)
            texts = teaching.all_texts(material)
            partial = work / "partial.npy"
            np.save(
                partial, teaching.ask(teacher, recipe, teachers.encoder, material, texts, progress)
            )
            partial.replace(path)
    mean: Table = np.mean([np.load(path) for path in paths], axis=0, dtype=np.float32)
    return mean
