"""Score through `upstander serve`, with the results that the embedded classifier gives."""

import asyncio
import random
from dataclasses import replace
from typing import Any, Self

import aiohttp
from yarl import URL

from upstander_classifier.classifier import Score
from upstander_classifier.errors import UpstanderError
from upstander_classifier.explaining import Explanation
from upstander_classifier.manifest import Manifest, Output
from upstander_classifier.request import ScoreRequest, checked
from upstander_classifier.scoring.api_key import KEY_VARIABLE, check_key
from upstander_classifier.scoring.costs import explanation_cost, is_long, score_cost
from upstander_classifier.scoring.fair_queue import FairQueue
from upstander_classifier.scoring.schemas import ClassifyResponse, TextResult
from upstander_classifier.scoring.scorer import ScorerUnavailable

RETRY_SECONDS = 10.0

_FIRST_PAUSE = 0.1
_TIMEOUT = aiohttp.ClientTimeout(total=60, sock_connect=5)
_REQUESTS_AT_ONCE = 4  # enough to keep several replicas busy
_BAD_TEXT = (413, 422)


class RemoteScorer:
    """A `Scorer` behind a URL."""

    manifest: Manifest

    def __init__(
        self, url: str, key: str | None = None, *, retry_seconds: float = RETRY_SECONDS
    ) -> None:
        self._url = _parse(url)
        self._headers = {"Authorization": f"Bearer {check_key(key)}"} if key else {}
        self._session: aiohttp.ClientSession | None = None
        self._retry_seconds = retry_seconds
        self._scores = FairQueue(self._score_batch, score_cost, workers=_REQUESTS_AT_ONCE)
        self._bulk = FairQueue(self._score_batch, score_cost)
        self._explanations: FairQueue[tuple[ScoreRequest, Output], Explanation] = FairQueue(
            self._explain_one,
            lambda item: explanation_cost(item[0], self.manifest),
            batch_cost=1,
            workers=_REQUESTS_AT_ONCE,
        )

    async def open(self) -> Self:
        """Fetch the service's manifest, or raise ScorerUnavailable with the reason."""
        if self._session is None:
            self._session = aiohttp.ClientSession(headers=self._headers, timeout=_TIMEOUT)
        try:
            _, self.manifest = await self._classify([])
        except BaseException:
            await self.close()
            raise
        return self

    async def close(self) -> None:
        session, self._session = self._session, None
        if session:
            await session.close()

    async def score(self, text: str, context: str | None = None) -> Score:
        request = checked(ScoreRequest(text, context))
        queue = self._bulk if is_long(request) else self._scores
        # Each score brings its manifest, since replicas may differ during an upgrade.
        [(score, self.manifest)] = await queue.submit([request])
        return replace(score, text=text, model_languages=self.manifest.languages)

    async def explain(
        self, text: str, output: Output = "hate", context: str | None = None
    ) -> Explanation:
        return (await self._explanations.submit([(checked(ScoreRequest(text, context)), output)]))[
            0
        ]

    async def _score_batch(self, requests: list[ScoreRequest]) -> list[tuple[Score, Manifest]]:
        results, manifest = await self._classify(requests, passage=True)
        return [
            (Score(r.hate, r.offensive, r.flagged, r.passage or "", r.hate_alone), manifest)
            for r in results
        ]

    async def _explain_one(self, items: list[tuple[ScoreRequest, Output]]) -> list[Explanation]:
        [(request, output)] = items
        [result], _ = await self._classify([request], explain=True, explain_output=output)
        if result.explanation is None:
            raise self._unavailable("it sent no deciding words")
        return [Explanation(result.explanation.text, tuple(result.explanation.spans))]

    async def _classify(
        self, requests: list[ScoreRequest], **options: object
    ) -> tuple[list[TextResult], Manifest]:
        body = {"texts": [each.text for each in requests], "manifest": True, **options}
        if any(each.context for each in requests):
            body["contexts"] = [each.context for each in requests]
        try:
            response = ClassifyResponse.model_validate(await self._post(body))
            if response.manifest and len(response.results) == len(requests):
                return response.results, response.manifest
        except (ValueError, KeyError, TypeError):
            pass  # this error may quote a text, so it is not chained to the one below
        raise self._unavailable("its answer is not that of `upstander serve` in this version")

    async def _post(self, body: dict[str, object]) -> Any:
        clock = asyncio.get_running_loop().time
        deadline, pause = clock() + self._retry_seconds, _FIRST_PAUSE
        while self._session:
            asked_pause = 0
            try:
                async with self._session.post(
                    self._url / "v1/classify", json=body, allow_redirects=False
                ) as response:
                    if response.status == 200:
                        return await response.json(content_type=None)
                    await self._raise_if_final(response)
                    problem = f"it answers HTTP {response.status}"
                    if (retry_after := response.headers.get("Retry-After", "")).isdecimal():
                        asked_pause = int(retry_after)
            except (aiohttp.ClientError, TimeoutError) as error:
                # Other errors can quote the answer, and with it a text.
                is_plain = isinstance(error, aiohttp.ClientConnectorError)
                problem = str(error) if is_plain else f"the request failed ({type(error).__name__})"
            wait = asked_pause + pause * random.uniform(0.5, 1)
            if clock() + wait > deadline:
                raise self._unavailable(problem)
            await asyncio.sleep(wait)
            pause *= 2
        raise self._unavailable("the connection is not open")

    async def _raise_if_final(self, response: aiohttp.ClientResponse) -> None:
        if response.status in _BAD_TEXT:
            is_ours = response.content_type == "application/json"
            reason = (await response.json())["detail"] if is_ours else f"HTTP {response.status}"
            raise UpstanderError(f"The classifier at {self._url} refused a text: {reason}")
        if response.status in (401, 403):
            raise self._unavailable(f"it needs the same {KEY_VARIABLE} on both sides")
        if response.status < 500 and response.status not in (408, 429):
            raise self._unavailable(f"it answers HTTP {response.status}, so check the URL")

    def _unavailable(self, problem: str) -> ScorerUnavailable:
        return ScorerUnavailable(f"Cannot use the classifier at {self._url}: {problem}.")


def _parse(url: str) -> URL:
    try:
        parsed = URL(url)
    except ValueError:
        parsed = URL()
    has_secret = parsed.user or parsed.password or parsed.query
    if parsed.scheme not in ("http", "https") or not parsed.host or has_secret:
        raise UpstanderError(
            "The classifier's URL must look like http://127.0.0.1:8000. "
            f"Its key goes in {KEY_VARIABLE}."
        )
    return parsed
