"""Google's batch protocol: many AnalyzeComment requests in one multipart body."""

import asyncio
import re
from email.message import Message
from http import HTTPStatus
from typing import NamedTuple
from uuid import uuid4

from fastapi import HTTPException, Request, Response
from starlette import types

from upstander_classifier.service.discovery import ANALYZE_PATH
from upstander_classifier.service.scoring_routes import read_body, unless_caller_leaves

MOST_PARTS = 1000  # as at Google

_PARTS_AT_ONCE = 32
_BLANK_LINE = re.compile(rb"\r?\n\r?\n")
_CONTENT_ID = re.compile(
    rb"^content-id:\s{0,8}<?((?:[^<>\r\n]|\r?\n[ \t]){1,1000})", re.IGNORECASE | re.MULTILINE
)
_REQUEST_LINE = re.compile(
    rb"POST [^ ?]{0,200}/%b(?:\?(\S{0,2000}))?(?!\S)" % ANALYZE_PATH.encode()
)
_KEY_HEADER = re.compile(rb"^(authorization|x-goog-api-key): *(.*)", re.IGNORECASE | re.MULTILINE)


class _Part(NamedTuple):
    content_id: bytes
    query: bytes
    key_headers: list[tuple[bytes, bytes]]
    body: bytes


async def analyze_batch(request: Request) -> Response:
    parts = _split(request.headers.get("content-type", ""), bytes(await read_body(request.receive)))
    boundary = f"batch_{uuid4().hex}"

    async def answer_all() -> bytes:
        answers: list[bytes] = []
        for at in range(0, len(parts), _PARTS_AT_ONCE):  # so that other callers get their turns
            group = parts[at : at + _PARTS_AT_ONCE]
            answers += await asyncio.gather(*(_answer(request, part) for part in group))
        line = f"--{boundary}".encode()
        return b"".join(b"%b\r\n%b\r\n" % (line, each) for each in answers) + line + b"--\r\n"

    content = await unless_caller_leaves(answer_all(), request.receive())
    return Response(content, media_type=f"multipart/mixed; boundary={boundary}")


def _split(content_type: str, body: bytes) -> list[_Part]:
    """Not the email package's parser, which can spend seconds on a body that has no key."""
    header = Message()
    header["Content-Type"] = content_type[:500]
    boundary = (header.get_boundary() or "").encode(errors="replace")
    pieces = (b"\n" + body).split(b"\n--" + boundary, MOST_PARTS + 1)
    if not boundary or len(pieces) < 3 or not pieces[-1].startswith(b"--"):
        raise HTTPException(400, f"A batch is multipart/mixed, with 1 to {MOST_PARTS:,} parts.")
    return list(map(_read_part, pieces[1:-1]))


def _read_part(piece: bytes) -> _Part:
    sections = _BLANK_LINE.split(piece, 2)
    if len(sections) < 3 or not (line := _REQUEST_LINE.match(sections[1])):
        raise HTTPException(400, f"Each part of a batch must be a POST to /{ANALYZE_PATH}.")
    part_headers, headers, body = sections
    found = _CONTENT_ID.search(part_headers)
    keys = [(name.lower(), key.strip()) for name, key in _KEY_HEADER.findall(headers[:8000])]
    return _Part(b" ".join(found[1].split()) if found else b"", line[1] or b"", keys, body)


async def _answer(batch: Request, part: _Part) -> bytes:
    """The part goes through the whole application, so its key is checked and it is counted."""
    scope = {
        "type": "http",
        "method": "POST",
        "path": f"/{ANALYZE_PATH}",
        "query_string": part.query + b"&" + batch.scope["query_string"],
        "headers": [*batch.scope["headers"], *part.key_headers],
    }
    incoming: asyncio.Queue[types.Message] = asyncio.Queue()
    outgoing: asyncio.Queue[types.Message] = asyncio.Queue()
    incoming.put_nowait({"type": "http.request", "body": part.body})
    await batch.app(scope, incoming.get, outgoing.put)
    status, body = HTTPStatus(outgoing.get_nowait()["status"]), outgoing.get_nowait()["body"]
    lines = [
        b"Content-Type: application/http",
        b"Content-ID: <response-%b>" % part.content_id,
        b"",
        f"HTTP/1.1 {status.value} {status.phrase}".encode(),
        b"Content-Type: application/json",
        b"Content-Length: %d" % len(body),
        b"",
        body,
    ]
    return b"\r\n".join(lines)
