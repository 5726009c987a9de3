"""Stay under Discord's global rate limit.

discord.py only backs off once it has been refused, and many refusals get the host banned.
"""

import asyncio
from collections import deque
from time import monotonic

import aiohttp

_REQUESTS_A_SECOND = 45  # of Discord's 50, since requests do not arrive as evenly as they leave
_EXEMPT = ("/interactions/", "/webhooks/")


def request_pacing() -> aiohttp.TraceConfig:
    lock, sent = asyncio.Lock(), deque[float](maxlen=_REQUESTS_A_SECOND)

    async def wait(_: object, __: object, request: aiohttp.TraceRequestStartParams) -> None:
        path = request.url.path
        if path.startswith("/api/") and not any(each in path for each in _EXEMPT):
            async with lock:
                if len(sent) == _REQUESTS_A_SECOND:
                    await asyncio.sleep(sent[0] + 1 - monotonic())
                sent.append(monotonic())

    hooks = aiohttp.TraceConfig()
    hooks.on_request_start.append(wait)
    return hooks
