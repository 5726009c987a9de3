"""A stand-in for OpenAI's moderation API."""

from typing import Annotated, Any, Literal
from uuid import uuid4

from fastapi import FastAPI, HTTPException
from pydantic import BaseModel, Discriminator, Field, Tag

from upstander_classifier.classifier import Score
from upstander_classifier.images import PictureReader
from upstander_classifier.request import requests_for
from upstander_classifier.scoring.batcher import Batcher
from upstander_classifier.scoring.schemas import MAX_BODY_BYTES, MAX_TEXTS, Text, Texts
from upstander_classifier.scoring.worst import language_of_whole, worst_of
from upstander_classifier.service.body_limits import TOO_MUCH_TEXT
from upstander_classifier.service.pictures import DataUrl, read_pictures
from upstander_classifier.service.responses import OPENAI_PATH, AsciiJSONResponse
from upstander_classifier.text.language import Language, languages_of

# The offensive score counts plain swearing, so it is not OpenAI's "harassment".
_NOT_MODELLED = (
    "harassment",
    "harassment/threatening",
    "hate/threatening",
    "illicit",
    "illicit/violent",
    "self-harm",
    "self-harm/instructions",
    "self-harm/intent",
    "sexual",
    "sexual/minors",
    "violence",
    "violence/graphic",
)


class TextPart(BaseModel):
    type: Literal["text"]
    text: Text


class ImageUrl(BaseModel):
    url: DataUrl = Field(description="A data URL. The service fetches nothing.")


class ImagePart(BaseModel):
    type: Literal["image_url"]
    image_url: ImageUrl


Part = Annotated[TextPart | ImagePart, Discriminator("type")]


def _kind(value: Any) -> str:
    if not isinstance(value, list):
        return "text"
    return "parts" if value and isinstance(value[0], dict) else "texts"


class ModerationRequest(BaseModel):
    input: Annotated[
        Annotated[Text, Tag("text")]
        | Annotated[Texts, Tag("texts")]
        | Annotated[list[Part], Field(max_length=MAX_TEXTS, fail_fast=True), Tag("parts")],
        Discriminator(_kind),
    ]
    model: str | None = Field(None, description="Ignored: the service has one model.")


def add_moderations(
    app: FastAPI, batcher: Batcher, reader: PictureReader, fill_schema: bool
) -> None:
    # By default an unchecked category is left out, since a zero would look like an all-clear.
    zeros = _NOT_MODELLED if fill_schema else ()

    @app.post(OPENAI_PATH, tags=["OpenAI"])
    async def create_moderation(body: ModerationRequest) -> AsciiJSONResponse:
        """Score the `hate` category. The others are not checked."""
        inputs = [body.input] if isinstance(body.input, str) else body.input
        if not inputs:
            raise HTTPException(422, "'input' is an empty list.")
        texts = [each for each in inputs if isinstance(each, str)]
        texts += [each.text for each in inputs if isinstance(each, TextPart)]
        files = [each.image_url.url for each in inputs if isinstance(each, ImagePart)]
        if sum(map(len, texts)) > MAX_BODY_BYTES:
            raise HTTPException(413, TOO_MUCH_TEXT)
        input_types = [kind for kind, given in (("text", texts), ("image", files)) if given]
        for picture in await read_pictures(reader, files):
            texts += picture.texts
        scores = await batcher.score_each(list(requests_for(texts or [""])))
        languages = await languages_of([score.text for score in scores], batcher.manifest.languages)
        if not isinstance(inputs[0], str):  # the parts of one message get one result
            at, worst = worst_of(scores)
            scores, languages = [worst], [language_of_whole(languages[at], languages)]
        results = [
            _result(score, language, input_types, zeros)
            for score, language in zip(scores, languages, strict=True)
        ]
        return AsciiJSONResponse(
            {"id": f"modr-{uuid4().hex}", "model": batcher.manifest.id, "results": results}
        )


def _result(
    score: Score, language: Language, input_types: list[str], zeros: tuple[str, ...]
) -> dict[str, object]:
    return {
        "flagged": score.flagged,
        "categories": {"hate": score.flagged} | dict.fromkeys(zeros, False),
        "category_scores": {"hate": score.hate} | dict.fromkeys(zeros, 0.0),
        "category_applied_input_types": {"hate": input_types} | dict.fromkeys(_NOT_MODELLED, ()),
        # Not in OpenAI's schema, so it is sent only where a low score would mislead.
        **({} if language.is_understood else {"language": language.code, "understood": False}),
    }
