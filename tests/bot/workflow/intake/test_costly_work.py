"""Files and long texts share the model fairly, fail alone, and never hold up chat."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from support import FILLER, HARMLESS, HATE, OTHER_HATE, PATIENCE
from upstander import Settings
from upstander.discord_layer.gateway.client import Upstander
from upstander.discord_layer.gateway.platform import DiscordPlatform
from upstander.rules.budget import FOR_AN_AUTHOR
from upstander.workflow.intake import admission
from upstander.workflow.intake.extraction import LARGEST_FILE
from upstander.workflow.intake.turns import Turns
from upstander.workflow.platform import Unavailable
from upstander_classifier.scoring.batcher import Batcher
from upstander_classifier.scoring.scorer import ScorerUnavailable

BULK = "bulk".ljust(LARGEST_FILE, ".")


class Choosy(Batcher):
    """Refuses, or sits on, the texts that start with "bulk"."""

    refuses = False
    gate = None
    files = 0

    async def score(self, text, context=None):
        if not text.startswith("bulk"):
            return await super().score(text, context)
        if self.refuses:
            raise ScorerUnavailable("The text is too long.")
        if self.gate:
            await self.gate.wait()
        self.files += 1
        return await super().score("bulk")


@pytest.fixture
async def scorer(server, classifier):
    scorer = Choosy(classifier)
    await server.env.restart_bot(Upstander(Settings(state_dir=server.state_dir), scorer))
    return scorer


def post_files(server, *texts, content="", by=None, channel=None, **options):
    backend, channel_id = server.env.backend, (channel or server.general).id
    files = backend.store_attachments(channel_id, [("a.txt", text.encode()) for text in texts])
    author_id = (by or server.guest).id
    return backend.create_message(channel_id, author_id, content, attachments=files, **options)


@asynccontextmanager
async def files_held_until_cases(server, scorer, count):
    """The bot cannot settle while files are held, so this watches the database."""
    scorer.gate = asyncio.Event()
    try:
        yield
        async with asyncio.timeout(PATIENCE):
            while len(server.statuses) < count:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        assert scorer.files == 0
    finally:
        scorer.gate.set()
    await server.env.settle()


def notices(server):
    return [message.content for message in server.review.history() if not message.embeds]


async def test_files_past_an_authors_budget_are_skipped_and_moderators_hear_once(server, scorer):
    for _ in range(30):
        post_files(server, BULK)
    post_files(server, HATE, by=server.author)
    for _ in range(3):
        await server.wait_for_retry()
    read = FOR_AN_AUTHOR // LARGEST_FILE
    assert scorer.files == read and HATE in server.shown()
    [notice] = notices(server)
    assert f"{server.guest.mention}: {30 - read}" in notice


async def test_no_message_waits_for_files(server, scorer, monkeypatch):
    monkeypatch.setattr(admission, "MOST_WAITING_IN_A_SERVER", 2)
    async with files_held_until_cases(server, scorer, 3):
        for _ in range(3):
            post_files(server, BULK)
        post_files(server, BULK, content=HATE)
        post_files(server, content=FILLER * 6 + OTHER_HATE, by=server.author)
        post_files(server, content=HATE, by=server.helper)
    assert len(server.statuses) == 3


async def test_files_in_one_servers_history_do_not_hold_up_anothers(server, other_server, scorer):
    rooms = [server.guild.create_text_channel(f"room{n}") for n in range(5)]
    await server.env.settle()
    moderation = server.env.bot.moderation
    for room in rooms:
        missed = post_files(server, BULK, channel=room, broadcast=False)
        moderation.coverage.defer(server.guild.id, room.id, missed.id, is_new=True)
    missed = post_files(other_server, content=HATE, broadcast=False)
    moderation.coverage.defer(other_server.guild.id, missed.channel_id, missed.id, is_new=True)
    await moderation.coverage.save()
    async with files_held_until_cases(server, scorer, 1):
        moderation.catch_up.workers.wake(server.guild.id)
        await asyncio.sleep(0.5)  # time to take whatever it could hold
        moderation.catch_up.workers.wake(other_server.guild.id)
    assert server.sql("SELECT message_id FROM cases") == [(missed.id,)]


async def test_a_part_that_cannot_be_scored_hides_no_other_and_is_told(server, scorer):
    scorer.refuses = True
    post_files(server, BULK, content=HATE)
    post_files(server, BULK, OTHER_HATE, by=server.author)
    await server.post(server.helper, content="bulk", embeds=[{"title": HATE}])
    assert len(server.statuses) == 3
    for _ in range(2):
        await server.wait_for_retry()
    assert "not fetched or scored" in notices(server)[0]


@pytest.mark.parametrize("resets", [1, 4])
async def test_a_download_is_tried_again(server, monkeypatch, resets):
    download, faults = DiscordPlatform.download, [Unavailable("Reset.")] * resets

    async def unsteady(self, file):
        if faults:
            raise faults.pop()
        return await download(self, file)

    monkeypatch.setattr(DiscordPlatform, "download", unsteady)
    post_files(server, HATE)
    await server.wait_for_retry()
    await server.wait_for_retry()
    assert HATE in server.shown() and notices(server) == []
    assert server.sql("SELECT sum(messages) FROM histogram") == [(1,)]


async def test_moderators_hear_of_a_text_file_that_is_too_large(server):
    post_files(server, BULK + ".")
    await server.wait_for_retry()
    assert "over 64 KB: 1" in notices(server)[0]


async def test_an_edit_does_not_read_the_files_again(server, scorer):
    message = await server.author.send(server.general, "a", attachments=[("a.txt", b"bulk")])
    await server.author.edit(message, HARMLESS)
    assert scorer.files == 1


async def test_a_scan_has_a_budget_too(server, scorer):
    for _ in range(6):
        post_files(server, BULK, broadcast=False)
    assert "skipped 2 attached files" in await server.command("scan", channel=server.general)


async def test_authors_and_servers_take_turns():
    turns, order = Turns(at_once=1), []

    async def work(guild_id, author_id):
        async with turns.take(guild_id, author_id):
            await asyncio.sleep(0)
            order.append(author_id)

    await asyncio.gather(*(work(1, "busy") for _ in range(5)), work(1, "beside"), work(2, "afar"))
    assert set(order[:3]) == {"busy", "beside", "afar"}


async def test_reporting_files_again_and_again_has_a_budget(server, scorer):
    await server.command("policy exempt", channel=server.general)
    files = [(f"{n}.txt", BULK.encode()) for n in range(FOR_AN_AUTHOR // LARGEST_FILE)]
    message = await server.author.send(server.general, HARMLESS, attachments=files)
    await server.report(message)
    once = scorer.files
    assert "saved" in await server.report(message)
    assert scorer.files == once > 0
