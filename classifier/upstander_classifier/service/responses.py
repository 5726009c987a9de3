"""Write responses, and errors in the shape that each API's clients expect."""

import json
from collections.abc import Mapping
from typing import Any

from fastapi.responses import JSONResponse

BATCH_PATH = "/batch"
PERSPECTIVE_PATHS = ("/v1alpha1/", "/$discovery/", BATCH_PATH)
OPENAI_PATH = "/v1/moderations"
PICTURES_PATH = "/v1/pictures"

_GOOGLE_TYPE = "type.googleapis.com/google.commentanalyzer.v1alpha1.Error"
_GOOGLE_STATUS = {
    400: "INVALID_ARGUMENT",
    403: "PERMISSION_DENIED",
    404: "NOT_FOUND",
    405: "NOT_FOUND",
    429: "RESOURCE_EXHAUSTED",
}
_OPENAI_CODE = {401: "invalid_api_key", 429: "rate_limit_exceeded"}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}
# Escaped, since a text may hold a lone surrogate, which UTF-8 cannot.
_ENCODER = json.JSONEncoder(separators=(",", ":"), allow_nan=False)


class AsciiJSONResponse(JSONResponse):
    def render(self, content: Any) -> bytes:
        return _ENCODER.encode(content).encode()


def error_response(
    path: str, status: int, message: str, details: Mapping[str, object] | None = None
) -> AsciiJSONResponse:
    """`details` are those of a Perspective error."""
    if path.startswith(PERSPECTIVE_PATHS):
        if status == 422:
            details = details or {"errorType": "INVALID_REQUEST"}
        status = 400 if status in (401, 413, 422) else status  # as Google does
        error = {"code": status, "message": message}
        error["status"] = _GOOGLE_STATUS.get(status, "INTERNAL")
        if details:
            error["details"] = [{"@type": _GOOGLE_TYPE, **details}]
        body: dict[str, object] = {"error": error}
    elif path.startswith(OPENAI_PATH):
        status = 400 if status == 422 else status
        kind = "server_error" if status >= 500 else "invalid_request_error"
        code = _OPENAI_CODE.get(status)
        body = {"error": {"message": message, "type": kind, "param": None, "code": code}}
    else:
        body = {"detail": message}
    return AsciiJSONResponse(body, status, _HEADERS.get(status))
