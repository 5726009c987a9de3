"""The optional /healthz and /metrics pages. They hold no text, name or id from Discord."""

from collections.abc import Callable, Iterable
from typing import Self

from aiohttp import web
from prometheus_client import Metric, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from upstander.discord_layer.bot import Bot
from upstander_classifier.errors import UpstanderError


class Health:
    def __init__(self, host: str, port: int | None) -> None:
        self.bot: Bot | None = None
        self.is_standby: Callable[[], bool] = lambda: False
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
        if self.is_standby():
            return []
        if self.bot is None or not self.bot.is_ready():
            return ["starting"]
        is_failing = {
            "gateway": any(shard.is_closed() for shard in self.bot.shards.values()),
            "database": self.bot.moderation.has_database_fault,
            "classifier": self.bot.moderation.scoring.fault,
        }
        return [part for part in is_failing if is_failing[part]]

    async def _health(self, request: web.Request) -> web.Response:
        problems = self._problems()
        status = "failing" if problems else "standby" if self.is_standby() else "ok"
        body = {"status": status, "problems": problems}
        return web.json_response(body, status=503 if problems else 200)

    async def _metrics(self, request: web.Request) -> web.Response:
        metrics = [
            *ProcessCollector(registry=None).collect(),
            GaugeMetricFamily("upstander_healthy", "As /healthz says", not self._problems()),
            *(await _measure(self.bot) if self.bot else ()),
        ]
        return web.Response(body=generate_latest(_Measured(metrics)), content_type="text/plain")


class _Measured(Collector):
    def __init__(self, metrics: list[Metric]) -> None:
        self._metrics = metrics

    def collect(self) -> Iterable[Metric]:
        return self._metrics


async def _measure(bot: Bot) -> list[Metric]:
    moderation, gauge, counter = bot.moderation, GaugeMetricFamily, CounterMetricFamily
    screened, deferred = moderation.live.screened, moderation.coverage.deferred
    metrics: list[Metric] = [
        gauge("upstander_servers", "Servers that the bot is in", len(bot.guilds)),
        gauge("upstander_gateway_latency_seconds", "A heartbeat's round trip", bot.latency),
        gauge("upstander_messages_waiting", "Messages being screened", moderation.admission.total),
        counter("upstander_messages_screened", "Screened as they came", screened),
        counter("upstander_messages_deferred", "Left to be read from history", deferred),
    ]
    if backlog := await moderation.backlog():
        cards, actions, gaps = backlog
        metrics += [
            gauge("upstander_cards_pending", "Cards to post or edit", cards),
            gauge("upstander_actions_pending", "Actions to carry out", actions),
            gauge("upstander_gaps_pending", "Ranges of history to read", gaps),
        ]
    return metrics
