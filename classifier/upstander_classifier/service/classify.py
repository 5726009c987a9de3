"""Upstander's own API."""

from collections.abc import Sequence

from fastapi import FastAPI, HTTPException

from upstander_classifier.classifier import Score
from upstander_classifier.request import requests_for
from upstander_classifier.scoring.batcher import Batcher
from upstander_classifier.scoring.schemas import ClassifyRequest, ClassifyResponse
from upstander_classifier.service.responses import AsciiJSONResponse
from upstander_classifier.text.language import languages_of


def add_classify(app: FastAPI, batcher: Batcher) -> None:
    manifest = batcher.manifest.model_dump(mode="json")

    @app.post("/v1/classify", response_model=ClassifyResponse, tags=["Upstander"])
    async def classify(body: ClassifyRequest) -> AsciiJSONResponse:
        """Score each text for hate and offence. A long text's worst chunk decides."""
        if body.explain and body.explain_output not in batcher.manifest.outputs:
            raise HTTPException(422, f"This model has no {body.explain_output} score to explain.")
        results = await _results(batcher, body)
        fields = {"results": results, "model": batcher.manifest.id}
        return AsciiJSONResponse(fields | {"manifest": manifest} if body.manifest else fields)


async def _results(batcher: Batcher, body: ClassifyRequest) -> list[dict[str, object]]:
    requests = list(requests_for(body.texts, body.contexts))
    results = await text_fields(batcher, await batcher.score_each(requests), body.passage)
    if body.explain:
        explanations = await batcher.explain_each(requests, body.explain_output)
        for result, found in zip(results, explanations, strict=True):
            result["explanation"] = {"text": found.text, "words": found.words, "spans": found.spans}
    if body.chunks:
        chunked = await batcher.score_chunks_of_each(requests)
        for result, chunks in zip(results, chunked, strict=True):
            result["chunks"] = [score_fields(chunk, with_passage=True) for chunk in chunks]
    return results


async def text_fields(
    batcher: Batcher, scores: Sequence[Score], with_passage: bool = False
) -> list[dict[str, object]]:
    languages = await languages_of([score.text for score in scores], batcher.manifest.languages)
    return [
        score_fields(score, with_passage) | {"language": code, "understood": is_understood}
        for score, (code, is_understood) in zip(scores, languages, strict=True)
    ]


def score_fields(score: Score, with_passage: bool = False) -> dict[str, object]:
    fields: dict[str, object] = {
        "hate": score.hate,
        "offensive": score.offensive,
        "flagged": score.flagged,
    }
    if score.hate_alone is not None:
        fields["hate_alone"] = score.hate_alone
    return fields | {"passage": score.passage} if with_passage else fields
