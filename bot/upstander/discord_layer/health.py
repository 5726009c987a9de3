"""The optional /healthz and /metrics pages. They hold no text, name or id from Discord."""

from typing import Self

from aiohttp import web
from prometheus_client import CollectorRegistry, Gauge, ProcessCollector, generate_latest

from upstander.discord_layer.client import Upstander
from upstander_classifier.errors import UpstanderError


class Health:
    def __init__(self, host: str, port: int | None) -> None:
        self.bot: Upstander | None = None
        self._host, self._port = host, port
        app = web.Application()
        app.add_routes([web.get("/healthz", self._health), web.get("/metrics", self._metrics)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        return self

    async def __aexit__(self, *error: object) -> None:
        await self._runner.cleanup()

    async def listen(self) -> None:
        if self._port is None or self._runner.sites:
            return
        site = web.TCPSite(self._runner, self._host, self._port)
        try:
            await site.start()
        except OSError as error:
            await site.stop()
            raise UpstanderError(
                f"Cannot listen on {self._host}, port {self._port}: {error.strerror}. "
                "Change health_host or health_port."
            ) from error

    def _problems(self) -> list[str]:
        bot = self.bot
        if bot is None or not bot.is_ready():
            return ["starting"]
        return ["gateway"] if any(shard.is_closed() for shard in bot.shards.values()) else []

    async def _health(self, request: web.Request) -> web.Response:
        problems = self._problems()
        body = {"status": "failing" if problems else "ok", "problems": problems}
        return web.json_response(body, status=503 if problems else 200)

    async def _metrics(self, request: web.Request) -> web.Response:
        registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        Gauge("upstander_healthy", "As /healthz says", registry=registry).set(not self._problems())
        return web.Response(body=generate_latest(registry), content_type="text/plain")
