"""Serve SimCord's page with a panel beside it, for what that page cannot do."""

import asyncio
import os
import secrets
import socket
from datetime import timedelta
from pathlib import Path

import aiohttp
import simcord
from aiohttp import web
from aiohttp.typedefs import Handler

from upstander.demo.month import add_month
from upstander.demo.notices import send_appeal
from upstander.demo.server import DemoServer
from upstander.demo.typed_commands import run_typed_command
from upstander.demo.visit import Visit
from upstander_classifier import UpstanderError

_STATIC = Path(__file__).with_name("static")
_TICK_SECONDS = 1
_LARGEST_REQUEST = 26 * 2**20  # as SimCord's
_KEY = "X-Simcord-Capability"
_PASSED_ON = (_KEY, "X-Simcord-Context", "Content-Type")
_NOT_PASSED_BACK = {"content-length", "transfer-encoding", "connection"}


def listen(port: int | None) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", port or 0))
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise UpstanderError(f"Port {port} cannot be used: {reason}. Name another.") from error


async def serve_page(server: DemoServer, listener: socket.socket) -> None:
    """Return when the visitor ends the session."""
    preview = server.env.preview(server.channel, viewers=server.viewers, layout="channel")
    async with preview, aiohttp.ClientSession(timeout=aiohttp.ClientTimeout()) as client:
        if first_card := server.card_ids[:1]:
            await preview.show(next(m for m in server.channel.history() if m.id in first_card))
        visit = Visit(server, preview)
        await visit.tick()
        page = _Page(server, visit, preview.url, client)
        runner = web.AppRunner(page.application(), access_log=None)
        await runner.setup()
        closed = asyncio.create_task(preview.wait_closed())
        try:
            await web.SockSite(runner, listener).start()
            url = f"http://127.0.0.1:{listener.getsockname()[1]}/#{page.key}"
            print(f"\nOpen this in your browser:\n  {url}\nPress Ctrl+C to stop.", flush=True)
            while not closed.done():
                await visit.tick()
                await asyncio.wait([closed], timeout=_TICK_SECONDS)
        finally:
            closed.cancel()
            await runner.cleanup()


class _Page:
    def __init__(
        self, server: DemoServer, visit: Visit, preview_url: str, client: aiohttp.ClientSession
    ) -> None:
        self._server, self._visit, self._client = server, visit, client
        self._preview_origin, self.key = preview_url.split("/#")
        self._pictures = 0
        self._has_month = False

    def application(self) -> web.Application:
        panel = web.Application(middlewares=[self._guard])
        panel.router.add_get("/notices", self._notices)
        of_members = (self.command, self.report, self.appeal, self.raid, self.picture)
        for act in (*of_members, self.month, self.skip):
            panel.router.add_post(f"/{act.__name__}", act)
        app = web.Application(client_max_size=_LARGEST_REQUEST)
        app.add_subapp("/demo", panel)
        app.router.add_static("/panel", _STATIC)
        app.router.add_get("/", self._index)
        app.router.add_post("/api/action", self._action)
        app.router.add_route("*", "/{path:.+}", self._forward)
        return app

    async def _forward(self, request: web.Request) -> web.Response:
        async with self._client.request(
            request.method,
            self._preview_origin + request.rel_url.raw_path_qs,
            headers={name: request.headers[name] for name in _PASSED_ON if name in request.headers},
            data=await request.read() or None,
            allow_redirects=False,
        ) as answer:
            headers = {k: v for k, v in answer.headers.items() if k.lower() not in _NOT_PASSED_BACK}
            return web.Response(status=answer.status, headers=headers, body=await answer.read())

    async def _index(self, request: web.Request) -> web.Response:
        response = await self._forward(request)
        panel = (_STATIC / "panel.html").read_text(encoding="utf-8")
        response.text = (response.text or "").replace("</body>", f"{panel}</body>")
        return response

    async def _action(self, request: web.Request) -> web.Response:
        await request.read()  # first, so that a slow upload holds up nobody
        async with self._visit.turn():
            return await self._forward(request)

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Other sites can reach loopback too, so the panel needs the key in the page's address."""
        given = request.headers.get(_KEY, "").encode(errors="replace")
        if not secrets.compare_digest(given, self.key.encode()):
            raise web.HTTPUnauthorized(text="Open the address that the demo printed.")
        if request.method == "GET":
            return await handler(request)
        await request.post()
        try:
            async with self._visit.turn():
                return await handler(request)
        except (UpstanderError, simcord.SetupError, simcord.BackendError) as error:
            raise web.HTTPBadRequest(text=str(error)) from error

    async def _notices(self, _: web.Request) -> web.Response:
        return web.json_response(self._visit.notices)

    async def command(self, request: web.Request) -> web.Response:
        viewer = await self._viewer(request)
        await run_typed_command(self._server, viewer, await _field(request, "line"))
        return web.Response()

    async def report(self, request: web.Request) -> web.Response:
        viewer, channel = await self._viewer(request), self._server.channel
        message_id = await _field(request, "message")
        if not viewer.available_commands(channel):
            raise UpstanderError(f"{viewer.name} is timed out or banned, and cannot report.")
        for message in channel.history(viewer=viewer):
            if str(message.id) == message_id:
                await viewer.context_menu(channel, "Report to moderators", message)
                return web.Response()
        raise UpstanderError("That message is deleted.")

    async def appeal(self, request: web.Request) -> web.Response:
        notice, plea = await _field(request, "notice"), await _field(request, "plea")
        await send_appeal(self._server, notice, plea)
        return web.Response()

    async def raid(self, _: web.Request) -> web.Response:
        await self._server.post(self._server.gather_raid())
        return web.Response(text="Five new accounts have posted.")

    async def picture(self, request: web.Request) -> web.Response:
        file = (await request.post()).get("picture")
        if not isinstance(file, web.FileField):
            raise UpstanderError("Choose a picture.")
        self._pictures += 1  # a new author, whom no earlier sanction stops
        author = f"poster{self._pictures}"
        cards = await self._server.post_picture(author, file.filename, file.file.read())
        return web.Response(text="The picture got a card." if cards else "The picture got no card.")

    async def month(self, _: web.Request) -> web.Response:
        if self._has_month:
            raise UpstanderError("The month is already there. Type /threshold suggest or /stats.")
        self._has_month = True
        verdicts = await add_month(self._server)
        return web.Response(
            text=f"Added {verdicts} made-up verdicts. Type /threshold suggest or /stats."
        )

    async def skip(self, _: web.Request) -> web.Response:
        await self._visit.skip(timedelta(hours=1))
        return web.Response(text=f"It is now {self._server.env.now():%H:%M} UTC.")

    async def _viewer(self, request: web.Request) -> simcord.MemberActor:
        viewer_id = await _field(request, "viewer")
        for viewer in self._server.viewers:
            if str(viewer.id) == viewer_id:
                return viewer
        raise UpstanderError("Choose who you are viewing as.")


async def _field(request: web.Request, name: str) -> str:
    return str((await request.post()).get(name, ""))
