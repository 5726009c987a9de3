"""Open the back end that a manifest names. Each one's libraries are imported only if it is used."""

from importlib import import_module
from pathlib import Path
from typing import Any, get_args

from upstander_classifier.backends.backend import Backend, Device, LoadOptions
from upstander_classifier.errors import UpstanderError
from upstander_classifier.manifest import BackendName, Manifest

# Each module has `load(folder, manifest, options)`, which returns a Backend.
_MODULES: dict[BackendName, str] = {
    "onnx": "backends.onnx_backend",
    "torch": "backends.hugging_face.torch_backend",
    "encoder": "backends.encoder_backend",
    "keras": "backends.keras_backend",
    "sklearn": "backends.sklearn_backend",
    "fasttext": "backends.fasttext_backend",
    "vote": "vote",
}
_RUNS_ON_CUDA = ("torch", "encoder", "keras")
_EXTRA_WITH = {
    "gensim": "classical",
    "keras": "keras",
    "nltk": "keras",
    "onnx": "classical",
    "scipy": "classical",
    "sklearn": "classical",
    "skops": "classical",
    "tensorflow": "keras",
}


def load_backend(folder: Path, manifest: Manifest, options: LoadOptions) -> Backend[Any]:
    if options.device not in get_args(Device):
        raise UpstanderError(f"The device must be auto, cpu or cuda, not {options.device!r}.")
    if options.device == "cuda" and manifest.backend not in _RUNS_ON_CUDA:
        raise UpstanderError(
            f"CUDA is for PyTorch models, and this one's back end is {manifest.backend}. "
            "Set the device to auto, or name a folder from `upstander import-model`."
        )
    try:
        module = import_module(f"upstander_classifier.{_MODULES[manifest.backend]}")
        backend: Backend[Any] = module.load(folder, manifest, options)
    except ModuleNotFoundError as error:
        extra = _EXTRA_WITH.get((error.name or "").partition(".")[0], "torch")
        raise UpstanderError(
            f"The model in {folder} needs the '{extra}' extra ({error}). "
            f'In Upstander\'s source folder, run: pip install ".[{extra}]"'
        ) from error
    return backend
