"""Score texts: choose their readings and the models for those, and let the worst count."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from itertools import chain, filterfalse
from operator import attrgetter
from os import PathLike
from pathlib import Path
from typing import Any

from upstander_classifier.backends.backend import Backend, Device, LoadOptions
from upstander_classifier.cores import usable_cores
from upstander_classifier.explaining import (
    Explanation,
    explain_by_leaving_out,
    explain_by_tokens,
    is_too_long_to_explain,
)
from upstander_classifier.loaded_model import ChunkScore, LoadedModel, load_parts
from upstander_classifier.manifest import Manifest, Output
from upstander_classifier.request import ScoreRequest, checked, requests_for
from upstander_classifier.second_model import SecondModel
from upstander_classifier.text.language import ENGLISH, Language, language_of
from upstander_classifier.text.routing import Route, Router
from upstander_classifier.text.spelling import Speller

BUNDLED_MODEL = Path(__file__).with_name("model")

# Enough text at once to fill batches of every length, while memory stays flat.
_BLOCK_CHARACTERS = 200_000
_BLOCK_TEXTS = 4096
_SLICE_TEXTS = 256  # the fewest of a block for one worker
# Of the threshold. A context that scores less than it may still be hate, or be flagged by a server.
_SUSPECT_SHARE = 0.25
_WARM_UP = ("h3llo frnds 🙂", "good morning", "Guten Morgen, wie geht es euch heute?")

_Reading = tuple[LoadedModel, ScoreRequest]  # a model, and a request as it is cleaned for it
_NOTHING = ChunkScore(0.0, 0.0, "")
_HATE = attrgetter("hate")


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


class Classifier:
    def __init__(
        self,
        manifest: Manifest,
        backend: Backend[Any],
        speller: Speller | None = None,
        second: SecondModel | None = None,
        workers: int = 1,
    ) -> None:
        """With several `workers`, some texts are cleaned while others are in the network."""
        self.manifest = second.joint_manifest() if second else manifest
        self._first = LoadedModel(manifest, backend, speller)
        self._second, self._workers = second, workers
        self._router = Router(speller.words if speller else None)

    @classmethod
    def load(
        cls,
        folder: str | PathLike[str] | None = None,
        *,
        threads: int | None = None,
        device: Device = "auto",
        first_stage: bool = True,
        multilingual: bool = True,
    ) -> "Classifier":
        """Load a model folder, or the bundled model.

        With `multilingual=False`, a second model in its `multilingual` folder is left out.
        """
        path = BUNDLED_MODEL if folder is None else Path(folder)
        manifest, options = Manifest.read(path), LoadOptions(threads, device, first_stage)
        second = SecondModel.inside(path, manifest, options) if multilingual else None
        # Other libraries spread one batch over their own threads, or over a GPU.
        is_onnx = manifest.backend == "onnx" and (not second or second.manifest.backend == "onnx")
        workers = (threads or usable_cores()) if is_onnx else 1
        return cls(manifest, *load_parts(path, manifest, options), second, workers)

    def warm_up(self) -> None:
        """Load now what the first texts would otherwise wait for, such as the second model."""
        self.score(_WARM_UP)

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

    def _score_block(self, block: list[ScoreRequest]) -> list[Score]:
        distinct = list(dict.fromkeys(block))
        if self._workers == 1 or len(distinct) <= _SLICE_TEXTS:
            judged = self._judge(distinct)
        else:
            # Larger slices fill their batches better, and two for each worker still overlap.
            size = max(_SLICE_TEXTS, -(-len(distinct) // (2 * self._workers)))
            slices = [distinct[at : at + size] for at in range(0, len(distinct), size)]
            with ThreadPoolExecutor(self._workers, "slice") as pool:
                judged = list(chain.from_iterable(pool.map(self._judge, slices)))
        known = dict(zip(distinct, judged, strict=True))
        return [known[request][0] for request in block]

    def explain(
        self, text: str, output: Output = "hate", context: str | None = None
    ) -> Explanation:
        """Name the words that drove a score.

        A model that weighs its tokens needs one more pass. Any other scores the text once a word.
        """
        context = checked(ScoreRequest(text, context if output == "hate" else None)).context
        alone, in_reply = self._readings(ScoreRequest(text, context))
        known = _only_chunk(alone + in_reply) or _score_readings(alone + in_reply)
        options = [(chunk, reading) for reading in alone + in_reply for chunk in known[reading]]
        if not options:
            return Explanation("" if is_too_long_to_explain(text) else text, ())
        worst, reading = max(options, key=lambda option: getattr(option[0], output))
        if len(known[reading]) > 1 or is_too_long_to_explain(text):
            text = worst.passage
        model = reading[0]
        parent = next((request.context for reader, request in in_reply if reader is model), None)

        def score(texts: list[str]) -> list[float]:
            return [getattr(s, output) or 0 for s in self.score(texts, [context] * len(texts))]

        if tokens := model.backend.weigh_tokens(ScoreRequest(worst.passage, parent)):
            weights = tokens.weights[:, -1 if output == "offensive" else 0].tolist()
            weighed = list(zip(tokens.spans, weights, strict=True))
            found = explain_by_tokens(text, worst.passage, weighed, model.clean)
        else:
            found = explain_by_leaving_out(text, score)
        return replace(found, passage=worst.passage)

    def score_chunks(self, text: str, context: str | None = None) -> list[Score]:
        """Return a score for each of a text's overlapping chunks, in order."""
        [(whole, chunks)] = self._judge([checked(ScoreRequest(text, context))])
        return [whole] if len(chunks) == 1 else [self._score(*chunk, text) for chunk in chunks]

    def _readings(self, request: ScoreRequest) -> tuple[list[_Reading], list[_Reading]]:
        """What the models are to score of a text alone, and of it with its context."""
        text, context = request
        route = self._route(text)
        alone = [(model, ScoreRequest(each)) for model, each in self._cleaned(text, route)]
        if not context or not self.manifest.reads_context:
            return alone, []
        cleaned = [(model, each.text) for model, each in alone]
        parent_route = self._route(context)
        second_reads = self._second and self._second.manifest.reads_context
        if second_reads and route is Route.ENGLISH and parent_route is not Route.ENGLISH:
            cleaned = self._cleaned(text, Route.BOTH)  # only the second model can read the parent
        models = {model for model, _ in cleaned if model.manifest.reads_context}
        parents = {model: model.clean(context) for model in models}
        if parent_route is Route.FOREIGN and self._first in parents:
            parents[self._first] = " ".join(self._router.english_stretches(parents[self._first]))
        return alone, [(m, ScoreRequest(each, parents[m])) for m, each in cleaned if parents.get(m)]

    def _route(self, text: str) -> Route:
        return self._router.route(text) if self._second else Route.ENGLISH

    def _cleaned(self, text: str, route: Route) -> list[tuple[LoadedModel, str]]:
        english = self._first.readings(text)
        if route is Route.FOREIGN:
            english = [part for each in english for part in self._english_parts(each)]
        cleaned = [(self._first, each) for each in english]
        if route is Route.ENGLISH or not self._second:
            return cleaned
        second = self._second.loaded()
        parts = self._router.foreign_stretches(text) if route is Route.BOTH else [text]
        return cleaned + [(second, each) for part in parts for each in second.readings(part)]

    def _english_parts(self, cleaned: str) -> list[str]:
        """Only the English model knows the codes, and some are made of foreign words."""
        from upstander_classifier.glossary import find_codes, is_ambiguous_code  # seldom needed

        # Cut off from its sentence, an innocent use such as the Chinese laugh "hh" looks like hate.
        stretches = list(filterfalse(is_ambiguous_code, self._router.english_stretches(cleaned)))
        return [*stretches, cleaned] if find_codes(cleaned) else stretches

    def _judge(self, requests: list[ScoreRequest]) -> list[tuple[Score, list[ChunkScore]]]:
        """Each text's score, and the chunks of its worst reading.

        A context can only raise a score, or replying would be a way to hide hate.
        """
        readings = list(map(self._readings, requests))
        known = _score_readings(chain.from_iterable(chain.from_iterable(readings)))
        judged, raised = [], {}
        for at, (alone, in_reply) in enumerate(readings):
            text = requests[at].text
            worst, chunks = _worst([known[each] for each in alone])
            judged.append((self._score(*worst, text), chunks))
            if in_reply:
                reply, chunks = _worst([known[each] for each in in_reply])
                if reply.hate > max(worst.hate, self.manifest.floors.hate):
                    score = self._score(
                        reply.hate, worst.offensive, reply.passage, text, worst.hate
                    )
                    raised[at] = score, chunks
        if raised:
            # Whoever answers hate is judged by their own words, so that objecting is safe.
            parents = self._judge([ScoreRequest(requests[at].context or "") for at in raised])
            suspect = max(self.manifest.floors.hate, self.manifest.thresholds.hate * _SUSPECT_SHARE)
            for at, (parent, _) in zip(raised, parents, strict=True):
                judged[at] = judged[at] if parent.hate >= suspect else raised[at]
        return judged

    def _score(
        self, hate: float, offensive: float, passage: str, text: str, alone: float | None = None
    ) -> Score:
        manifest = self.manifest
        offence = offensive if "offensive" in manifest.outputs else None
        flagged = hate >= manifest.thresholds.hate
        return Score(hate, offence, flagged, passage, alone, text, manifest.languages)


