"""Prometheus metrics. No label comes from a caller."""

import time
from functools import cache
from typing import Any

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, Info, ProcessCollector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from upstander_classifier.scoring.batcher import Batcher
from upstander_classifier.scoring.fair_queue import BatchReport, FairQueue
from upstander_classifier.service.authentication import own_path
from upstander_classifier.service.responses import OPENAI_PATH, PICTURES_PATH

_APIS = {
    "/v1/classify": "classify",
    "/v1alpha1/comments:analyze": "perspective",
    OPENAI_PATH: "openai",
    PICTURES_PATH: "pictures",
}
_SECONDS = (0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 30)
_SIZES = (1, 2, 4, 8, 16, 32, 64, 128, 256, 512)


def watch_queues(batcher: Batcher) -> CollectorRegistry:
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    model = Info("upstander_model", "The model being served", registry=registry)
    model.info({"id": batcher.manifest.id, "backend": batcher.manifest.backend})
    by_queue: dict[str, Any] = {"labelnames": ["queue"], "registry": registry}
    waiting = Gauge("upstander_queue_characters", "Work that is waiting", **by_queue)
    histograms = [  # in the order of BatchReport's fields
        Histogram("upstander_batch_texts", "Texts in a batch", buckets=_SIZES, **by_queue),
        Histogram("upstander_wait_seconds", "A batch's longest wait", buckets=_SECONDS, **by_queue),
        Histogram("upstander_batch_seconds", "Inference time", buckets=_SECONDS, **by_queue),
    ]

    def watch(name: str, queue: FairQueue[Any, Any]) -> None:
        def record(report: BatchReport) -> None:
            for histogram, value in zip(histograms, report, strict=True):
                histogram.labels(name).observe(value)

        waiting.labels(name).set_function(lambda: queue.waiting_cost)
        queue.on_batch = record

    watch("scores", batcher.scores)
    watch("bulk", batcher.bulk)
    watch("details", batcher.details)
    return registry


class CountRequests:
    def __init__(self, app: ASGIApp, registry: CollectorRegistry) -> None:
        self._app = app
        count = Counter("upstander_requests", "Answers", ["api", "status"], registry=registry)
        self._count = cache(count.labels)
        seconds = Histogram(
            "upstander_request_seconds", "Answer time", ["api"], buckets=_SECONDS, registry=registry
        )
        self._seconds = {api: seconds.labels(api) for api in _APIS.values()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        api = _APIS.get(own_path(scope)) if scope["type"] == "http" else None
        if api is None:
            return await self._app(scope, receive, send)
        start = time.perf_counter()

        async def counted(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._count(api, message["status"]).inc()
                self._seconds[api].observe(time.perf_counter() - start)
            await send(message)

        await self._app(scope, receive, counted)
