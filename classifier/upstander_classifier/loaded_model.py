"""One model's cleaning and back end: cleaned text goes in, and each chunk's score comes out."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from upstander_classifier.backends.backend import Backend, LoadOptions
from upstander_classifier.backends.registry import load_backend
from upstander_classifier.errors import UpstanderError
from upstander_classifier.manifest import WORDS_FILE, Manifest
from upstander_classifier.memory import return_free_memory
from upstander_classifier.request import ScoreRequest
from upstander_classifier.text.cleaning import CLEANINGS, Cleaning
from upstander_classifier.text.spelling import Speller


class ChunkScore(NamedTuple):
    hate: float
    offensive: float  # 0 if the model has no such output
    passage: str


def cleaning_of(manifest: Manifest) -> Cleaning:
    if manifest.cleaning not in CLEANINGS:
        raise UpstanderError(
            f"The model needs the cleaning {manifest.cleaning!r}, and this Upstander has only "
            f"{', '.join(CLEANINGS)}. Upgrade to load it."
        )
    return CLEANINGS[manifest.cleaning]


def load_parts(
    folder: Path, manifest: Manifest, options: LoadOptions
) -> tuple[Backend[Any], Speller | None]:
    try:
        backend = load_backend(folder, manifest, options)
        if not manifest.has_words:
            return backend, None
        return backend, cleaning_of(manifest).speller.read(folder / WORDS_FILE)
    except UpstanderError:
        raise
    except Exception as error:  # none of the libraries has a narrower base class
        raise UpstanderError(f"Cannot load the model in {folder}: {error}") from error
    finally:
        return_free_memory()


class LoadedModel:
    def __init__(
        self,
        manifest: Manifest,
        backend: Backend[Any],
        speller: Speller | None,
        rescale: Callable[[ChunkScore], ChunkScore] | None = None,
    ) -> None:
        self.manifest = manifest
        self.backend = backend
        self._cleaning = cleaning_of(manifest)
        self._speller = speller
        self._rescale = rescale

    def clean(self, text: str) -> str:
        return self._cleaning.clean(text, self._speller)

    def readings(self, text: str) -> list[str]:
        return self._cleaning.readings(text, self._speller)

    def score(self, cleaned: Sequence[ScoreRequest]) -> Iterator[list[ChunkScore]]:
        chunked = self.backend.split(cleaned)
        rows = iter(self._predict([chunk.input for chunks in chunked for chunk in chunks]))
        has_offensive = "offensive" in self.manifest.outputs
        for (text, _), chunks in zip(cleaned, chunked, strict=True):
            # More chunks are more chances for one to score high by luck, so the odds are cut.
            cut = len(chunks) ** self.manifest.chunk_discount
            scores = []
            for chunk, row in zip(chunks, rows, strict=False):
                hate = row[0] if cut == 1 else row[0] / (row[0] + cut * (1 - row[0]))
                offensive = row[-1] if has_offensive else 0.0
                scores.append(ChunkScore(hate, offensive, text[chunk.start : chunk.end]))
            yield list(map(self._rescale, scores)) if self._rescale else scores

    def _predict(self, inputs: list[Hashable]) -> list[list[float]]:
        """Return each input's calibrated probabilities."""
        # A long run of one emoji or phrase makes the same chunk again and again.
        distinct = list(dict.fromkeys(inputs))
        if not distinct:
            return []
        predicted = self.backend.predict(distinct)
        for output, calibration in self.manifest.calibration.items():
            if output in self.manifest.outputs:
                column = self.manifest.outputs.index(output)
                predicted[:, column] = calibration.apply(predicted[:, column])
        rows = dict(zip(distinct, predicted.tolist(), strict=True))
        return [rows[each] for each in inputs]
