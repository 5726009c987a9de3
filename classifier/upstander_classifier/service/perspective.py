"""A stand-in for Perspective API's AnalyzeComment."""

import re
from collections.abc import Callable
from itertools import accumulate, pairwise
from typing import Annotated

from fastapi import FastAPI, Request
from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

from upstander_classifier.classifier import Score
from upstander_classifier.manifest import Manifest
from upstander_classifier.request import ScoreRequest
from upstander_classifier.scoring.batcher import Batcher
from upstander_classifier.scoring.schemas import MAX_TEXT_CHARACTERS
from upstander_classifier.service.discovery import ANALYZE_PATH, discovery_document
from upstander_classifier.service.responses import AsciiJSONResponse, error_response
from upstander_classifier.text.language import ENGLISH, languages_of

# Each attribute's output and value. Perspective counts hate as toxic, even when it is polite.
_ATTRIBUTES: dict[str, tuple[str, Callable[[Score], float]]] = {
    "IDENTITY_ATTACK": ("hate", lambda score: score.hate),
    "TOXICITY": ("offensive", lambda score: max(score.hate, score.offensive or 0)),
}
_REGION = re.compile(r"[-_].*")
_NEXT_SENTENCE = re.compile(r"(?<=[.!?\n])\s++(?=\S)|(?<=\n)(?=\S)")
_MOST_LISTED = 64


class _Message(BaseModel):
    # Google's APIs take both spellings of a field.
    model_config = ConfigDict(alias_generator=to_camel, populate_by_name=True)


class TextEntry(_Message):
    text: str | None = None
    type: str | None = Field(default=None, examples=["PLAIN_TEXT"])


class ArticleAndParentComment(_Message):
    parent_comment: TextEntry | None = None


class Context(_Message):
    """The comment is read as a reply to the parent comment, or else to the last entry."""

    entries: Annotated[list[TextEntry], Field(fail_fast=True)] | None = None
    article_and_parent_comment: ArticleAndParentComment | None = None

    def replied_to(self) -> str | None:
        thread = self.article_and_parent_comment or ArticleAndParentComment()
        parent = thread.parent_comment or (self.entries or [TextEntry()])[-1]
        return parent.text


class AttributeParameters(_Message):
    score_type: str | None = Field(default=None, examples=["PROBABILITY"])
    score_threshold: float | None = None


class AnalyzeCommentRequest(_Message):
    """Other fields, such as doNotStore, are ignored. Nothing is ever stored."""

    comment: TextEntry | None = None
    context: Context | None = None
    requested_attributes: dict[str, AttributeParameters | None] | None = Field(
        None, max_length=_MOST_LISTED, examples=[{"IDENTITY_ATTACK": {}, "TOXICITY": {}}]
    )
    languages: Annotated[list[str], Field(max_length=_MOST_LISTED)] | None = Field(
        None, examples=[["en"]]
    )
    span_annotations: bool | None = None
    drop_unsupported_attributes: bool | None = None
    client_token: str | None = None


class _Invalid(Exception):
    def __init__(self, message: str, error_type: str = "INVALID_REQUEST", **more: object) -> None:
        super().__init__(message)
        self.details = {"errorType": error_type, **more}


def add_perspective(app: FastAPI, batcher: Batcher) -> None:
    @app.get("/$discovery/rest", tags=["Perspective"])
    async def discovery(request: Request) -> AsciiJSONResponse:
        """The description that Google's client libraries build themselves from."""
        root = request.url.replace(path=f"{request.scope.get('root_path', '')}/", query="")
        return AsciiJSONResponse(discovery_document(str(root)))

    @app.post(f"/{ANALYZE_PATH}", tags=["Perspective"])
    async def analyze_comment(body: AnalyzeCommentRequest) -> AsciiJSONResponse:
        """Score IDENTITY_ATTACK and TOXICITY. Any other attribute is an error."""
        try:
            return AsciiJSONResponse(await _analyze(batcher, body))
        except _Invalid as error:
            return error_response(f"/{ANALYZE_PATH}", 422, str(error), error.details)


