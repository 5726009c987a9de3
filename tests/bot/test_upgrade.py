"""Today's bot starts on the released one's state folder, among the cards that that one posted."""

import json
import zipfile

import discord
import pytest
import simcord
from simcord.backend.models import Message

from released_state.record import ARCHIVE, AUTHORS, SERVER_FILE, World
from support import HATE, PATIENCE, query
from upstander import Settings, create_bot
from upstander.discord_layer.quoting import plain
from upstander.store.migrations import LATEST_FORMAT

pytestmark = pytest.mark.sqlite


class Upgraded(World):
    def __init__(self, env, folder):
        super().__init__(env)
        with zipfile.ZipFile(ARCHIVE) as archive:
            archive.extractall(folder)
        self.state = folder / "state"
        (self.state / "upstander.key").chmod(0o600)
        saved, backend = json.loads((folder / SERVER_FILE).read_text()), env.backend
        self.old = [Message(**fields) for fields in saved["messages"]]
        for fields in saved["messages"]:
            backend.commit_message(Message(**fields), broadcast=False)
        for member_id, until in saved["timeouts"].items():
            backend.get_member(self.guild.id, int(member_id)).timed_out_until = until
        for member_id, reason in saved["bans"].items():
            backend.apply_ban(self.guild.id, int(member_id), reason)
        backend.advance_clock(300)

    async def press(self, label, about="", by=None, channel=None):
        """Press a button by the id that the released bot gave it."""
        [(old, custom_id)] = [
            (message, button["custom_id"])
            for message in self.old
            if about in message.content + str(message.embeds)
            if channel is None or message.channel_id == channel.id
            for row in message.components
            for button in row["components"]
            if button["label"] == label
        ]
        stored = self.env.backend.get_message(old.channel_id, old.id)
        stored.components = old.components  # as in a client that has not seen a later edit
        shown = simcord.ResponseMessage(self.env, stored)
        return await (by or self.mod).click(shown, custom_id=custom_id)

    def status(self, author):
        sql = "SELECT status FROM cases WHERE author_id = ?"
        [(status,)] = query(self.state, sql, self.members[author].id)
        return status

    def is_timed_out(self, author):
        member = self.env.backend.get_member(self.guild.id, self.members[author].id)
        return member.timed_out_until is not None

    async def command(self, name, **options):
        return said(await self.mod.slash(self.general, name, **options))


def said(result):
    answer = (result.followups or [result.response])[-1]
    return plain(answer.content + "".join(str(embed.to_dict()) for embed in answer.embeds))


@pytest.fixture
async def upgraded(tmp_path, monkeypatch):
    monkeypatch.setattr("upstander.discord_layer.replies.SPIN_SECONDS", PATIENCE)
    stopped_bot = discord.AutoShardedClient(intents=discord.Intents.default())
    env = simcord.Env(stopped_bot, shard_count=1, settle_timeout=PATIENCE)
    await env.start()
    world = Upgraded(env, tmp_path)
    await world.members["waiting1"].send(world.general, HATE)
    await env.restart_bot(create_bot(Settings(state_dir=world.state)))
    await env.advance_time(31)
    yield world
    await env.shutdown()
    env.raise_errors()


async def test_cases_and_settings_survive_and_the_downtime_is_read(upgraded):
    assert query(upgraded.state, "PRAGMA user_version") == [(LATEST_FORMAT,)]
    assert query(upgraded.state, "PRAGMA foreign_key_check") == []
    for number in range(1, len(AUTHORS) + 1):
        assert "zorblat " in await upgraded.command("case", number=number)
    assert "immigrants" in await upgraded.command("case", number=len(AUTHORS) + 1)
    settings = await upgraded.command("settings")
    for kept in ("zorblat", "blue moon", upgraded.exempt.mention, "1-hour timeout"):
        assert kept in settings
    history = await upgraded.command("history", member=upgraded.members["timed_out"])
    assert "'name': 'Strikes in 90 days', 'value': '1'" in history
    old_ids = {message.id for message in upgraded.old}
    new = [message for message in upgraded.review.history() if message.id not in old_ids]
    assert len([message for message in new if message.embeds]) <= 1  # no card is posted again
    assert any("model" in message.content for message in new)


async def test_old_cards_take_verdicts(upgraded):
    await upgraded.press("Confirm", "Case 1:")
    assert upgraded.status("open") == "confirmed"
    await upgraded.press("Not hate", "Case 12:")
    assert upgraded.status("waiting2") == "dismissed"
    await upgraded.press("Timeout", "Case 13:")
    assert upgraded.is_timed_out("waiting3")
    form = await upgraded.press("More…", "Case 14:")
    await upgraded.mod.submit_modal(form, {"action": ["Warning"], "reason": "Rule 2"})
    assert "Rule 2" in upgraded.inboxes["waiting4"].last_message.content
    [question] = (await upgraded.press("Ban", "Case 15:")).followups
    await upgraded.mod.click(question, label="Yes, ban")
    await upgraded.press("Yes, ban")
    assert all(upgraded.guild.get_ban(upgraded.members[name]) for name in ("waiting5", "asked"))
    await upgraded.press("Confirm", "Incident of 3")
    assert {upgraded.status(f"flood{n}") for n in (1, 2, 3)} == {"confirmed"}


async def test_old_sanctions_can_be_undone_and_appealed(upgraded):
    await upgraded.press("Undo", "Case 3:")
    assert not upgraded.guild.get_ban(upgraded.members["banned"])
    await upgraded.press("Undo", "Case 6:")
    assert upgraded.status("dismissed") == "open"
    assert upgraded.is_timed_out("appealing")
    await upgraded.press("Grant")
    assert not upgraded.is_timed_out("appealing")

    user = upgraded.members["timed_out"].user
    form = await upgraded.press("Appeal", by=user, channel=upgraded.inboxes["timed_out"])
    await user.submit_modal(form, {"plea": "That was my brother"})
    await upgraded.mod.click(upgraded.review.last_message, label="Grant")
    assert (upgraded.status("timed_out"), upgraded.is_timed_out("timed_out")) == ("pardoned", False)


async def test_the_other_old_buttons_answer(upgraded):
    assert "zorblat " in said(await upgraded.press("Show text"))
    assert "Page 2 of 2" in said(await upgraded.press("Next"))
    member = upgraded.members["dismissed"]
    [export] = (await upgraded.press("Export my data", by=member)).followups
    assert b"zorblat " in upgraded.env.backend.cdn.get(export.attachments[0].url)
    assert "Erase your text" in said(await upgraded.press("Erase my text", by=member))
