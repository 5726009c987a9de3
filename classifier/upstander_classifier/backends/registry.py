"""Open the back end that a manifest names. Each one's libraries are imported only if it is used."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import get_args

from tokenizers import Tokenizer

from upstander_classifier.backends.backend import Backend, Device
from upstander_classifier.backends.first_stage import ScreenedBackend
from upstander_classifier.errors import UpstanderError
from upstander_classifier.manifest import SCREEN_FILE, TOKENIZER_FILE, WEIGHTS_FILE, Manifest
from upstander_classifier.text.chunking import BaseChunker, Chunker

_EXTRA_WITH = {
    "gensim": "classical",
    "keras": "keras",
    "nltk": "keras",
    "sklearn": "classical",
    "skops": "classical",
    "tensorflow": "keras",
}


def load_backend(
    folder: Path, manifest: Manifest, threads: int | None, device: Device, first_stage: bool
) -> tuple[BaseChunker, Backend]:
    if device not in get_args(Device):
        raise UpstanderError(f"The device must be auto, cpu or cuda, not {device!r}.")
    if manifest.backend == "torch":
        return _load_torch(folder, manifest, threads, device)
    if device == "cuda" and manifest.backend not in ("encoder", "keras"):
        raise UpstanderError(
            f"CUDA is for PyTorch models, and this one's back end is {manifest.backend}. "
            "Set the device to auto, or name a folder from `upstander import-model`."
        )
    if manifest.backend == "onnx":
        return _load_onnx(folder, manifest, threads, first_stage)
    with _naming_the_extra(folder):
        family = import_module(f"upstander_classifier.backends.{manifest.backend}_backend")
        loaded: tuple[BaseChunker, Backend] = family.load(folder, threads, device)
    return loaded


def _load_onnx(
    folder: Path, manifest: Manifest, threads: int | None, first_stage: bool
) -> tuple[BaseChunker, Backend]:
    from upstander_classifier.backends.onnx_backend import OnnxBackend

    tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
    backend: Backend = OnnxBackend(folder / WEIGHTS_FILE, threads)
    if manifest.gates and first_stage:
        # One thread, since waking another takes longer than the work.
        screen = OnnxBackend(folder / SCREEN_FILE, threads=1)
        backend = ScreenedBackend(screen, backend, manifest.gates)
    return Chunker(tokenizer, manifest.max_tokens), backend


def _load_torch(
    folder: Path, manifest: Manifest, threads: int | None, device: Device
) -> tuple[BaseChunker, Backend]:
    with _naming_the_extra(folder):
        from upstander_classifier.backends.hugging_face.torch_backend import load
    return load(folder, manifest, threads, device)


@contextmanager
def _naming_the_extra(folder: Path) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        extra = _EXTRA_WITH.get((error.name or "").partition(".")[0], "torch")
        raise UpstanderError(
            f"The model in {folder} needs the '{extra}' extra ({error}). "
            f'In Upstander\'s source folder, run: pip install ".[{extra}]"'
        ) from error