def _score_readings(readings: Iterable[_Reading]) -> dict[_Reading, list[ChunkScore]]:
    by_model: defaultdict[LoadedModel, list[_Reading]] = defaultdict(list)
    for reading in dict.fromkeys(readings):
        by_model[reading[0]].append(reading)
    known: dict[_Reading, list[ChunkScore]] = {}
    for model, own in by_model.items():
        known.update(zip(own, model.score([request for _, request in own]), strict=True))
    return known


def _only_chunk(readings: list[_Reading]) -> dict[_Reading, list[ChunkScore]] | None:
    """A lone chunk is the worst one, with no need to score it."""
    if len(readings) != 1:
        return None
    [(model, request)] = readings
    [chunks] = model.backend.split([request])
    if len(chunks) != 1:
        return None
    return {readings[0]: [_NOTHING._replace(passage=request.text[chunks[0].start : chunks[0].end])]}


def _worst(readings: list[list[ChunkScore]]) -> tuple[ChunkScore, list[ChunkScore]]:
    """The chunk with most hate, given the most offence of any; and all chunks of its reading."""
    if len(readings) == 1 == len(readings[0]):
        return readings[0][0], readings[0]
    chunks = max(readings, key=lambda each: max(map(_HATE, each), default=0))
    offensive = max((chunk.offensive for chunk in chain(*readings)), default=0.0)
    worst = max(chunks, key=_HATE, default=_NOTHING)._replace(offensive=offensive)
    longest = max(readings, key=len, default=chunks)
    # A stretch is only a part of its text, so it follows the chunks of the whole.
    return worst, longest + chunks if 2 * len(chunks) < len(longest) > 2 else chunks
