"""Learn Discord's time from its answers, since the host's clock may be ahead."""

from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

import aiohttp


def tell_time(hooks: aiohttp.TraceConfig, note: Callable[[datetime], None]) -> aiohttp.TraceConfig:
    async def read(_: object, __: object, ended: aiohttp.TraceRequestEndParams) -> None:
        if ended.url.path.startswith("/api/"):  # a file may come from a cache, with an old date
            with suppress(ValueError):
                note(parsedate_to_datetime(ended.response.headers.get("Date", "")).astimezone(UTC))

    hooks.on_request_end.append(read)
    return hooks
