"""Gather model folders into a vote."""

import shutil
from pathlib import Path

from upstander_classifier.classifier import BUNDLED_MODEL
from upstander_classifier.errors import UpstanderError
from upstander_classifier.families.designs import VoteDesign
from upstander_classifier.families.vote_backend import MEMBERS_FOLDER
from upstander_classifier.manifest import Manifest
from upstander_training.toolkit.job import Job
from upstander_training.toolkit.recipes import VoteRecipe


def model_path(name: str | Path) -> Path:
    return BUNDLED_MODEL if str(name) == "bundled" and not Path(name).exists() else Path(name)


def fit(recipe: VoteRecipe, job: Job) -> None:
    if len(recipe.members) < 2:
        raise UpstanderError("A vote needs two models or more. Name each folder with --member.")
    for number, name in enumerate(recipe.members, start=1):
        source = model_path(name).resolve()
        Manifest.read(source)
        if job.folder.resolve().is_relative_to(source):
            raise UpstanderError(f"--out is inside the member {name}. Choose another folder.")
        label = "bundled" if source == BUNDLED_MODEL.resolve() else source.name
        # Copied, so that the vote is whole wherever it is moved.
        shutil.copytree(source, job.folder / MEMBERS_FOLDER / f"{number}-{label}")
    VoteDesign.write(recipe, job.folder)
