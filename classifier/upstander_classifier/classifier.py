"""Clean, chunk and score texts."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from typing import Any

from upstander_classifier.backends.backend import Backend, Device, LoadOptions
from upstander_classifier.backends.registry import load_backend
from upstander_classifier.errors import UpstanderError
from upstander_classifier.explaining import Explanation, explain, is_too_long_to_explain
from upstander_classifier.manifest import WORDS_FILE, Manifest, Output
from upstander_classifier.request import ScoreRequest, checked, requests_for
from upstander_classifier.text.cleaning import CLEANINGS
from upstander_classifier.text.spelling import Speller

BUNDLED_MODEL = Path(__file__).with_name("model")

# Enough text at once to fill batches of every length, while memory stays flat.
_BLOCK_CHARACTERS = 200_000
_BLOCK_TEXTS = 4096


@dataclass(frozen=True, slots=True)
class Score:
    hate: float
    offensive: float | None  # None if the model has no such output
    flagged: bool  # at the model's default threshold
    passage: str = field(default="", repr=False)  # the cleaned chunk that scored worst for hate


class Classifier:
    def __init__(
        self, manifest: Manifest, backend: Backend[Any], speller: Speller | None = None
    ) -> None:
        if manifest.cleaning not in CLEANINGS:
            raise UpstanderError(
                f"The model needs the cleaning {manifest.cleaning!r}, and this Upstander has only "
                f"{', '.join(CLEANINGS)}. Upgrade to load it."
            )
        self.manifest = manifest
        self._backend = backend
        self._cleaning = CLEANINGS[manifest.cleaning]
        self._speller = speller

    @classmethod
    def load(
        cls,
        folder: str | PathLike[str] | None = None,
        *,
        threads: int | None = None,
        device: Device = "auto",
        first_stage: bool = True,
    ) -> "Classifier":
        """Load a model folder, or the bundled model."""
        path = BUNDLED_MODEL if folder is None else Path(folder)
        manifest = Manifest.read(path)
        try:
            backend = load_backend(path, manifest, LoadOptions(threads, device, first_stage))
            speller = Speller.read(path / WORDS_FILE) if manifest.has_words else None
        except UpstanderError:
            raise
        except Exception as error:  # none of the libraries has a narrower base class
            raise UpstanderError(f"Cannot load the model in {path}: {error}") from error
        return cls(manifest, backend, speller)

    def score(
        self, texts: Iterable[str], contexts: Iterable[str | None] | None = None
    ) -> list[Score]:
        """Return one score for each text, in order. A text's worst chunk decides.

        `contexts` holds what each text replies to, or None. Some models do not read it.
        """
        return list(self.stream(texts, contexts))

    def stream(
        self, texts: Iterable[str], contexts: Iterable[str | None] | None = None
    ) -> Iterator[Score]:
        """The same as `score`, but reads and yields a block at a time."""
        return self.stream_requests(requests_for(texts, contexts))

    def stream_requests(self, requests: Iterable[ScoreRequest]) -> Iterator[Score]:
        block: list[ScoreRequest] = []
        size = 0
        for request in map(checked, requests):
            block.append(request)
            size += len(request.text) + len(request.context or "")
            if size >= _BLOCK_CHARACTERS or len(block) >= _BLOCK_TEXTS:
                yield from self._score_block(block)
                block, size = [], 0
        yield from self._score_block(block)

    def explain(
        self, text: str, output: Output = "hate", context: str | None = None
    ) -> Explanation:
        """Name the words that drove a score. It costs about one more scoring for each word."""

        def score(texts: list[str]) -> list[float]:
            return [getattr(s, output) or 0 for s in self.score(texts, [context] * len(texts))]

        chunks = self.score_chunks(text, context)
        if len(chunks) > 1 or is_too_long_to_explain(text):
            text = max(chunks, key=lambda c: getattr(c, output) or 0).passage if chunks else ""
        return explain(text, score)

    def score_chunks(self, text: str, context: str | None = None) -> list[Score]:
        """Return a score for each of a text's overlapping chunks, in order."""
        return next(self._score_cleaned(self._clean([checked(ScoreRequest(text, context))])))

    def _clean(self, requests: list[ScoreRequest]) -> list[ScoreRequest]:
        """A context that the model does not read, or that has no words, becomes None."""
        clean, speller = self._cleaning, self._speller
        contexts = {each.context for each in requests} if self.manifest.reads_context else set()
        cleaned: dict[str | None, str] = {each: clean(each, speller) for each in contexts if each}
        return [
            ScoreRequest(clean(text, speller), cleaned.get(context) or None)
            for text, context in requests
        ]

    def _score_block(self, requests: list[ScoreRequest]) -> list[Score]:
        cleaned = self._clean(requests)
        distinct = list(dict.fromkeys(cleaned))
        scores = dict(zip(distinct, map(self._worst, self._score_cleaned(distinct)), strict=True))
        return [scores[request] for request in cleaned]

    def _predict(self, inputs: list[Hashable]) -> list[list[float]]:
        """Return each input's calibrated probabilities."""
        # A long run of one emoji or phrase makes the same chunk again and again.
        distinct = list(dict.fromkeys(inputs))
        if not distinct:
            return []
        predicted = self._backend.predict(distinct)
        for output, calibration in self.manifest.calibration.items():
            if output in self.manifest.outputs:
                column = self.manifest.outputs.index(output)
                predicted[:, column] = calibration.apply(predicted[:, column])
        rows = dict(zip(distinct, predicted.tolist(), strict=True))
        return [rows[each] for each in inputs]

    def _score_cleaned(self, requests: list[ScoreRequest]) -> Iterator[list[Score]]:
        chunked = self._backend.split(requests)
        rows = iter(self._predict([chunk.input for chunks in chunked for chunk in chunks]))
        has_offensive = "offensive" in self.manifest.outputs
        threshold = self.manifest.thresholds.hate
        for (text, _), chunks in zip(requests, chunked, strict=True):
            # More chunks are more chances for one to score high by luck, so the odds are cut.
            cut = len(chunks) ** self.manifest.chunk_discount
            scores = []
            for chunk, row in zip(chunks, rows, strict=False):
                hate = row[0] if cut == 1 else row[0] / (row[0] + cut * (1 - row[0]))
                offensive = row[-1] if has_offensive else None
                scores.append(
                    Score(hate, offensive, hate >= threshold, text[chunk.start : chunk.end])
                )
            yield scores

    def _worst(self, chunks: list[Score]) -> Score:
        if len(chunks) == 1:
            return chunks[0]
        worst = max(chunks, key=lambda chunk: chunk.hate, default=Score(0.0, None, False))
        if "offensive" not in self.manifest.outputs:
            return worst
        return replace(worst, offensive=max((c.offensive or 0.0 for c in chunks), default=0.0))
