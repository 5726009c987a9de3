"""Downloads through discord.py's real session, from a local stand-in for Discord's media host."""

import asyncio
from types import SimpleNamespace

import aiohttp
import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from upstander.discord_layer.gateway import downloads
from upstander.discord_layer.gateway.downloads import download, is_media_url, with_download_limits
from upstander.workflow.platform import Gone, Refused, TooLarge

LIMIT = 100_000


@pytest.fixture
async def media(monkeypatch):
    asked = []

    async def answer(request):
        asked.append(name := request.match_info["name"])
        if name == "moved":
            raise web.HTTPFound("/10")
        if name == "nothing":
            raise web.HTTPNotFound()
        if name != "endless":
            return web.Response(body=b"x" * int(name))
        await (response := web.StreamResponse()).prepare(request)
        while request.transport and not request.transport.is_closing():
            await response.write(b"x" * 10_000)
            await asyncio.sleep(0)
        return response

    app = web.Application()
    app.router.add_get("/{name}", answer)
    hooks = with_download_limits(aiohttp.TraceConfig())
    async with TestServer(app) as site, aiohttp.ClientSession(trace_configs=[hooks]) as session:
        base = f"http://127.0.0.1:{site.port}"
        monkeypatch.setattr(discord.Asset, "BASE", base)
        monkeypatch.setattr(downloads, "MAX_BYTES", LIMIT)
        http = discord.http.HTTPClient(asyncio.get_running_loop())
        http._HTTPClient__session = session
        client = SimpleNamespace(http=http)
        yield SimpleNamespace(
            get=lambda name: download(client, f"{base}/{name}"), asked=asked, http=http, base=base
        )


async def test_files_up_to_the_limit_come_whole_and_apart(media):
    assert await asyncio.gather(media.get(LIMIT), media.get(3)) == [b"x" * LIMIT, b"xxx"]
    with pytest.raises(Gone):
        await media.get("nothing")


@pytest.mark.parametrize("name", [LIMIT + 1, "endless"])
async def test_a_download_stops_at_the_limit_whether_or_not_its_size_is_stated(media, name):
    with pytest.raises(TooLarge):
        await media.get(name)


async def test_a_redirect_is_not_followed(media):
    with pytest.raises(Refused):
        await media.get("moved")
    assert media.asked == ["moved"]


async def test_another_host_is_not_asked(media, monkeypatch):
    monkeypatch.setattr(discord.Asset, "BASE", "https://other.invalid")
    with pytest.raises(Refused):
        await media.get(3)
    assert media.asked == []


async def test_the_sessions_other_requests_are_left_alone(media):
    await media.get(3)
    assert await media.http.get_from_cdn(f"{media.base}/moved") == b"x" * 10


@pytest.mark.parametrize(
    ("url", "is_allowed"),
    [
        ("https://cdn.discordapp.com/attachments/1/2/a.png?ex=1", True),
        ("https://media.discordapp.net/stickers/1.gif", True),
        ("https://images-ext-2.discordapp.net/external/a", True),
        ("http://cdn.discordapp.com/a.png", False),
        ("https://cdn.discordapp.com.example.invalid/a.png", False),
        ("https://cdn.discordapp.com@example.invalid/a.png", False),
        ("https://example.invalid/https://cdn.discordapp.com/a.png", False),
    ],
)
def test_only_discords_media_hosts_are_allowed(url, is_allowed):
    assert is_media_url(url) == is_allowed
