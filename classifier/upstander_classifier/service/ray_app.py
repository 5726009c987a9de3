"""The service as a Ray Serve application. A Serve config names `build` as its import path."""

from typing import Any

from fastapi import FastAPI
from ray import serve

from upstander_classifier.scoring.api_key import key_for
from upstander_classifier.scoring.batcher import Batcher
from upstander_classifier.service.app import create_app
from upstander_classifier.service.options import ServiceOptions

# A replica cannot see where a cluster's proxy listens, so it assumes the worst and needs a key.
ANY_HOST = "0.0.0.0"

# Ray's default of 5 at once would leave nothing to batch.
_ONGOING_REQUESTS = 128
_QUEUED_REQUESTS = 1024


class Replica:
    def __init__(self, options: ServiceOptions, host: str) -> None:
        self._options, self._host = options, host

    def __serve_build_asgi_app__(self) -> FastAPI:
        # From the node's environment, as Ray shows a deployment's arguments in its dashboard.
        key = key_for(self._host)
        return create_app(Batcher(self._options.load()), key, self._options.fill_openai_schema)


def bind(
    options: ServiceOptions, host: str, replicas: int = 1, gpu_share: float = 1
) -> serve.Application:
    # ONNX Runtime would take every core of the node, not those that Ray reserved.
    options = options.model_copy(update={"threads": options.threads or 1})
    deployment = serve.deployment(
        serve.ingress()(Replica),
        name="classifier",
        num_replicas=replicas,
        ray_actor_options={
            "num_cpus": options.threads,
            "num_gpus": gpu_share if options.device == "cuda" else 0,
        },
        max_ongoing_requests=_ONGOING_REQUESTS,
        max_queued_requests=_QUEUED_REQUESTS,
        backpressure_config={"status_code": 429, "retry_after_s": 1},
        logging_config={"enable_access_log": False},
    )
    application: serve.Application = deployment.bind(options, host)
    return application


def build(arguments: dict[str, Any]) -> serve.Application:
    """`arguments` are the config's `args`: the fields of ServiceOptions."""
    return bind(ServiceOptions.model_validate(arguments), ANY_HOST)
