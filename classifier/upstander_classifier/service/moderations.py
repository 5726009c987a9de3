"""A stand-in for OpenAI's moderation API."""

from typing import Annotated, Any, Literal
from uuid import uuid4

from fastapi import FastAPI, HTTPException
from pydantic import BaseModel, Discriminator, Field, Tag

from upstander_classifier.classifier import Score
from upstander_classifier.request import requests_for
from upstander_classifier.scoring.batcher import Batcher
from upstander_classifier.scoring.schemas import MAX_TEXTS, Text, Texts
from upstander_classifier.service.responses import OPENAI_PATH, AsciiJSONResponse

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


class Part(BaseModel):
    type: Literal["text"] = Field(description="Images cannot be scored.")
    text: Text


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


def add_moderations(app: FastAPI, batcher: Batcher, fill_schema: bool) -> None:
    # By default an unchecked category is left out, since a zero would look like an all-clear.
    zeros = _NOT_MODELLED if fill_schema else ()

    @app.post(OPENAI_PATH, tags=["OpenAI"])
    async def create_moderation(body: ModerationRequest) -> AsciiJSONResponse:
        """Score the `hate` category. The others are not checked."""
        inputs = [body.input] if isinstance(body.input, str) else body.input
        if not inputs:
            raise HTTPException(422, "'input' is an empty list.")
        texts = [each.text if isinstance(each, Part) else each for each in inputs]
        scores = await batcher.score_each(list(requests_for(texts)))
        if isinstance(inputs[0], Part):  # the parts of one message get one result
            scores = [max(scores, key=lambda score: score.hate)]
        results = [_result(score, zeros) for score in scores]
        return AsciiJSONResponse(
            {"id": f"modr-{uuid4().hex}", "model": batcher.manifest.id, "results": results}
        )


def _result(score: Score, zeros: tuple[str, ...]) -> dict[str, object]:
    return {
        "flagged": score.flagged,
        "categories": {"hate": score.flagged} | dict.fromkeys(zeros, False),
        "category_scores": {"hate": score.hate} | dict.fromkeys(zeros, 0.0),
        "category_applied_input_types": {"hate": ["text"]} | dict.fromkeys(_NOT_MODELLED, ()),
    }
