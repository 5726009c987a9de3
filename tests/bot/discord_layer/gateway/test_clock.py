from datetime import UTC, datetime

import aiohttp
from aiohttp import test_utils, web

from upstander.discord_layer.gateway.clock import tell_time


async def test_only_the_apis_answers_tell_the_time():
    async def answer(request):
        return web.Response(headers={"Date": request.query["date"]})

    app, times = web.Application(), []
    app.router.add_get("/{path:.*}", answer)
    hooks = tell_time(aiohttp.TraceConfig(), times.append)
    date = "Sat, 02 Jan 2021 03:04:05 GMT"
    async with test_utils.TestClient(test_utils.TestServer(app), trace_configs=[hooks]) as client:
        for path, sent in (("/api/a", date), ("/attachments/a", date), ("/api/a", "soon")):
            await client.get(path, params={"date": sent})
    assert times == [datetime(2021, 1, 2, 3, 4, 5, tzinfo=UTC)]
