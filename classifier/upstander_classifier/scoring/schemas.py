"""The JSON of /v1/classify and the service's limits, shared with the remote client."""

from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, Field, model_validator
from pydantic_core import PydanticCustomError

from upstander_classifier.manifest import Manifest, Output

MAX_TEXT_CHARACTERS = 131_072  # room for the largest file that the bot reads
MAX_BODY_BYTES = 2_097_152  # room for the longest text, at up to 12 bytes of JSON a character
MAX_TEXTS = 1024
MAX_TEXTS_EXPLAINED = 16


def _within_limit(text: str) -> str:
    # Not pydantic's max_length, which refuses the lone surrogates that JSON allows.
    if len(text) > MAX_TEXT_CHARACTERS:
        problem = f"The text has {len(text):,} characters; the limit is {MAX_TEXT_CHARACTERS:,}"
        raise PydanticCustomError("too_long", problem)
    return text


Text = Annotated[
    str, AfterValidator(_within_limit), Field(json_schema_extra={"maxLength": MAX_TEXT_CHARACTERS})
]
Texts = Annotated[list[Text], Field(max_length=MAX_TEXTS, fail_fast=True)]


class ClassifyRequest(BaseModel, extra="forbid"):
    texts: Texts = Field(examples=[["anyone up for a raid at eight?"]])
    contexts: Annotated[list[Text | None], Field(max_length=MAX_TEXTS, fail_fast=True)] | None = (
        Field(None, description="What each text replies to, or null.", examples=[[None]])
    )
    passage: bool = Field(False, description="Add the cleaned chunk that scored worst for hate.")
    chunks: bool = Field(False, description="Add the scores of each overlapping chunk.")
    explain: bool = Field(
        False, description=f"Add the deciding words, for at most {MAX_TEXTS_EXPLAINED} texts."
    )
    explain_output: Output = Field("hate", description="Of which score.")
    manifest: bool = Field(False, description="Add the model's manifest, with its thresholds.")

    @model_validator(mode="after")
    def _check_counts(self) -> Self:
        if self.contexts is not None and len(self.contexts) != len(self.texts):
            problem = "Give one context for each text, with null for no context"
            raise PydanticCustomError("wrong_length", problem)
        if self.explain and len(self.texts) > MAX_TEXTS_EXPLAINED:
            problem = f"With explain, the limit is {MAX_TEXTS_EXPLAINED} texts"
            raise PydanticCustomError("too_long", problem)
        return self


class ChunkResult(BaseModel):
    hate: float = Field(ge=0, le=1)
    offensive: float | None = Field(ge=0, le=1, description="Null if the model has no such output.")
    flagged: bool = Field(description="Whether hate reaches the model's default threshold.")
    passage: str | None = None
    hate_alone: float | None = Field(None, description="Without the context, if that raised it.")


class DecidingWords(BaseModel):
    text: str = Field(description="The text as it was sent, or its worst passage if it is long.")
    words: list[str]
    spans: list[tuple[int, int]] = Field(description="Where each word is in text, in code points.")


class LanguageResult(BaseModel):
    language: str | None = Field(None, description="An ISO 639 code, or null if it is unclear.")
    understood: bool = Field(
        True, description="False if the model lacks that language, so a low score means nothing."
    )


class TextResult(LanguageResult, ChunkResult):
    chunks: list[ChunkResult] | None = None
    explanation: DecidingWords | None = None


class ClassifyResponse(BaseModel):
    results: list[TextResult] = Field(description="One for each text, in order.")
    model: str = Field(description="The id of the model that gave these scores.")
    manifest: Manifest | None = None
