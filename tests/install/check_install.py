"""Install as a user would, with no pins and outside the checkout, and run what was installed.

It needs a package index, so pytest runs it only by name: `make test-install`.
"""

import asyncio
import json
import os
import subprocess
import sys
import venv
from pathlib import Path

import aiohttp
import pytest
from aiohttp.test_utils import unused_port

from loopback.ledger import Ledger, written_chat
from loopback.process import Process
from loopback.service import Discord, until
from support import HARMLESS, HATE

ROOT = Path(__file__).parents[2]
INSTALLED_AS = {
    "bot/": "",
    "classifier/": "",
    "training/": "",
    "data/": "upstander_training/",
}


def run(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(params=["wheel", "git"])
def source(request, tmp_path):
    if request.param == "git":
        commit = run("git", "rev-parse", "HEAD", cwd=ROOT).strip()
        url = ROOT.as_uri().replace("///", "//localhost/")  # older pips want a host
        return f"git+{url}@{commit}"
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", ROOT, cwd=tmp_path)
    return next(tmp_path.glob("upstander-*.whl")).as_uri()


def missing_files(site_packages):
    """Every tracked file: the model, migrations, recipes, registry, written text and web page."""
    tracked = run("git", "ls-files", *INSTALLED_AS, cwd=ROOT).splitlines()
    wanted = [
        name.replace(start, installed, 1)
        for name in tracked
        for start, installed in INSTALLED_AS.items()
        if name.startswith(start)
    ]
    assert {".onnx", ".po", ".yaml", ".txt", ".html"} <= {Path(name).suffix for name in wanted}
    return [name for name in wanted if not Path(site_packages, name).exists()]


async def test_an_install_runs_every_part(source, tmp_path, monkeypatch, classifier):
    for name in ("PYTHONPATH", "PIP_CONSTRAINT"):
        monkeypatch.delenv(name, raising=False)
    venv.create(tmp_path / "venv", with_pip=True)
    scripts = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    python = scripts / "python"

    async def installed(program, *arguments):
        return await asyncio.to_thread(run, scripts / program, *arguments, cwd=tmp_path)

    await installed("pip", "install", f"upstander @ {source}")
    where = await installed("python", "-c", "import upstander; print(upstander.__file__)")
    assert tmp_path.resolve() in Path(where.strip()).resolve().parents
    assert missing_files(Path(where.strip()).parents[1]) == []
    assert "torch" not in await installed("pip", "list")

    assert "Flagged" in await installed("upstander", "check", HATE)
    assert "FAIL" not in await installed("upstander", "doctor", "--offline")
    (tmp_path / "chat.txt").write_text(f"{HATE}\n{HARMLESS}\n")
    rows = await installed("upstander", "scan", "chat.txt", "--format", "jsonl")
    assert [json.loads(row)["flagged"] for row in rows.splitlines()] == [True, False]

    async with (
        Discord() as discord,
        Process(tmp_path, [discord.port], python=python) as bot,
        Process(tmp_path, [discord.port], python=python) as service,
    ):
        url = f"http://127.0.0.1:{(port := unused_port())}"
        await service.launch("serve", "--port", port)
        await until(lambda: "Serving" in service.out)
        async with aiohttp.ClientSession(url, raise_for_status=True) as session:
            answer = await session.post("/v1/classify", json={"texts": [HATE]})
            assert (await answer.json())["results"][0]["flagged"]
            assert "<html" in await (await session.get("/")).text()

        [server], ledger = discord.servers, Ledger(discord, classifier, written_chat())
        await bot.start()
        await discord.set_up()
        ledger.offend(server.chats[0])
        await ledger.settle(bot)
        discord.click(server.cards[0], "Confirm")
        await until(lambda: "Undo" in server.cards[0].buttons)
        assert "chart.png" in (await discord.command(server, "stats")).text
        assert (await bot.stop()).returncode == 0 and ledger.faults(bot) == {}

    await installed("pip", "install", f"upstander[demo] @ {source}")
    assert "Cards: " in await installed("upstander", "demo", "--no-preview")
