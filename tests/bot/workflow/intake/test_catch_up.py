"""Messages that could not be scored when they came are read from history."""

from datetime import timedelta

import discord
import pytest

from support import FILLER, HARMLESS, HATE, OTHER_HATE
from upstander import Settings
from upstander.demo.server import inject_message
from upstander.discord_layer.gateway.client import Upstander
from upstander.discord_layer.gateway.platform import DiscordPlatform
from upstander.rules.snowflakes import span_of
from upstander.workflow.intake import admission, catch_up
from upstander.workflow.platform import Unavailable
from upstander_classifier.scoring.batcher import Batcher
from upstander_classifier.scoring.scorer import ScorerUnavailable


class Switchable(Batcher):
    is_down = False

    async def score(self, text, context=None):
        if self.is_down:
            raise ScorerUnavailable("The service at a private address is down.")
        return await super().score(text, context)


@pytest.fixture
async def scorer(server, classifier):
    scorer = Switchable(classifier)
    await server.env.restart_bot(Upstander(Settings(state_dir=server.state_dir), scorer))
    return scorer


def post_unseen(server, text, by=None, channel=None):
    author_id, channel_id = (by or server.author).id, (channel or server.general).id
    return server.env.backend.create_message(channel_id, author_id, text, broadcast=False).id


async def come_back(server, hours=0):
    """SimCord swaps bots in an instant, so the old one is cut off before the time passes."""
    await server.env.bot.on_shard_disconnect(0)
    server.jump(hours=hours)
    await server.restart()


def notices(server):
    return [message.content for message in server.review.history() if not message.embeds]


async def test_what_was_said_while_the_bot_was_down_is_checked_once(server):
    await server.flag()
    await server.wait_for_retry()
    thread = await server.thread()
    missed = [post_unseen(server, OTHER_HATE), post_unseen(server, HATE.upper(), channel=thread)]
    for _ in range(150):
        post_unseen(server, HARMLESS, by=server.guest)
    await come_back(server, hours=1)
    await server.restart()
    assert sorted(server.sql("SELECT message_id FROM cases WHERE id > 1")) == [(m,) for m in missed]
    [notice] = notices(server)
    assert "I was offline" in notice and "unchecked" not in notice
    assert server.sql("SELECT sum(messages) FROM histogram") == [(153,)]
    assert server.sql("SELECT * FROM unscored_ranges") == []


@pytest.mark.parametrize("saves_again_first", [True, False])
async def test_a_clock_that_was_once_ahead_does_not_stop_catching_up(server, saves_again_first):
    a_year = span_of(timedelta(days=365))
    server.sql("UPDATE guilds SET scored_to_id = scored_to_id + ?", a_year)
    if saves_again_first:
        await server.wait_for_retry()
    missed = post_unseen(server, HATE)
    await come_back(server, hours=1)
    assert server.sql("SELECT message_id FROM cases") == [(missed,)]


@pytest.fixture
def clock_ahead(monkeypatch):
    now = DiscordPlatform.now
    monkeypatch.setattr(DiscordPlatform, "now", lambda self: now(self) + timedelta(minutes=30))


async def test_a_reconnection_misses_nothing_while_the_clock_is_ahead(server, clock_ahead):
    await server.guest.send(server.general, HARMLESS)
    await server.wait_for_retry()
    await server.env.bot.on_shard_disconnect(0)
    missed = post_unseen(server, HATE)
    await come_back(server, hours=1)
    assert server.sql("SELECT message_id FROM cases") == [(missed,)]


async def test_an_edit_made_while_the_bot_was_down_is_checked(server):
    old = await server.author.send(server.general, HARMLESS)
    await server.skip(hours=1)
    await server.env.bot.on_shard_disconnect(0)
    stored = server.env.backend.get_message(server.general.id, old.id)
    stored.content, stored.edited_timestamp = HATE, server.env.now().isoformat()
    post_unseen(server, FILLER, by=server.guest)
    await come_back(server, hours=1)
    await server.wait_for_retry()
    assert server.sql("SELECT message_id, is_edit FROM cases") == [(old.id, 1)]
    assert server.sql("SELECT sum(messages) FROM histogram") == [(2,)]


async def test_an_outage_is_told_even_if_nothing_was_missed_and_the_first_try_fails(server):
    await come_back(server)
    assert notices(server) == []
    server.env.inject_error("POST", "/channels/*/messages", status=503)
    await come_back(server, hours=1)
    await server.restart()
    await server.wait_for_retry()
    [notice] = notices(server)
    assert "I was offline" in notice


async def test_nothing_from_before_setup_or_from_exempt_members_is_caught_up_on(new_server):
    server = new_server
    post_unseen(server, HATE)
    await server.set_up()
    await server.command("policy exempt", role=server.guest_role)
    post_unseen(server, OTHER_HATE, by=server.guest)
    await come_back(server)
    assert server.cards == []


async def test_moderators_are_told_what_lies_beyond_the_reach(server):
    post_unseen(server, HATE)
    server.jump(hours=30)
    recent = post_unseen(server, OTHER_HATE)
    await come_back(server)
    assert server.sql("SELECT message_id FROM cases") == [(recent,)]
    assert f"Some in {server.general.mention} may be unchecked" in notices(server)[0]