async def _analyze(batcher: Batcher, body: AnalyzeCommentRequest) -> dict[str, object]:
    manifest = batcher.manifest
    text, thresholds = _text(body.comment or TextEntry()), _thresholds(body, manifest)
    spans = _sentences(text) if body.span_annotations else [text]
    texts = spans if len(spans) == 1 else [text, *spans]
    context = body.context.replied_to() if body.context else None
    scores = await batcher.score_each([ScoreRequest(each, context) for each in texts])
    [language] = await languages_of([text], manifest.languages)
    detected = [language.code] if language.code else []
    # As with Google, a language that the caller names overrules the guess. So does a high score
    # here, or a wrong guess would be a way round.
    is_high = any(_is_high(score, manifest) for score in scores)
    if not (language.is_understood or body.languages or is_high):
        if not body.drop_unsupported_attributes:
            raise _unsupported(next(iter(thresholds)), detected, detectedLanguages=detected)
        thresholds = {}
    found = {
        name: _attribute(_ATTRIBUTES[name][1], least, scores[0], spans, scores[-len(spans) :])
        for name, least in thresholds.items()
    }
    answer = {
        "attributeScores": {name: scores for name, scores in found.items() if scores} or None,
        "languages": body.languages or detected or [ENGLISH],
        "detectedLanguages": detected,
        "clientToken": body.client_token,
    }
    return {name: value for name, value in answer.items() if value is not None}


def _is_high(score: Score, manifest: Manifest) -> bool:
    return score.flagged or (score.offensive or 0) >= (manifest.thresholds.offensive or 0.5)


def _unsupported(attribute: str, codes: list[str], **languages: object) -> _Invalid:
    return _Invalid(
        f"Attribute {attribute} does not support request languages: {', '.join(codes)}",
        "LANGUAGE_NOT_SUPPORTED_BY_ATTRIBUTE",
        languageNotSupportedByAttributeError={**languages, "attribute": attribute},
    )


def _text(comment: TextEntry) -> str:
    if not comment.text:
        raise _Invalid("Comment must be non-empty.", "COMMENT_EMPTY")
    if len(comment.text) > MAX_TEXT_CHARACTERS:
        message = f"Comment text too long. The limit is {MAX_TEXT_CHARACTERS:,} characters."
        raise _Invalid(message, "COMMENT_TOO_LONG")
    if comment.type not in (None, "PLAIN_TEXT", "TEXT_TYPE_UNSPECIFIED"):
        raise _Invalid("Currently, only 'PLAIN_TEXT' comments are supported")
    return comment.text


def _thresholds(body: AnalyzeCommentRequest, manifest: Manifest) -> dict[str, float]:
    """Return the attributes to score, each with the least score to report."""
    if not body.requested_attributes:
        raise _Invalid("Missing requested_attributes", "NO_REQUESTED_ATTRIBUTES")
    modelled = [name for name, (output, _) in _ATTRIBUTES.items() if output in manifest.outputs]
    foreign = [
        code
        for code in body.languages or []
        if _REGION.sub("", code).lower() not in manifest.languages
    ]
    thresholds = {}
    for name, given in body.requested_attributes.items():
        parameters = given or AttributeParameters()
        if body.drop_unsupported_attributes and (foreign or name not in modelled):
            continue
        if name not in modelled:
            raise _Invalid(
                f"Unknown requested attribute: {name}. This service scores "
                f"{' and '.join(modelled)}; set dropUnsupportedAttributes to skip the others."
            )
        if foreign:
            raise _unsupported(name, foreign, requestedLanguages=body.languages)
        if (kind := parameters.score_type) not in (None, "PROBABILITY", "SCORE_TYPE_UNSPECIFIED"):
            raise _Invalid(f"Requested score type {kind} is not supported by attribute {name}")
        thresholds[name] = parameters.score_threshold or 0
    return thresholds


def _sentences(text: str) -> list[str]:
    """Cut the text as it was sent, since chunks are positions in the cleaned text."""
    # A set, since a gap that ends in a line break matches twice.
    cuts = {0, *(gap.end() for gap in _NEXT_SENTENCE.finditer(text.rstrip())), len(text)}
    return [text[start:end] for start, end in pairwise(sorted(cuts))]


def _attribute(
    value: Callable[[Score], float],
    least: float,
    whole: Score,
    spans: list[str],
    span_scores: list[Score],
) -> dict[str, object]:
    def probability(score: Score) -> dict[str, object]:
        return {"value": value(score), "type": "PROBABILITY"}

    # Perspective counts positions in UTF-16 code units.
    lengths = (len(span.encode("utf-16-le", "surrogatepass")) // 2 for span in spans)
    places = pairwise(accumulate(lengths, initial=0))
    listed = [
        {"begin": begin, "end": end, "score": probability(score)}
        for (begin, end), score in zip(places, span_scores, strict=True)
        if value(score) >= least
    ]
    summary = probability(whole) if value(whole) >= least else None
    fields = {"spanScores": listed, "summaryScore": summary}
    return {name: field for name, field in fields.items() if field}
