"""Answer the POST routes directly: FastAPI's dispatch takes as long as scoring a message does.

FastAPI still describes them. Each takes one argument, `body`, and returns an AsciiJSONResponse.
"""

import asyncio
import json
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from typing import Any, TypeVar, get_type_hints

from fastapi import HTTPException
from fastapi.routing import APIRoute
from pydantic import BaseModel, ValidationError
from starlette.routing import BaseRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from upstander_classifier.scoring.fair_queue import QueueFull
from upstander_classifier.scoring.schemas import MAX_BODY_BYTES
from upstander_classifier.service.authentication import own_path
from upstander_classifier.service.body_limits import (
    TOO_MUCH_TEXT,
    body_limit,
    body_too_large,
    has_too_much_text,
)
from upstander_classifier.service.responses import AsciiJSONResponse, error_response

_CALLER_LEFT = 499
_LONGEST_FIELD_NAME = 200
# Watching for a caller to leave costs more than scoring a small request for nobody.
_WATCHED_BYTES = 2048

_Result = TypeVar("_Result")
_Endpoint = Callable[[Any], Coroutine[Any, Any, AsciiJSONResponse]]


class ScoringRoutes:
    def __init__(self, app: ASGIApp, routes: Iterable[BaseRoute]) -> None:
        self._app = app
        self._routes: dict[str, tuple[type[BaseModel], _Endpoint]] = {
            route.path: (get_type_hints(route.endpoint)["body"], route.endpoint)
            for route in routes
            if isinstance(route, APIRoute) and route.methods == {"POST"}
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST" or (path := own_path(scope)) not in self._routes:
            return await self._app(scope, receive, send)
        shape, endpoint = self._routes[path]
        try:
            body = await read_body(receive, body_limit(path))
            work = endpoint(_parse(body, shape))
            response = await (
                work if len(body) < _WATCHED_BYTES else unless_caller_leaves(work, receive())
            )
        except HTTPException as error:
            response = error_response(path, error.status_code, error.detail)
        except QueueFull as error:
            response = error_response(path, 429, str(error))
        await response(scope, receive, send)


async def read_body(receive: Receive, limit: int = MAX_BODY_BYTES) -> bytearray:
    body = bytearray()
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")
        if len(body) > limit:
            raise HTTPException(413, body_too_large(limit))
        if not message.get("more_body"):
            return body
    raise HTTPException(_CALLER_LEFT, "The caller left.")


def _parse(body: bytearray, shape: type[BaseModel]) -> BaseModel:
    """Content-Type is ignored, since many of Perspective's clients send a wrong one or none."""
    if has_too_much_text(body):
        raise HTTPException(413, TOO_MUCH_TEXT)
    try:
        # Not pydantic's parser, which refuses lone surrogates.
        return shape.model_validate(json.loads(body))
    except ValidationError as error:
        fault = error.errors()[0]
        field = ".".join(map(str, fault["loc"]))[:_LONGEST_FIELD_NAME] or "body"
        raise HTTPException(422, f"'{field}': {fault['msg']}.") from None
    except (ValueError, RecursionError) as error:
        raise HTTPException(422, f"The body is not JSON: {error}.") from None


async def unless_caller_leaves(
    work: Awaitable[_Result], next_message: Awaitable[object]
) -> _Result:
    """Take the work out of the queue if its caller hangs up, the only message left to come."""
    working, leaving = asyncio.ensure_future(work), asyncio.ensure_future(next_message)
    try:
        await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise HTTPException(_CALLER_LEFT, "The caller left.")
        return working.result()
    finally:
        working.cancel()
        leaving.cancel()
