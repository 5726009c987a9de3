"""The WebSocket: sessions, heartbeats, a compressed stream, and replay after a resume."""

import asyncio
import json
import re
import secrets
import struct
import zlib
from collections.abc import Sequence
from time import perf_counter

from aiohttp import web

from loopback.world import APPLICATION_ID, BOT_ID, Json, Server, user
from upstander.rules.shards import Shards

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


class _Session:
    """One shard's events. While its link is broken, they wait for a resume."""

    def __init__(self, shard: Shards, link: _Link) -> None:
        self.id, self.shard, self.started_at = secrets.token_hex(8), shard, perf_counter()
        self.link: _Link | None = link
        self._events: list[str] = []
        self._sent = 0

    def dispatch(self, name: str, data: Json | str) -> None:
        if self._sent == len(self._events):
            asyncio.get_running_loop().call_soon(self._flush)
        text = data if isinstance(data, str) else json.dumps(data)
        self._events.append(f'{{"op":0,"t":"{name}","s":{len(self._events) + 1},"d":{text}}}')

    def resume(self, link: _Link, after: int) -> None:
        self.link, self._sent = link, after
        self.dispatch("RESUMED", {})
        self._flush()

    def _flush(self) -> None:
        if self.link:
            self.link.send(self._events[self._sent :])
            self._sent = len(self._events)


class Gateway:
    def __init__(self, servers: list[Server]) -> None:
        self.heartbeat_seconds = 41.25
        self.close_code: int | None = None  # the answer to each identify
        self.identifies: list[Json] = []
        self.identified_at: list[float] = []
        self.resumes = 0
        self.heartbeats: list[float] = []
        self.last_close_code: int | None = None
        self._servers = servers
        self._sessions: dict[Shards, _Session] = {}

    @property
    def is_connected(self) -> bool:
        return any(session.link for session in self._sessions.values())

    def reaches(self, server: Server) -> bool:
        return any(each.link and each.shard.has(server.id) for each in self._sessions.values())

    def serves(self, shards: Shards, since: float = 0) -> bool:
        """Whether each of these shards is connected, in a session begun after `since`."""
        sessions = [self._sessions.get(Shards(shards.count, (each,))) for each in shards.ids]
        return all(each and each.link and each.started_at > since for each in sessions)

    def dispatch(self, name: str, data: Json | str) -> None:
        """With no session for its shard, an event is lost."""
        for session in self._sessions.values():
            if session.shard.count == 1 or session.shard.has(_server_of(data)):
                session.dispatch(name, data)

    def drop(self, may_resume: bool, shards: Shards | None = None) -> None:
        for shard, session in list(self._sessions.items()):
            if shards and not shards.overlaps(shard):
                continue
            if session.link:
                session.link.transport.abort()
            session.link = None
            if not may_resume:
                del self._sessions[shard]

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
                    self.identified_at.append(perf_counter())
                    if self.close_code:
                        await socket.close(code=self.close_code)
                    else:
                        self._start(link, data["shard"], f"ws://{request.host}/gateway")
        finally:
            self.last_close_code = socket.close_code
            for session in self._sessions.values():
                if session.link is link:
                    session.link = None
        return socket

    def _start(self, link: _Link, id_and_count: list[int], url: str) -> None:
        shard = Shards(id_and_count[1], (id_and_count[0],))
        session = self._sessions[shard] = _Session(shard, link)
        servers = [server for server in self._servers if shard.has(server.id)]
        ready = {
            "v": 10, "user": user(BOT_ID), "session_id": session.id, "shard": id_and_count,
            "resume_gateway_url": url, "application": {"id": str(APPLICATION_ID), "flags": 0},
            "guilds": [{"id": str(server.id), "unavailable": True} for server in servers],
        }  # fmt: skip
        session.dispatch("READY", ready)
        for server in servers:
            session.dispatch("GUILD_CREATE", server.json())

    def _resume(self, link: _Link, data: Json) -> None:
        session = next((s for s in self._sessions.values() if s.id == data["session_id"]), None)
        if session is None:
            link.say(_INVALID_SESSION, False)
            return
        self.resumes += 1
        session.resume(link, data["seq"])


def _server_of(data: Json | str) -> int:
    """0 for a private chat, whose events go to shard 0."""
    if isinstance(data, str):
        found = re.search(r'"guild_id": "(\d+)"', data)
        return int(found[1]) if found else 0
    return int(data.get("guild_id", 0))
