"""`upstander run` as a real process, against a loopback login and gateway."""

import asyncio
import json
import os
import sys
from pathlib import Path
from subprocess import PIPE, CompletedProcess

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer, unused_port

from support import assert_one_clear_error

RUN_BOT = Path(__file__).parents[2] / "run_bot.py"
TOKEN = "the.right.token"
USER = {"id": "7", "username": "Upstander", "discriminator": "0", "avatar": None}
APPLICATION = {
    "id": "42", "name": "Upstander", "description": "", "icon": None, "owner": USER,
    "bot_public": False, "bot_require_code_grant": False, "verify_key": "",
}  # fmt: skip
POINT_AT_LOOPBACK = """
import runpy, discord, yarl
discord.http.Route.BASE = "http://127.0.0.1:{port}"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL("ws://127.0.0.1:{port}/socket")
runpy.run_path({script!r}, run_name="__main__")
"""


class Loopback:
    def __init__(self):
        self.close_code = None
        self.intents = asyncio.get_running_loop().create_future()

    async def handle(self, request):
        if request.path == "/socket":
            return await self.gateway(request)
        limit = {"total": 9, "remaining": 9, "reset_after": 1, "max_concurrency": 1}
        answers = {
            "/users/@me": USER,
            "/oauth2/applications/@me": APPLICATION,
            "/applications/42/commands": [],
            "/gateway/bot": {
                "url": f"ws://{request.host}/socket",
                "shards": 1,
                "session_start_limit": limit,
            },
        }
        return web.Response(
            status=200 if request.headers["Authorization"] == f"Bot {TOKEN}" else 401,
            body=json.dumps(answers[request.path]).encode(),
            headers={"Content-Type": "application/json"},
        )

    async def gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45000}})
        async for frame in socket:
            if (payload := frame.json())["op"] == 2:
                self.intents.set_result(payload["d"]["intents"])
                if self.close_code:
                    await socket.close(code=self.close_code)
        return socket


@pytest.fixture
async def loopback():
    loopback, app = Loopback(), web.Application()
    app.router.add_route("*", "/{path:.*}", loopback.handle)
    async with TestServer(app, host="127.0.0.1") as server:
        loopback.port = server.port
        yield loopback


async def start(port, folder, token):
    code = POINT_AT_LOOPBACK.format(port=port, script=str(RUN_BOT))
    environment = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
    return await asyncio.create_subprocess_exec(
        sys.executable,
        "-c",
        code,
        cwd=folder,
        env=environment | {"DISCORD_TOKEN": token},
        stdout=PIPE,
        stderr=PIPE,
    )


async def finish(process):
    try:
        out, err = await asyncio.wait_for(process.communicate(), 60)
    finally:
        if process.returncode is None:
            process.kill()
    return CompletedProcess([], process.returncode, out.decode(), err.decode())


async def test_run_prints_the_invite_connects_and_stops_cleanly(loopback, tmp_path):
    process = await start(loopback.port, tmp_path, f' "{TOKEN}"\r\n')
    try:
        intents = await asyncio.wait_for(loopback.intents, 60)
    finally:
        process.terminate()
    result = await finish(process)
    assert intents == 1 << 0 | 1 << 9 | 1 << 15
    assert "client_id=42" in result.stdout and "permissions=1099511753732" in result.stdout
    assert (result.returncode, result.stderr) == (0, "")
    assert {path.name for path in (tmp_path / "state").iterdir()} == {
        "upstander.db",
        "upstander.key",
    }


@pytest.mark.parametrize(
    ("token", "close_code", "words"),
    [
        ("", None, ["DISCORD_TOKEN is not set", "Reset Token"]),
        ("not.the.token", None, ["does not accept", "Reset Token"]),
        ("two\nlines", None, ["stray character"]),
        (TOKEN, 4004, ["does not accept"]),
        (TOKEN, 4014, ["Message Content Intent", "Privileged Gateway Intents"]),
    ],
)
async def test_each_start_up_fault_gets_one_clear_message(
    loopback, tmp_path, token, close_code, words
):
    loopback.close_code = close_code
    result = await finish(await start(loopback.port, tmp_path, token))
    assert_one_clear_error(result, *words)
    assert len(result.stderr.splitlines()) == 1
    assert not token or token not in result.stderr


async def test_a_bad_config_or_state_folder_gets_one_clear_message(loopback, tmp_path):
    for content, words in (
        ("threads: many", "'threads'"),
        ("state_dir: config.yaml", "state folder"),
    ):
        (tmp_path / "config.yaml").write_text(content)
        assert_one_clear_error(await finish(await start(loopback.port, tmp_path, TOKEN)), words)


async def test_no_network_gets_one_clear_message(tmp_path):
    assert_one_clear_error(
        await finish(await start(unused_port(), tmp_path, TOKEN)), "Cannot reach"
    )