async def test_a_thread_that_was_archived_during_an_outage_is_read(server, monkeypatch):
    monkeypatch.setattr(discord.Guild, "threads", ())  # SimCord would list archived ones too
    thread = await server.thread()
    await server.env.bot.on_shard_disconnect(0)
    missed = post_unseen(server, HATE, channel=thread)
    server.jump(hours=2)
    state = server.env.backend.get_channel(thread.id).thread_metadata
    state.archived, state.archive_timestamp = True, server.env.now().isoformat()
    await server.restart()
    await server.wait_for_retry()
    assert server.sql("SELECT message_id FROM cases") == [(missed,)]


async def test_a_channels_backlog_is_bounded(server, monkeypatch):
    monkeypatch.setattr(catch_up, "MOST_MESSAGES_A_GAP", 100)
    post_unseen(server, HATE)
    for _ in range(100):
        post_unseen(server, HARMLESS, by=server.guest)
    await come_back(server)
    assert server.cards == [] and "may be unchecked" in notices(server)[0]


async def test_a_gap_outlives_a_failed_read(server):
    post_unseen(server, HATE)
    server.env.inject_error(
        "GET", f"/channels/{server.general.id}/messages", status=503, times=None
    )
    await come_back(server)
    await server.guest.send(server.general, HARMLESS)
    await server.skip(hours=1)
    assert server.cards == [] and len(server.sql("SELECT * FROM unscored_ranges")) == 1


@pytest.mark.parametrize("failing", [1, 4])
async def test_a_failing_channel_backs_off_alone_and_is_named(server, failing, monkeypatch):
    channels = [server.guild.create_text_channel(f"room{n}") for n in range(10)]
    missed = {channel.id: post_unseen(server, HATE, channel=channel) for channel in channels}
    broken, history = {channel.id for channel in channels[:failing]}, DiscordPlatform.history

    async def unsteady(self, guild_id, channel_id, after_id, before_id):
        if channel_id in broken:
            raise Unavailable("Discord answered 503.")
        return await history(self, guild_id, channel_id, after_id, before_id)

    monkeypatch.setattr(DiscordPlatform, "history", unsteady)
    await come_back(server)
    assert len(server.statuses) == len(missed) - failing
    for _ in range(5):
        await server.wait_for_retry()
    [notice] = notices(server)
    assert all((channel.mention in notice) == (channel.id in broken) for channel in channels)
    broken.clear()
    await server.skip(minutes=5)
    assert len(server.statuses) == len(missed)


async def test_restarts_in_a_row_do_not_read_a_range_again(server, classifier):
    scored = []

    class Noting(Batcher):
        async def score(self, text, context=None):
            scored.append(text)
            return await super().score(text, context)

    for number in range(4):
        await server.env.bot.on_shard_disconnect(0)
        post_unseen(server, f"{FILLER} {number}")
        server.jump(seconds=10)
        post_unseen(server, HARMLESS, by=server.guest)
        settings = Settings(state_dir=server.state_dir)
        await server.env.restart_bot(Upstander(settings, Noting(classifier)))
    await server.wait_for_retry()  # which saves the counts
    assert [text[-1] for text in scored if text.startswith(FILLER)] == list("0123")
    assert server.sql("SELECT sum(messages) FROM histogram") == [(8,)]


async def test_messages_edits_and_titles_wait_for_a_scorer_that_is_down(server, scorer, caplog):
    old = await server.guest.send(server.general, HARMLESS)
    await server.skip(days=2)
    scorer.is_down = True
    await server.author.send(server.general, HATE)
    await server.guest.edit(old, OTHER_HATE)
    await server.thread(HATE)
    assert (
        await server.command("check", text=HATE)
        == "The model is not answering. Try again in a minute."
    )
    await server.wait_for_retry()
    assert server.cards == [] and "will be caught up on" in caplog.text
    scorer.is_down = False
    await server.wait_for_retry()
    found = server.sql("SELECT source, is_edit FROM cases")
    assert sorted(found) == [("content", 0), ("content", 1), ("title", 0)]
    assert notices(server) == []


async def test_a_report_needs_no_scorer(server, scorer):
    message = await server.author.send(server.general, HARMLESS)
    scorer.is_down = True
    await server.report(message)
    assert "Not scored" in server.shown() and HARMLESS in server.shown()


async def test_an_overload_is_worked_off_and_spares_other_servers(
    server, other_server, monkeypatch
):
    monkeypatch.setattr(admission, "MOST_WAITING_IN_A_SERVER", 5)
    for each, count in ((server, 30), (other_server, 3)):
        for n in range(count):
            inject_message(each.env, each.general.id, each.author.id, f"{HATE} {n}")
    await server.env.settle()
    counts = "SELECT count(*) FROM cases GROUP BY guild_id ORDER BY guild_id"
    assert server.sql(counts) == [(5,), (3,)]
    await server.wait_for_retry()
    assert server.sql(counts) == [(30,), (3,)]


async def test_the_mark_stands_still_while_the_gateway_is_down(server):
    shard_id = 0
    server.env.bot.dispatch("shard_disconnect", shard_id)
    before = server.sql("SELECT scored_to_id FROM guilds")
    await server.skip(minutes=10)
    assert server.sql("SELECT scored_to_id FROM guilds") == before
    server.env.bot.dispatch("shard_resumed", shard_id)
    await server.wait_for_retry()
    assert server.sql("SELECT scored_to_id FROM guilds") > before
