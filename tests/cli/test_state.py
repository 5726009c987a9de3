"""`doctor`, `backup` and `restore`, and state folders that cannot be used."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest
from discord import Permissions

from loopback.process import Process
from loopback.service import until
from support import assert_one_clear_error, query
from upstander.cli import main
from upstander.discord_layer.permissions import INVITED_WITH
from upstander.store import Store


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
async def state(here):
    store = await Store.open(here / "state")
    await store.guilds.set_up(1, 2, "a model", 0)
    await store.close()
    return here / "state"


@pytest.fixture
def command(capsys):
    """Run a command in this process, which has no token. Return its output and its error."""

    def command(*arguments):
        with pytest.raises(SystemExit) as ended:
            main([str(each) for each in arguments])
        return capsys.readouterr().out, ended.value.code or ""

    return command


def snapshot(folder):
    return {file.name: file.read_bytes() for file in folder.glob("*.db")}


async def test_a_backup_of_a_running_bot_brings_it_back_on_a_new_host(discord, bot, ledger):
    server, tools = discord.servers[0], Process(bot.folder, [discord.port])
    await bot.start()
    await discord.set_up()
    ledger.offend(server.chats[0])
    await ledger.settle(bot)
    saved = await tools.run("backup", "copy.db")
    assert "Cases: 1" in saved.stdout and "upstander.key somewhere else" in saved.stdout
    assert_one_clear_error(await tools.run("restore", "copy.db"), "already running")
    await bot.kill()

    key = (bot.state_dir / "upstander.key").read_text()
    assert key.strip().encode() not in (bot.folder / "copy.db").read_bytes()
    shutil.rmtree(bot.state_dir)
    ledger.offend(discord.servers[1].chats[0])
    bot.environment["UPSTANDER_KEY"] = key
    assert (await bot.run("restore", "copy.db")).returncode == 0
    await bot.start()
    discord.click(server.cards[0], "Confirm")
    await until(lambda: "Undo" in server.cards[0].buttons)
    await ledger.settle(bot)
    assert ledger.faults(bot) == {}


async def test_doctor_asks_discord_about_the_intent_and_each_server(discord, bot):
    store = await Store.open(bot.state_dir)
    for server in discord.servers:
        await store.guilds.set_up(server.id, server.review.id, "a model", 0)
    await store.close()
    healthy = await bot.run("doctor")
    assert healthy.returncode == 0 and healthy.stdout.count("cards go to #review") == 2
    assert all(line.startswith("ok") for line in healthy.stdout.splitlines())

    discord.rest.application_flags = 0
    discord.let_bot_see(discord.servers[0].review, False)
    discord.servers[1].bot_permissions = INVITED_WITH & ~Permissions(ban_members=True)
    sick = await bot.run("doctor")
    assert_one_clear_error(sick, "2 of the checks failed")
    for words in ("Message Content Intent", "lacks View Channel", "lacks Ban Members"):
        assert words in sick.stdout
    assert not discord.gateway.identifies and not discord.front.breaches()


def test_doctor_passes_a_new_install_and_makes_nothing(here, command):
    out, error = command("doctor")
    assert not error and "None yet" in out and "needs DISCORD_TOKEN" in out
    assert not list(here.iterdir())


def test_doctor_names_each_fault(state, command):
    (state.parent / "config.yaml").write_text("model: nowhere")
    (state / "upstander.key").write_text("x" * 40)
    out, error = command("doctor")
    assert "2 of the checks" in error
    assert "FAIL  Model" in out and "is not the key of this database" in out
    (state.parent / "config.yaml").write_text("modle: x")
    assert "Did you mean 'model'" in command("doctor")[0]


@pytest.mark.skipif(os.name != "posix", reason="file modes")
def test_the_key_and_backups_are_private_or_doctor_says_so(state, command):
    command("backup")
    [copy] = (state.parent / "backups").iterdir()
    assert copy.stat().st_mode & 0o777 == 0o600
    assert "warn" not in command("doctor")[0]
    (state / "upstander.key").chmod(0o644)
    assert "chmod 600" in command("doctor")[0]


def test_restore_keeps_what_it_replaces_and_ignores_its_log(state, command):
    command("backup", "copy.db")
    with closing(sqlite3.connect(state / "upstander.db", isolation_level=None)) as database:
        database.execute("UPDATE guilds SET review_channel_id = 3")
        crashed = {file: file.read_bytes() for file in state.glob("upstander.db*")}
    for file, content in crashed.items():
        file.write_bytes(content)
    assert command("restore", "copy.db")[1] == ""
    assert query(state, "SELECT review_channel_id FROM guilds") == [(2,)]
    [replaced] = state.glob("replaced-*.db")
    with closing(sqlite3.connect(replaced)) as database:
        assert database.execute("SELECT review_channel_id FROM guilds").fetchall() == [(3,)]


def test_a_backup_or_restore_that_cannot_work_changes_nothing(here, state, command):
    command("backup", "copy.db")
    before, whole = snapshot(state), (here / "copy.db").read_bytes()
    assert "exists already" in command("backup", "copy.db")[1]
    for content in (b"", b"no database" * 100, whole[: len(whole) // 2]):
        (here / "bad.db").write_bytes(content)
        assert "bad.db" in command("restore", "bad.db")[1]
    (state / "upstander.key").write_text("x" * 40)
    assert "not the key" in command("restore", "copy.db")[1]
    (state / "upstander.key").unlink()
    assert "upstander.key is missing" in command("restore", "copy.db")[1]
    assert snapshot(state) == before
    shutil.rmtree(state)
    assert "no database" in command("backup")[1]


async def test_a_newer_database_is_refused_untouched(state, discord, bot):
    query(state, "PRAGMA user_version = 999")
    before, written = snapshot(state), (state / "upstander.db").stat().st_mtime_ns
    assert_one_clear_error(await bot.run("run"), "newer Upstander")
    assert "newer Upstander" in (await bot.run("doctor", "--offline")).stdout
    assert (snapshot(state), (state / "upstander.db").stat().st_mtime_ns) == (before, written)
    assert not discord.front.answers


def test_doctor_names_a_sqlite_that_is_too_old(here, command, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    out, error = command("doctor")
    assert "1 of the checks" in error and "needs 3.35" in out
