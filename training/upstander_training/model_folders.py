"""Find model folders, and write a new one so that it is either whole or absent."""

import hashlib
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from upstander_classifier.classifier import BUNDLED_MODEL, Classifier
from upstander_classifier.errors import UpstanderError
from upstander_classifier.manifest import (
    FIRST_STAGE_FILE,
    MANIFEST_FILE,
    MULTILINGUAL_FOLDER,
    WEIGHTS_FILE,
    WORDS_FILE,
    Manifest,
)


def model_path(name: str | Path) -> Path:
    return BUNDLED_MODEL if str(name) == "bundled" and not Path(name).exists() else Path(name)


def is_model_folder(name: str | Path) -> bool:
    return (model_path(name) / MANIFEST_FILE).is_file()


def onnx_folder(name: str) -> Path | None:
    """The folder, if `name` is `bundled` or another ONNX model of ours."""
    is_onnx = is_model_folder(name) and Manifest.read(model_path(name)).backend == "onnx"
    return model_path(name) if is_onnx else None


def read_words(folder: Path) -> list[str]:
    """The speller's words, if the model has them."""
    path = folder / WORDS_FILE
    return path.read_text("utf-8").split() if path.exists() else []


def first_stage_alone(folder: Path, work: Path) -> Classifier:
    """Serve a model's first stage as if it were the whole model, from a copy under `work`."""
    alone = work / "first-stage"
    shutil.copytree(
        folder, alone, ignore=shutil.ignore_patterns(MULTILINGUAL_FOLDER), dirs_exist_ok=True
    )
    (alone / FIRST_STAGE_FILE).replace(alone / WEIGHTS_FILE)
    return Classifier.load(alone, first_stage=False)


@contextmanager
def run_folder(out: Path, *inputs: object) -> Iterator[Path]:
    """Holds a run's checkpoints. Its name is a hash of the inputs, so no other run resumes it."""
    if out.is_file():
        raise UpstanderError(f"{out} is a file. Name a new folder with --out.")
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
        # Leave no empty folders behind when there is nothing to resume from.
        if not any(path.is_file() or path.match("*.checkpoints") for path in work.iterdir()):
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


def content_id(folder: Path, manifest: Manifest) -> str:
    """It changes whenever the model's scores can."""
    reading = manifest.model_dump_json(exclude={"id", "provenance"})
    digest = hashlib.sha256(reading.encode())
    for path in sorted(folder.rglob("*")):
        if path.is_file() and path != folder / MANIFEST_FILE:
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:12]
