"""Starting and stopping `upstander run`, as a real process against the loopback Discord."""

import asyncio
import subprocess
import sys
from pathlib import Path

import pytest
from aiohttp.test_utils import unused_port

from loopback.front import TOKEN
from loopback.process import Process
from loopback.service import Discord, until
from support import assert_one_clear_error

ROOT = Path(__file__).parents[2]


async def test_run_prints_the_invite_has_its_folder_to_itself_and_stops_cleanly(discord, bot):
    bot.environment["DISCORD_TOKEN"] = f' "{TOKEN}"\r\n'
    await bot.start()
    async with Discord() as other:
        second = await Process(bot.folder, [other.port]).run("run")
        assert_one_clear_error(second, "already running", "state")
        assert not other.front.answers
    result = await bot.stop()
    intents = 1 << 0 | 1 << 9 | 1 << 15 | 1 << 21  # the last is for AutoMod's blocked messages
    assert [each["intents"] for each in discord.gateway.identifies] == [intents]
    assert "client_id=42" in result.stdout and "permissions=1116691622918" in result.stdout
    assert result.returncode == 0 and discord.gateway.last_close_code == 1000
    assert all("INFO" in line for line in result.stderr.splitlines())
    left = {path.name for path in bot.state_dir.iterdir()} - {"upstander.lock"}
    assert left == {"upstander.db", "upstander.key"}


async def test_a_signal_stops_the_bot_while_it_opens_a_new_session(discord, bot):
    await bot.start()
    discord.gateway.drop(may_resume=False)
    await until(lambda: discord.gateway.last_close_code == 1000)  # its resume was refused
    await asyncio.sleep(1)  # into the five seconds that discord.py waits
    assert (await bot.stop()).returncode == 0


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
async def test_each_start_up_fault_gets_one_clear_message(discord, bot, token, close_code, words):
    discord.gateway.close_code, bot.environment["DISCORD_TOKEN"] = close_code, token
    result = await bot.run("run")
    assert_one_clear_error(result, *words)
    assert len(result.stderr.splitlines()) == 1
    assert not token or token not in result.stderr


async def test_a_bad_config_or_state_folder_gets_one_clear_message(discord, bot):
    for content, words in (
        ("threads: many", "'threads'"),
        ("state_dir: config.yaml", "state folder"),
        (f"health_port: {discord.port}", "health_port"),
    ):
        (bot.folder / "config.yaml").write_text(content)
        assert_one_clear_error(await bot.run("run"), words)


async def test_no_network_gets_one_clear_message(tmp_path):
    assert_one_clear_error(await Process(tmp_path, [unused_port()]).run("run"), "Cannot reach")


async def test_with_retry_a_fault_is_waited_out_in_one_process(discord, bot):
    discord.gateway.close_code = 4014
    await bot.launch("run", "--retry")
    await bot.logged("start the bot again. Trying again in 2 seconds")
    discord.gateway.close_code = None
    await until(lambda: discord.gateway.is_connected)
    result = await bot.stop()
    assert result.returncode == 0 and "Traceback" not in result.stderr
    assert "Unclosed" not in result.stderr


def test_run_bot_is_the_same_command(tmp_path):
    """With no token it stops before any connection."""
    script = [sys.executable, ROOT / "run_bot.py"]
    result = subprocess.run(script, cwd=tmp_path, capture_output=True, text=True)
    assert_one_clear_error(result, "DISCORD_TOKEN is not set")


async def test_the_process_under_test_reaches_only_the_ports_that_it_is_given(bot):
    callers = []
    async with await asyncio.start_server(lambda *_: callers.append(1), "127.0.0.1") as other:
        port = other.sockets[0].getsockname()[1]
        bot.environment["UPSTANDER_CLASSIFIER_URL"] = f"http://127.0.0.1:{port}"
        result = await bot.run("doctor", "--offline")
    assert "Cannot use the classifier" in result.stdout and not callers
