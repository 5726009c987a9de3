"""The WebSocket: sessions, heartbeats, a compressed stream, and replay after a resume."""

import asyncio
import json
import secrets
import struct
import zlib
from collections.abc import Sequence
from time import perf_counter

from aiohttp import web

from loopback.world import APPLICATION_ID, BOT_ID, Json, Server, user

_HEARTBEAT, _IDENTIFY, _RESUME, _INVALID_SESSION, _HELLO, _HEARTBEAT_ACK = 1, 2, 6, 9, 10, 11


class _Link:
    def __init__(self, transport: asyncio.Transport) -> None:
        self.transport = transport
        self._packer = zlib.compressobj(1)

    def send(self, payloads: Sequence[str]) -> None:
        """One write for many frames: aiohttp's own would cost a system call each."""
        frames = []
        for payload in payloads:
            body = self._packer.compress(payload.encode()) + self._packer.flush(zlib.Z_SYNC_FLUSH)
            size = len(body)
            if size < 126:
                frames.append(struct.pack("!BB", 0x82, size))
            else:
                form, mark = ("!BBH", 126) if size < 1 << 16 else ("!BBQ", 127)
                frames.append(struct.pack(form, 0x82, mark, size))
            frames.append(body)
        if not self.transport.is_closing():
            self.transport.write(b"".join(frames))

    def say(self, op: int, data: object = None) -> None:
        self.send([json.dumps({"op": op, "d": data})])


class Gateway:
    def __init__(self, servers: list[Server]) -> None:
        self.heartbeat_seconds = 41.25
        self.close_code: int | None = None  # the answer to each identify
        self.identifies: list[Json] = []
        self.resumes = 0
        self.heartbeats: list[float] = []
        self.last_close_code: int | None = None
        self._servers = servers
        self._session: str | None = None
        self._events: list[str] = []
        self._sent = 0
        self._link: _Link | None = None

    @property
    def is_connected(self) -> bool:
        return self._link is not None

    def dispatch(self, name: str, data: Json | str) -> None:
        """With no session an event is lost. With a broken one, it waits for the resume."""
        if self._session is None:
            return
        if self._sent == len(self._events):
            asyncio.get_running_loop().call_soon(self._flush)
        text = data if isinstance(data, str) else json.dumps(data)
        self._events.append(f'{{"op":0,"t":"{name}","s":{len(self._events) + 1},"d":{text}}}')

    def drop(self, may_resume: bool) -> None:
        if self._link:
            self._link.transport.abort()
        self._link = None
        if not may_resume:
            self._session = None

    async def handle(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        assert request.transport and request.query["compress"] == "zlib-stream"
        link = _Link(request.transport)
        link.say(_HELLO, {"heartbeat_interval": 1000 * self.heartbeat_seconds})
        try:
            async for frame in socket:
                if frame.type is not web.WSMsgType.TEXT:
                    break
                op, data = frame.json()["op"], frame.json()["d"]
                if op == _HEARTBEAT:
                    self.heartbeats.append(perf_counter())
                    link.say(_HEARTBEAT_ACK)
                elif op == _RESUME:
                    self._resume(link, data)
                elif op == _IDENTIFY:
                    self.identifies.append(data)
                    if self.close_code:
                        await socket.close(code=self.close_code)
                    else:
                        self._start(link, f"ws://{request.host}/gateway")
        finally:
            self.last_close_code = socket.close_code
            if self._link is link:
                self._link = None
        return socket

    def _start(self, link: _Link, url: str) -> None:
        self._link, self._session, self._events, self._sent = link, secrets.token_hex(8), [], 0
        ready = {
            "v": 10, "user": user(BOT_ID), "session_id": self._session, "shard": [0, 1],
            "resume_gateway_url": url, "application": {"id": str(APPLICATION_ID), "flags": 0},
            "guilds": [{"id": str(server.id), "unavailable": True} for server in self._servers],
        }  # fmt: skip
        self.dispatch("READY", ready)
        for server in self._servers:
            self.dispatch("GUILD_CREATE", server.json())

    def _resume(self, link: _Link, data: Json) -> None:
        if self._session is None or data["session_id"] != self._session:
            link.say(_INVALID_SESSION, False)
            return
        self.resumes += 1
        self._link, self._sent = link, data["seq"]
        self.dispatch("RESUMED", {})
        self._flush()

    def _flush(self) -> None:
        if self._link:
            self._link.send(self._events[self._sent :])
            self._sent = len(self._events)
