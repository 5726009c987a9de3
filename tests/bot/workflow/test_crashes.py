"""The process may die between any two of its database steps."""

import asyncio

import pytest

from support import HATE
from upstander.store.postgres.database import PostgresDatabase
from upstander.store.sqlite.database import SqliteConnection


@pytest.fixture
def die_after(monkeypatch):
    """From the chosen statement until the restart, nothing reaches the database."""
    left = None

    def mortal(method):
        async def run(*arguments):
            nonlocal left
            if left is not None and (left := left - 1) < 0:
                raise asyncio.CancelledError
            return await method(*arguments)

        return run

    monkeypatch.setattr(SqliteConnection, "_execute", mortal(SqliteConnection._execute))
    monkeypatch.setattr(PostgresDatabase, "_execute", mortal(PostgresDatabase._execute))

    def set_left(statements):
        nonlocal left
        has_died, left = left is not None and left < 0, statements
        return has_died

    return set_left


async def revive(server, die_after):
    """Return whether the bot had died. It is given no chance to save anything on its way out."""
    moderation = server.env.bot.moderation
    moderation.stop = server.store.close
    has_died = die_after(None)
    await server.restart()
    return has_died


async def test_a_message_gets_exactly_one_card(server, die_after):
    await server.command("policy block", terms="zorblat")
    for n in range(100):
        server.end_sprees()
        await server.env.settle()
        die_after(n)
        await server.post(
            content=f"zorblat {''.join(server.random.sample('abcdefghijklmnopqr', 18))}"
        )
        has_died = await revive(server, die_after)
        assert len(server.statuses) == len(server.cards) == n + 1
        if not has_died:
            break
    assert 10 < n < 99


async def test_an_answer_is_either_not_taken_or_carried_out_once(server, die_after):
    for n in range(0, 200, 2):
        author = server.join(f"member{n}")
        card = await server.flag(HATE, by=author)
        [question] = (await server.mod.click(card, label="Ban")).followups
        die_after(n)
        await server.mod.click(question, label="Yes, ban")
        has_died = await revive(server, die_after)
        if server.statuses[-1] == "open":
            assert not server.guild.get_ban(author) and server.inbox(author) == []
            await server.ban(card)
        bans = [
            r for r in server.env.http_requests if r.method == "PUT" and f"{author.id}" in r.path
        ]
        assert (len(bans), len(server.inbox(author)), server.chat) == (1, 1, [])
        assert "Banned." in server.shown() and server.statuses[-1] == "confirmed"
        if not has_died:
            break
    assert 20 < n < 198
