"""Clean, chunk and score texts."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from typing import Literal

from upstander_classifier.backends.backend import Backend, Device
from upstander_classifier.backends.registry import load_backend
from upstander_classifier.errors import UpstanderError
from upstander_classifier.explaining import Explanation, explain, is_too_long_to_explain
from upstander_classifier.manifest import WORDS_FILE, Manifest
from upstander_classifier.text.chunking import BaseChunker
from upstander_classifier.text.cleaning import clean
from upstander_classifier.text.spelling import Speller

BUNDLED_MODEL = Path(__file__).with_name("model")
MAX_CHARACTERS = 1_000_000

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
        self,
        manifest: Manifest,
        chunker: BaseChunker,
        backend: Backend,
        speller: Speller | None = None,
    ) -> None:
        self.manifest = manifest
        self._chunker = chunker
        self._backend = backend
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
            chunker, backend = load_backend(path, manifest, threads, device, first_stage)
            speller = Speller.read(path / WORDS_FILE) if manifest.has_words else None
        except UpstanderError:
            raise
        except Exception as error:  # none of the libraries has a narrower base class
            raise UpstanderError(f"Cannot load the model in {path}: {error}") from error
        return cls(manifest, chunker, backend, speller)

    def score(self, texts: Iterable[str]) -> list[Score]:
        """Return one score for each text, in order. A text's worst chunk decides."""
        return list(self.stream(texts))

    def stream(self, texts: Iterable[str]) -> Iterator[Score]:
        """The same as `score`, but reads and yields a block at a time."""
        if isinstance(texts, str | bytes):
            raise TypeError("Pass a list of texts, such as score([text]).")
        block: list[str] = []
        size = 0
        for text in texts:
            block.append(_checked(text))
            size += len(text)
            if size >= _BLOCK_CHARACTERS or len(block) >= _BLOCK_TEXTS:
                yield from self._score_block(block)
                block, size = [], 0
        yield from self._score_block(block)

    def explain(self, text: str, output: Literal["hate", "offensive"] = "hate") -> Explanation:
        """Name the words that drove a score. It costs about one more scoring for each word."""
        chunks = self.score_chunks(text)
        if len(chunks) > 1 or is_too_long_to_explain(text):
            text = max(chunks, key=lambda c: getattr(c, output) or 0).passage if chunks else ""
        return explain(text, lambda texts: [getattr(s, output) or 0 for s in self.score(texts)])

    def score_chunks(self, text: str) -> list[Score]:
        """Return a score for each of a text's overlapping chunks, in order."""
        return next(self._score_cleaned([clean(_checked(text), self._speller)]))

    def _score_block(self, texts: list[str]) -> list[Score]:
        cleaned = [clean(text, self._speller) for text in texts]
        distinct = list(dict.fromkeys(cleaned))
        scores = dict(zip(distinct, map(self._worst, self._score_cleaned(distinct)), strict=True))
        return [scores[text] for text in cleaned]

    def _score_cleaned(self, texts: list[str]) -> Iterator[list[Score]]:
        chunked = self._chunker.split(texts)
        # A long run of one emoji or phrase makes the same chunk again and again.
        keys = [tuple(chunk.ids) for chunks in chunked for chunk in chunks]
        distinct = list(dict.fromkeys(keys))
        predicted = self._backend.predict([list(key) for key in distinct]).tolist()
        rows = map(dict(zip(distinct, predicted, strict=True)).__getitem__, keys)
        has_offensive, threshold = (
            "offensive" in self.manifest.outputs,
            self.manifest.thresholds.hate,
        )
        for text, chunks in zip(texts, chunked, strict=True):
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


def _checked(text: object) -> str:
    if not isinstance(text, str):
        raise TypeError(f"Each text must be a str, not {type(text).__name__}.")
    if len(text) > MAX_CHARACTERS:
        raise UpstanderError(
            f"A text has {len(text):,} characters; the limit is {MAX_CHARACTERS:,}."
        )
    return text
