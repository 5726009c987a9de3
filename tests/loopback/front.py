"""What stands before the routes: the token, the contract, rate limits and injected faults."""

import json
import random
from collections import Counter
from functools import partial

from aiohttp import web

from loopback import contract
from loopback.limits import Limited, RateLimits
from loopback.rest import ROUTES, Call, Refusal, Rest

TOKEN = "the.loopback.token"

_LOST_ANSWER = 0


class Front:
    def __init__(self, rest: Rest, seed: int) -> None:
        self.fault_rate = 0.0
        self.answers: Counter[str] = Counter()
        self.limited_requests = 0  # those that count towards the global limit
        self._requests: list[tuple] = []
        self._unknown: list[str] = []
        self._rest = rest
        self._limits = RateLimits()
        self._random = random.Random(seed)

    def add_to(self, app: web.Application) -> None:
        for method, route in ROUTES:
            app.router.add_route(method, f"/api/v10{route}", partial(self._handle, route))
        app.router.add_route("*", "/{path:.*}", self._note_unknown)

    def breaches(self) -> list[str]:
        """Checked afterwards, since it is slow enough to spoil a timing."""
        found = [each for request in self._requests for each in contract.breaches(*request)]
        return sorted({*found, *self._unknown})

    async def _note_unknown(self, request: web.Request) -> web.Response:
        self._unknown.append(f"{request.method} {request.path}: no such route here")
        return self._answer(404, {"code": 0})

    async def _handle(self, route: str, request: web.Request) -> web.Response:
        try:
            body = await _body(request)
        except ConnectionError:  # the bot was killed in mid-sentence
            return web.Response(status=400)
        self._requests.append((request.method, route, dict(request.query), body))
        call, headers = Call(request.match_info, request.query, request.headers, body), {}
        fault = None
        if self._random.random() < self.fault_rate:
            fault = self._random.choice([429, 429, 500, 502, 503, _LOST_ANSWER])
        try:
            if not route.startswith(("/interactions", "/webhooks")):
                if request.headers.get("Authorization") != f"Bot {TOKEN}":
                    raise Refusal(401, 0)
                major_id = call.ids.get("channel_id") or call.ids.get("guild_id", "")
                self.limited_requests += 1
                headers = self._limits.take(request.method, route, major_id)
            if fault == 429:
                raise Limited(self._random.uniform(0.05, 0.5), "shared")
            # Half of the failures come after the request has taken effect.
            if fault is None or self._random.random() < 0.5:
                result = ROUTES[request.method, route](self._rest, call)
        except Refusal as refusal:
            return self._answer(refusal.status, {"code": refusal.code, "message": "No"}, headers)
        except Limited as limit:
            return self._too_many(limit)
        if fault is None:
            return self._answer(204 if result is None else 200, result, headers)
        if fault == _LOST_ANSWER and request.transport:
            self.answers["lost"] += 1
            request.transport.abort()
            return web.Response()
        return self._answer(fault or 500, {"code": 0, "message": "Fault"})

    def _too_many(self, limit: Limited) -> web.Response:
        self.answers[f"429 {limit.scope}"] += 1
        body = {
            "message": "Slow down",
            "retry_after": limit.seconds,
            "global": limit.scope == "global",
        }
        # Without Via, discord.py takes it for a ban.
        return _json(429, body, {"Via": "1.1 google", "X-RateLimit-Scope": limit.scope})

    def _answer(self, status: int, body: object, headers: dict | None = None) -> web.Response:
        self.answers[str(status)] += 1
        return _json(status, body, headers or {})


def _json(status: int, body: object, headers: dict[str, str]) -> web.Response:
    if body is None:
        return web.Response(status=status, headers=headers)
    text = body if isinstance(body, str) else json.dumps(body)
    # discord.py wants exactly this type, with no charset.
    headers = headers | {"Content-Type": "application/json"}
    return web.Response(status=status, body=text.encode(), headers=headers)


async def _body(request: web.Request) -> object:
    if request.content_type == "multipart/form-data":
        return json.loads((await request.post())["payload_json"])
    return await request.json() if await request.read() else None
