"""Gather model folders into a vote."""

import shutil
from pathlib import Path

from upstander_classifier.backends.designs import VoteDesign
from upstander_classifier.classifier import BUNDLED_MODEL
from upstander_classifier.errors import UpstanderError
from upstander_classifier.manifest import Manifest
from upstander_classifier.vote import MEMBERS_FOLDER
from upstander_training.model_folders import model_path
from upstander_training.recipes.settings import VoteRecipe
from upstander_training.trainers.job import Job


def fit(recipe: VoteRecipe, job: Job) -> Manifest:
    if len(recipe.members) < 2:
        raise UpstanderError("A vote needs two models or more. Name each folder with --member.")
    manifests = [Manifest.read(model_path(name)) for name in recipe.members]
    for number, name in enumerate(recipe.members, start=1):
        source = model_path(name).resolve()
        if job.folder.resolve().is_relative_to(source):
            raise UpstanderError(f"--out is inside the member {name}. Choose another folder.")
        label = "bundled" if source == BUNDLED_MODEL.resolve() else source.name
        if source != BUNDLED_MODEL.resolve():  # an installer may have linked its files
            _check_links(source)
        # Copied, so that the vote is whole wherever it is moved.
        copy = job.folder / MEMBERS_FOLDER / f"{number}-{label}"
        shutil.copytree(source, copy, ignore=shutil.ignore_patterns("work-*"))
    VoteDesign.write(recipe, job.folder)
    return job.manifest(
        "vote",
        has_offensive=any("offensive" in member.outputs for member in manifests),
        reads_context=any(member.reads_context for member in manifests),
    )


def _check_links(member: Path) -> None:
    """Copying follows links, which could put a private file into a vote that is then shared."""
    for path in member.rglob("*"):
        if path.is_symlink() and not (path.is_file() and path.resolve().is_relative_to(member)):
            raise UpstanderError(
                f"{path} is a link to {path.readlink()}. Replace it with a copy, or remove it."
            )
