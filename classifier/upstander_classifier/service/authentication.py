"""Check the key or origin before any body is read, and keep what was sent out of the logs."""

import logging
import traceback
from functools import lru_cache
from hmac import compare_digest
from urllib.parse import parse_qs

from starlette.types import ASGIApp, Receive, Scope, Send

from upstander_classifier.scoring.api_key import KEY_VARIABLE, is_loopback
from upstander_classifier.service.body_limits import body_limit, body_too_large
from upstander_classifier.service.responses import BATCH_PATH, PERSPECTIVE_PATHS, error_response

log = logging.getLogger(__name__)

# These hold nothing but what is in the source code.
_OPEN_PATHS = ("/", "/healthz", "/docs", "/openapi.json", "/$discovery/rest", "/favicon.ico")
_OPEN_FOLDERS = ("/page/", "/static-offline-docs/")

_Headers = dict[bytes, bytes]


class Authentication:
    def __init__(self, app: ASGIApp, key: str | None) -> None:
        self._app = app
        self._key = key.encode() if key else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        path, headers = own_path(scope), dict(scope["headers"])
        if refusal := self._refusal(path, headers, scope["query_string"]):
            return await error_response(path, *refusal)(scope, receive, send)
        try:
            await self._app(scope, receive, send)
        except Exception as error:
            # Where it happened, but not its message, which may quote a text.
            frames = "".join(traceback.format_tb(error.__traceback__))
            log.error("A request failed with %s\n%s", type(error).__name__, frames)
            failure = error_response(path, 500, "The service failed. Its log says where.")
            await failure(scope, receive, send)

    def _refusal(self, path: str, headers: _Headers, query: bytes) -> tuple[int, str] | None:
        if self._key is None:
            if not _is_local(headers.get(b"host", b""), headers.get(b"origin")):
                return 403, f"Only local callers are served until {KEY_VARIABLE} is set."
        elif path == BATCH_PATH:
            pass  # Google's clients put the key in each part, and each part comes through here
        elif path not in _OPEN_PATHS and not path.startswith(_OPEN_FOLDERS):
            offered = _offered_keys(path, headers, query)
            if not any(compare_digest(key, self._key) for key in offered):
                return 401, "API key not valid. Please pass a valid API key."
        length = headers.get(b"content-length", b"0")
        limit = body_limit(path)
        return (413, body_too_large(limit)) if length.isdigit() and int(length) > limit else None


def own_path(scope: Scope) -> str:
    """The path without the prefix that Ray Serve may have mounted the service under."""
    return str(scope["path"]).removeprefix(scope.get("root_path", ""))


@lru_cache(maxsize=16)
def _is_local(host: bytes, origin: bytes | None) -> bool:
    """A web page can make a browser call loopback, but cannot forge Host or Origin."""
    name = host[1:].partition(b"]")[0] if host.startswith(b"[") else host.partition(b":")[0]
    is_own_page = origin is None or origin.partition(b"://")[2] == host
    return is_own_page and is_loopback(name.decode("latin-1"))


def _offered_keys(path: str, headers: _Headers, query: bytes) -> list[bytes]:
    scheme, _, token = headers.get(b"authorization", b"").partition(b" ")
    keys = [token.strip()] if scheme.lower() == b"bearer" else []
    if path.startswith(PERSPECTIVE_PATHS):
        keys += [key.encode() for key in parse_qs(query.decode("latin-1")).get("key", [])[:1]]
        keys.append(headers.get(b"x-goog-api-key", b""))
    return keys
