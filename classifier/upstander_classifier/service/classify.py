"""Upstander's own API."""

from fastapi import FastAPI, HTTPException

from upstander_classifier.classifier import Score
from upstander_classifier.scoring.batcher import Batcher
from upstander_classifier.service.responses import Answer
from upstander_classifier.service.schemas import ClassifyRequest, ClassifyResponse


def add_classify(app: FastAPI, batcher: Batcher) -> None:
    manifest = batcher.manifest.model_dump(mode="json")

    @app.post("/v1/classify", response_model=ClassifyResponse, tags=["Upstander"])
    async def classify(asked: ClassifyRequest) -> Answer:
        """Score each text for hate and offence. A long text's worst chunk decides."""
        if asked.explain and asked.explain_output not in batcher.manifest.outputs:
            raise HTTPException(422, f"This model has no {asked.explain_output} score to explain.")
        results = await _results(batcher, asked)
        answer = {"results": results, "model": batcher.manifest.id}
        return Answer(answer | {"manifest": manifest} if asked.manifest else answer)


async def _results(batcher: Batcher, asked: ClassifyRequest) -> list[dict[str, object]]:
    results = [_fields(score, asked.passage) for score in await batcher.score_each(asked.texts)]
    if asked.explain:
        explanations = await batcher.explain_each(asked.texts, asked.explain_output)
        for result, found in zip(results, explanations, strict=True):
            result["explanation"] = {"text": found.text, "words": found.words, "spans": found.spans}
    if asked.chunks:
        chunked = await batcher.score_chunks_of_each(asked.texts)
        for result, chunks in zip(results, chunked, strict=True):
            result["chunks"] = [_fields(chunk, with_passage=True) for chunk in chunks]
    return results


def _fields(score: Score, with_passage: bool) -> dict[str, object]:
    fields: dict[str, object] = {
        "hate": score.hate,
        "offensive": score.offensive,
        "flagged": score.flagged,
    }
    return fields | {"passage": score.passage} if with_passage else fields
