"""The description that every model folder carries."""

import json
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, Field, ValidationError

from upstander_classifier.errors import UpstanderError, describe_invalid
from upstander_classifier.text.cleaning import DEFAULT_CLEANING

FORMAT_VERSION = 3
_OLDEST_FORMAT = 2  # it lacks only fields that have defaults
MANIFEST_FILE = "manifest.json"
TOKENIZER_FILE = "tokenizer.json"
WEIGHTS_FILE = "model.onnx"
FIRST_STAGE_FILE = "screen.onnx"
WORDS_FILE = "words.txt"
MULTILINGUAL_FOLDER = "multilingual"  # a second model folder, for other languages


class Thresholds(BaseModel, frozen=True):
    hate: float = Field(gt=0, le=1)
    offensive: float | None = Field(default=None, gt=0, le=1)


PresetName = Literal["strict", "balanced", "relaxed"]
Output = Literal["hate", "offensive"]
Family = Literal["keras", "sklearn", "fasttext", "encoder", "vote"]
BackendName = Literal["onnx", "torch", Family]


class Preset(BaseModel, frozen=True):
    """A hate threshold, and what it did on development data. Strict flags the most."""

    threshold: float = Field(gt=0, le=1)
    flags_per_thousand: float
    recall: float = Field(ge=0, le=1)


class Floors(BaseModel, frozen=True):
    """The lowest thresholds allowed. Below them, scores may be a first stage's estimates."""

    hate: float = Field(default=0, ge=0, lt=1)
    offensive: float = Field(default=0, ge=0, lt=1)


class Calibration(BaseModel, frozen=True, allow_inf_nan=False):
    """Platt scaling: a straight line through a score's log-odds."""

    slope: float = Field(default=1, gt=0)
    shift: float = 0

    def apply(self, scores: NDArray[np.float64]) -> NDArray[np.float64]:
        scores = scores.clip(1e-15, 1 - 1e-15)
        logits = self.slope * np.log(scores / (1 - scores)) + self.shift
        return np.asarray(np.exp(-np.logaddexp(0, -logits)))


class Ceilings(BaseModel, frozen=True):
    hate: float = Field(default=1, ge=0, le=1)
    offensive: float = Field(default=1, ge=0, le=1)


class EarlyExit(BaseModel, frozen=True):
    """A chunk goes on past the exit only if a score there lies between its two bounds."""

    calibration: tuple[Calibration, ...]  # of the exit's logits, one for each output
    below: Floors = Floors()
    above: Ceilings = Ceilings()  # above the one for hate, a chunk stops whatever its offence
    hate_scale: tuple[tuple[float, float], ...] = ()  # for those: a score here, and the one given


class Labels(BaseModel, frozen=True):
    """Which of a Hugging Face model's labels make up each score."""

    hate: tuple[str, ...] = Field(min_length=1)
    offensive: tuple[str, ...] = ()
    # Softmax labels exclude each other, so they are added. Of sigmoid labels the highest counts.
    activation: Literal["softmax", "sigmoid"]


class Manifest(BaseModel, frozen=True):
    format_version: int = FORMAT_VERSION
    id: str
    backend: BackendName = "onnx"
    outputs: tuple[Literal["hate"]] | tuple[Literal["hate"], Literal["offensive"]]
    max_tokens: int = Field(ge=8)
    cleaning: str = DEFAULT_CLEANING  # a name in text/cleaning.py
    languages: tuple[str, ...] = Field(default=("en",), min_length=1)  # understood; ISO 639
    reads_context: bool = False  # whether the text that is replied to can change a score
    calibration: dict[Output, Calibration] = {}  # applied to what the back end gives each chunk
    thresholds: Thresholds
    presets: dict[PresetName, Preset] = {}
    floors: Floors = Floors()
    gates: Floors | None = None  # a chunk that the first stage scores below both goes no further
    reply_gate: float | None = Field(default=None, ge=0, lt=1)  # for a chunk with its context
    early_exit: EarlyExit | None = None
    chunk_discount: float = Field(default=0, ge=0, le=1)  # divides the odds by chunks ** this
    sentence_pairs: bool = False  # whether an ONNX model reads a long text two sentences at a time
    weighs_tokens: bool = False  # whether deciding words take one pass, and not one for each word
    has_words: bool = False  # a word list, with which disguised spellings are read
    labels: Labels | None = None  # for the torch back end
    provenance: dict[str, Any] = {}

    @classmethod
    def read(cls, folder: Path) -> "Manifest":
        path = folder / MANIFEST_FILE
        if not path.is_file():
            raise UpstanderError(f"{folder} is not a model folder: it has no {MANIFEST_FILE}.")
        try:
            fields = json.loads(path.read_bytes())
            if fields["format_version"] > FORMAT_VERSION:
                raise UpstanderError(f"{folder} was made by a newer Upstander. Upgrade to load it.")
            if fields["format_version"] < _OLDEST_FORMAT:
                raise UpstanderError(
                    f"{folder} has model format {fields['format_version']}, which this Upstander "
                    "does not read. Commit a8df632 reads it, and can train its replacement."
                )
            return cls.model_validate(fields)
        except ValidationError as error:
            raise UpstanderError(f"{path} is not valid: {describe_invalid(error)}") from error
        except (ValueError, KeyError, TypeError) as error:
            raise UpstanderError(f"{path} is not a manifest: {error!r}") from error

    def without_shortcuts(self) -> "Manifest":
        return self.model_copy(update={"gates": None, "early_exit": None})

    def write(self, folder: Path) -> None:
        current = self.model_copy(update={"format_version": FORMAT_VERSION})
        (folder / MANIFEST_FILE).write_text(current.model_dump_json(indent=2) + "\n", "utf-8")
