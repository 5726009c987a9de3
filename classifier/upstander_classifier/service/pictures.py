"""Score the text in pictures. They come as data URLs, since the service fetches nothing."""

import base64
import re
from collections.abc import Sequence
from typing import Annotated

from fastapi import FastAPI, HTTPException
from pydantic import BaseModel, Field, PlainValidator, WithJsonSchema
from pydantic_core import PydanticCustomError

from upstander_classifier.images import Picture, PictureError, PictureReader, PictureReaderError
from upstander_classifier.images.errors import PictureQueueFull
from upstander_classifier.request import requests_for
from upstander_classifier.scoring.batcher import Batcher
from upstander_classifier.scoring.schemas import LanguageResult
from upstander_classifier.scoring.worst import worst_of
from upstander_classifier.service.classify import score_fields, text_fields
from upstander_classifier.service.responses import PICTURES_PATH, AsciiJSONResponse

MAX_PICTURES = 10

_DATA_URL = re.compile(r"data:[^,]{0,200};base64,", re.IGNORECASE)


def _decode_data_url(url: object) -> bytes:
    """The media type is ignored: a picture's format is told from its bytes."""
    if not isinstance(url, str) or not (prefix := _DATA_URL.match(url)):
        problem = "Send a data URL, as in data:image/png;base64,... The service fetches nothing"
        raise PydanticCustomError("not_data_url", problem)
    try:
        return base64.b64decode("".join(url[prefix.end() :].splitlines()), validate=True)
    except ValueError:
        raise PydanticCustomError("not_base64", "The data URL is not valid base64") from None


DataUrl = Annotated[bytes, PlainValidator(_decode_data_url), WithJsonSchema({"type": "string"})]


class PicturesRequest(BaseModel, extra="forbid"):
    pictures: list[DataUrl] = Field(
        max_length=MAX_PICTURES,
        fail_fast=True,
        description="Data URLs of PNG, JPEG, WebP or GIF pictures.",
    )


class _Scores(BaseModel):
    hate: float
    offensive: float | None
    flagged: bool


class PictureText(LanguageResult, _Scores):
    text: str


class PictureResult(_Scores):
    texts: list[PictureText] = Field(description="One for a meme; one for each message of a chat.")
    partial: bool = Field(description="Whether frames or lines past the limits went unread.")


class PicturesResponse(BaseModel):
    results: list[PictureResult] = Field(description="One for each picture, in order.")
    model: str


def add_pictures(app: FastAPI, batcher: Batcher, reader: PictureReader) -> None:
    @app.post(PICTURES_PATH, response_model=PicturesResponse, tags=["Upstander"])
    async def classify_pictures(body: PicturesRequest) -> AsciiJSONResponse:
        """Read each picture's texts and score them. The worst decides."""
        pictures = await read_pictures(reader, body.pictures)
        results = [await _result(batcher, picture) for picture in pictures]
        return AsciiJSONResponse({"results": results, "model": batcher.manifest.id})


async def read_pictures(reader: PictureReader, files: Sequence[bytes]) -> list[Picture]:
    """One at a time, so that callers take turns."""
    if len(files) > MAX_PICTURES:
        raise HTTPException(422, f"A request may hold {MAX_PICTURES} pictures.")
    pictures = []
    for number, data in enumerate(files, start=1):
        try:
            pictures.append(await reader.read(data))
        except PictureError as error:
            which = f"Picture {number}: " if len(files) > 1 else ""
            raise HTTPException(422, f"{which}{error}") from None
        except PictureReaderError as error:
            status = 429 if isinstance(error, PictureQueueFull) else 503
            raise HTTPException(status, str(error)) from None
    return pictures


async def _result(batcher: Batcher, picture: Picture) -> dict[str, object]:
    scores = await batcher.score_each(list(requests_for(picture.texts or [""])))
    texts = [
        {"text": text} | fields
        for text, fields in zip(picture.texts, await text_fields(batcher, scores), strict=False)
    ]
    _, worst = worst_of(scores)
    return score_fields(worst) | {"texts": texts, "partial": picture.partial}
