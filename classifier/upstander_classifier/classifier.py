"""Clean, chunk and score texts."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import Any

from upstander_classifier.backends.backend import Backend, Device, LoadOptions
from upstander_classifier.backends.registry import load_backend
from upstander_classifier.errors import UpstanderError
from upstander_classifier.explaining import (
    Explanation,
    explain_by_leaving_out,
    explain_by_tokens,
    is_too_long_to_explain,
)
from upstander_classifier.manifest import WORDS_FILE, Manifest, Output
from upstander_classifier.request import ScoreRequest, checked, requests_for
from upstander_classifier.text.cleaning import CLEANINGS, Cleaning, clean
from upstander_classifier.text.language import ENGLISH, Language, language_of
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
    # The hate score without the context, if the context raised it.
    hate_alone: float | None = field(default=None, repr=False)
    text: str = field(default="", repr=False, compare=False)  # as it was given
    model_languages: tuple[str, ...] = field(default=(ENGLISH,), repr=False, compare=False)

    @property
    def language(self) -> Language:
        """Guessed each time that it is asked for, so that scoring costs no more."""
        return language_of(self.text, self.model_languages)


def _cleaning(manifest: Manifest) -> Cleaning:
    if manifest.cleaning not in CLEANINGS:
        raise UpstanderError(
            f"The model needs the cleaning {manifest.cleaning!r}, and this Upstander has only "
            f"{', '.join(CLEANINGS)}. Upgrade to load it."
        )
    return CLEANINGS[manifest.cleaning]


class Classifier:
    def __init__(
        self, manifest: Manifest, backend: Backend[Any], speller: Speller | None = None
    ) -> None:
        self.manifest = manifest
        self._backend = backend
        self._cleaning = _cleaning(manifest)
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
            speller = (
                _cleaning(manifest).speller.read(path / WORDS_FILE) if manifest.has_words else None
            )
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
        """Name the words that drove a score.

        A model that weighs its tokens needs one more pass. Any other scores the text once a word.
        """
        context = checked(ScoreRequest(text, context if output == "hate" else None)).context
        readings = self._cleaning.readings(text, self._speller)
        options = [
            (chunk, len(chunks))
            for chunks in self._score_cleaned(self._with_context(readings, context))
            for chunk in chunks
        ]
        if not options:
            return Explanation("" if is_too_long_to_explain(text) else text, ())
        worst, count = max(options, key=lambda option: getattr(option[0], output) or 0)
        if count > 1 or is_too_long_to_explain(text):
            text = worst.passage
        [request] = self._with_context([worst.passage], context)[-1:]
        if tokens := self._backend.weigh_tokens(request):
            weights = tokens.weights[:, -1 if output == "offensive" else 0].tolist()
            weighed = list(zip(tokens.spans, weights, strict=True))
            return explain_by_tokens(text, worst.passage, weighed, self._clean)

        def score(texts: list[str]) -> list[float]:
            return [getattr(s, output) or 0 for s in self.score(texts, [context] * len(texts))]

        return explain_by_leaving_out(text, score)

    def score_chunks(self, text: str, context: str | None = None) -> list[Score]:
        """Return a score for each of a text's overlapping chunks, in order."""
        request = checked(ScoreRequest(text, context))
        [whole] = self._score_block([request])
        readings = self._cleaning.readings(text, self._speller)
        in_reply = request.context if whole.hate_alone is not None else None
        options = self._score_cleaned(self._with_context(readings, in_reply))
        chunks = max(options, key=lambda chunks: self._worst(chunks).hate)
        return [whole] if len(chunks) == 1 else chunks

    def _clean(self, text: str) -> str:
        return clean(text, self._speller)

    def _with_context(self, readings: list[str], context: str | None) -> list[ScoreRequest]:
        """Each cleaned reading alone, and then with a context that the model reads."""
        alone = list(map(ScoreRequest, readings))
        if context and self.manifest.reads_context and (cleaned := self._clean(context)):
            return alone + [ScoreRequest(text, cleaned) for text in readings]
        return alone

    def _score_block(self, requests: list[ScoreRequest]) -> list[Score]:
        """A context can only raise a score, or replying would be a way to hide hate."""
        read, speller = self._cleaning.readings, self._speller
        options = [self._with_context(read(text, speller), context) for text, context in requests]
        distinct = list(dict.fromkeys(chain.from_iterable(options)))
        known = dict(zip(distinct, map(self._worst, self._score_cleaned(distinct)), strict=True))
        scores, raised = [], {}
        for at, each in enumerate(options):
            if len(each) == 1:
                scores.append(known[each[0]])
                continue
            alone = self._worst([known[option] for option in each if not option.context])
            worst = self._worst([known[option] for option in each])
            scores.append(alone)
            if worst.hate > max(alone.hate, self.manifest.floors.hate):
                raised[at] = replace(worst, offensive=alone.offensive, hate_alone=alone.hate)
        if raised:
            # Whoever answers hate is judged by their own words, so that objecting is safe.
            parents = self._score_block([ScoreRequest(requests[at].context or "") for at in raised])
            for (at, score), parent in zip(raised.items(), parents, strict=True):
                scores[at] = scores[at] if parent.flagged else score
        languages = self.manifest.languages
        return [
            Score(s.hate, s.offensive, s.flagged, s.passage, s.hate_alone, request.text, languages)
            for s, request in zip(scores, requests, strict=True)
        ]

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
