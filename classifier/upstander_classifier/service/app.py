"""Put the service together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from fastapi_offline import FastAPIOffline
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from starlette.exceptions import HTTPException

from upstander_classifier.images import PictureReader
from upstander_classifier.scoring.batcher import Batcher
from upstander_classifier.scoring.schemas import MAX_BODY_BYTES, MAX_TEXT_CHARACTERS, MAX_TEXTS
from upstander_classifier.service.authentication import Authentication, own_path
from upstander_classifier.service.body_limits import MAX_PICTURE_BODY_BYTES
from upstander_classifier.service.classify import add_classify
from upstander_classifier.service.metrics import CountRequests, watch_queues
from upstander_classifier.service.moderations import add_moderations
from upstander_classifier.service.perspective import add_perspective
from upstander_classifier.service.perspective_batch import analyze_batch
from upstander_classifier.service.pictures import MAX_PICTURES, add_pictures
from upstander_classifier.service.responses import BATCH_PATH, AsciiJSONResponse, error_response
from upstander_classifier.service.scoring_routes import ScoringRoutes

_PAGE = Path(__file__).with_name("page")
_PAGE_POLICY = "default-src 'self'; img-src data:; form-action 'none'; frame-ancestors 'none'"
_DESCRIPTION = (
    f"Scores text for hate speech. A request may hold {MAX_TEXTS:,} texts of up to "
    f"{MAX_TEXT_CHARACTERS:,} characters, in {MAX_BODY_BYTES:,} bytes, or {MAX_PICTURES} pictures "
    f"in {MAX_PICTURE_BODY_BYTES:,} bytes. A full queue answers 429 with Retry-After."
)


def create_app(
    batcher: Batcher, key: str | None = None, fill_openai_schema: bool = False
) -> FastAPI:
    """Without a key, only requests that are addressed to loopback are served."""
    reader = PictureReader()

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with reader:
            yield

    app = FastAPIOffline(
        lifespan=lifespan,
        title="Upstander",
        description=_DESCRIPTION,
        version="1",
        redoc_url=None,
        swagger_ui_parameters={"validatorUrl": None},  # or the page would call swagger.io
        # Traces would hold query strings and exceptions, and so keys and texts.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        exception_handlers={HTTPException: _refuse},
    )
    registry = watch_queues(batcher)
    # The middleware that is added last sees a request first.
    app.add_middleware(ScoringRoutes, app.routes)
    app.add_middleware(Authentication, key)
    app.add_middleware(CountRequests, registry)
    add_classify(app, batcher)
    add_pictures(app, batcher, reader)
    add_perspective(app, batcher)
    app.add_route(BATCH_PATH, analyze_batch, ["POST"], include_in_schema=False)
    add_moderations(app, batcher, reader, fill_openai_schema)

    @app.get("/healthz", tags=["Operations"])
    async def health() -> dict[str, str]:
        """The service listens only once its model is loaded. Needs no key."""
        return {"status": "ok"}

    @app.get("/metrics", tags=["Operations"], response_class=Response)
    async def metrics() -> Response:
        """Prometheus metrics."""
        return Response(generate_latest(registry), media_type=CONTENT_TYPE_PLAIN_0_0_4)

    @app.get("/", include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(_PAGE / "index.html", headers={"Content-Security-Policy": _PAGE_POLICY})

    app.mount("/page", StaticFiles(directory=_PAGE))
    _describe(app, has_key=key is not None)
    return app


def _describe(app: FastAPI, has_key: bool) -> None:
    """Tell the docs page what FastAPI cannot see: the API key, and the shape of errors."""
    generate = app.openapi

    def openapi() -> dict[str, Any]:
        schema = generate()
        components = schema["components"]
        components["schemas"].pop("ValidationError", None)
        components["schemas"]["HTTPValidationError"] = {
            "type": "object",
            "properties": {"detail": {"type": "string"}},
        }
        if has_key:
            components["securitySchemes"] = {"key": {"type": "http", "scheme": "bearer"}}
            schema["security"] = [{"key": []}]
        return schema

    app.openapi = openapi  # type: ignore[method-assign]


async def _refuse(request: Request, error: HTTPException) -> AsciiJSONResponse:
    response = error_response(own_path(request.scope), error.status_code, error.detail)
    response.headers.update(error.headers or {})
    return response
