"""Download files from Discord's media hosts and no others, up to a size.

discord.py follows redirects, and reads a body of any length. Hooks on its session stop both.
"""

import re
from contextvars import ContextVar

import aiohttp
import discord

from upstander.discord_layer.errors import translate_errors
from upstander.workflow.platform import Refused, TooLarge
from upstander_classifier.images import MAX_BYTES

_MEDIA_URL = re.compile(
    r"https://(?:cdn\.discordapp\.com|(?:media|images-ext-\d+)\.discordapp\.net"
    r"|cdn\.simcord\.invalid)/"  # the simulated Discord's, a name that can never resolve
)

_received: ContextVar[bytearray | None] = ContextVar("received", default=None)


def is_media_url(url: str) -> bool:
    return bool(_MEDIA_URL.match(url)) or url.startswith(f"{discord.Asset.BASE}/")


async def download(client: discord.Client, url: str) -> bytes:
    if not is_media_url(url):
        raise Refused("That file is not on Discord's own hosts.")
    received = bytearray()
    token = _received.set(received)
    try:
        with translate_errors():
            rest = await client.http.get_from_cdn(url)
    finally:
        _received.reset(token)
    return bytes(received) + rest


def with_download_limits(hooks: aiohttp.TraceConfig) -> aiohttp.TraceConfig:
    hooks.on_request_redirect.append(_refuse_redirect)
    hooks.on_request_end.append(_read_within_limit)
    return hooks


async def _refuse_redirect(
    _: object, __: object, request: aiohttp.TraceRequestRedirectParams
) -> None:
    if _received.get() is not None:
        request.response.close()
        raise Refused("That file has moved.")


async def _read_within_limit(_: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
    """This runs once the headers are in. Discord states no size for an embed's picture."""
    if (received := _received.get()) is None:
        return
    response = request.response
    try:
        async for chunk in response.content.iter_any():
            received += chunk
            if max(len(received), response.content_length or 0) > MAX_BYTES:
                raise TooLarge("That file is too large.")
    except BaseException:
        response.close()
        raise
