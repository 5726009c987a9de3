"""Text reaches only those who may read it where it was posted."""

import csv
import io

import discord
import pytest
from simcord.backend.models.channel import Overwrite

from support import HARMLESS, HATE, OTHER_HATE
from upstander.rules import audience


async def overwrite(server, channel, target, **permissions):
    allow, deny = discord.PermissionOverwrite(**permissions).pair()
    is_member = target.id not in server.env.backend.guilds[server.guild.id].roles
    change = Overwrite(target.id, int(is_member), allow.value, deny.value)
    server.env.backend.set_overwrite(channel.id, change)
    await server.env.settle()


async def run_setup(server):
    return (await server.admin.slash(server.general, "setup", channel=server.review)).response


def labels(message):
    return [button["label"] for row in message.components for button in row["components"]]


async def exported(server):
    answer = (await server.admin.slash(server.general, "export")).response
    content = (await answer.attachments[0].read()).decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(content, newline="")))


async def erase(server, member):
    notice = (await member.slash(server.general, "privacy")).response
    question = (await member.click(notice, label="Erase my text")).response
    await member.click(question, label="Yes, erase")
    return question.content


@pytest.fixture
def lounge(server):
    return server.private_channel("lounge", *server.readers, server.author, server.bot_role)


async def test_one_moderator_who_is_denied_by_name_hides_the_text(server, lounge):
    await overwrite(server, lounge, server.mod, view_channel=False)
    question = await server.admin.send(lounge, HARMLESS)
    await server.author.send(lounge, HATE, reply_to=question)
    assert HATE not in server.shown() and HARMLESS not in server.shown()
    assert HATE not in await server.click(server.cards[0], "Show text", server.mod)
    assert HATE in await server.click(server.cards[0], "Show text", server.admin)
    answer = await run_setup(server)
    assert lounge.mention in answer.content and labels(answer) == []


async def test_a_harmless_deny_is_settled_by_a_click_until_it_proves_harmful(server):
    jail, banned = server.guild.create_role("Jail"), server.join("banned")
    await server.flag()
    for denied in (jail, banned):
        await overwrite(server, server.general, denied, view_channel=False)
    assert HATE not in server.shown()
    answer = await run_setup(server)
    assert sorted(labels(answer)) == ["No reviewer has @Jail", "banned is no reviewer"]
    await server.click(answer, "No reviewer has @Jail", server.admin)
    assert HATE not in server.shown()
    assert "every channel" in await server.click(answer, "banned is no reviewer", server.admin)
    await server.restart()
    assert HATE in server.shown() and jail.mention in await server.command("settings")
    await server.join("jailed", server.mod_role, jail).slash(server.review, "help")
    assert HATE not in server.shown() and "behind a button" in server.review.history()[-1].content


async def test_a_member_gate_is_settled_by_a_click_for_one_review_channel(server):
    verified = server.guild.create_role("Verified")
    server.env.backend.add_member_role(server.guild.id, server.admin.id, verified.id)
    chat = server.private_channel("chat", verified, server.bot_role)
    await server.flag(by=server.join("member", verified), channel=chat)
    await server.click(await run_setup(server), "Every reviewer has @Verified", server.admin)
    assert HATE in server.shown()
    other = server.private_channel("other", server.admin_role, server.bot_role)
    assert chat.mention in await server.command("setup", channel=other)
    assert HATE not in server.shown()


@pytest.mark.parametrize("denied", ["connect", "read_message_history"])
async def test_seeing_a_channel_is_not_enough_to_read_it(server, denied):
    voice = server.guild.create_voice_channel("voice")
    await overwrite(server, voice, server.admin_role, **{denied: False})
    await server.post(channel=voice, content=HATE)
    assert HATE not in server.shown() and (await exported(server))[0]["text"] == ""
    assert "You cannot read" in await server.command("scan", channel=voice)
    assert HATE not in await server.command("case", number=1)
    assert HATE in await server.command("case", server.mod, number=1)


async def test_a_private_thread_is_read_by_its_members(server):
    backend, private = server.env.backend, discord.ChannelType.private_thread.value
    backend.create_thread(server.general.id, "ticket", server.author.id, type=private)
    thread = server.general.threads[-1]
    backend.add_thread_member(thread.id, server.mod.id)
    card = await server.flag(channel=thread)
    assert HATE not in server.shown()
    assert HATE in await server.click(card, "Show text", server.mod)
    assert HATE in await server.command("case", server.mod, number=1)
    assert HATE not in await server.click(card, "Show text", server.helper)
    assert HATE not in await server.command("case", server.helper, number=1)


async def test_a_webhooks_name_is_as_hidden_in_an_export_as_its_text(server):
    secret = server.private_channel("secret", server.bot_role)
    await server.guild.create_webhook(secret, "Secret name").send(HATE)
    await server.guild.create_webhook(server.general, "Open name").send(OTHER_HATE)
    assert [row["author"] for row in await exported(server)] == ["Open name", ""]


@pytest.mark.parametrize("is_noticed", [True, False], ids=["while running", "while down"])
async def test_a_deleted_channel_keeps_its_readers(server, monkeypatch, is_noticed):
    public = server.guild.create_text_channel("public")
    staff = server.private_channel("staff", server.admin_role, server.guest, server.bot_role)
    await server.flag(channel=public)
    await server.flag(OTHER_HATE, by=server.guest, channel=staff)
    if not is_noticed:
        monkeypatch.setitem(server.env.bot._connection.parsers, "CHANNEL_DELETE", lambda _: None)
    for channel in (public, staff):
        server.env.backend.delete_channel(channel.id)
    await server.env.settle()
    await server.restart()
    await server.click(server.cards[0], "Not hate")
    assert HATE in server.shown(0) and OTHER_HATE not in server.shown(1)
    assert HATE in await server.command("case", server.mod, number=1)
    assert OTHER_HATE not in await server.command("case", server.mod, number=2)
    assert OTHER_HATE in await server.command("case", number=2)
    await server.skip(days=31)
    assert server.sql("SELECT * FROM channel_access") == []


async def test_erasure_reaches_a_review_channel_that_became_read_only(server):
    await server.click(await server.flag(), "Not hate")
    new = server.private_channel("new", server.admin_role, server.bot_role)
    await server.command("setup", channel=new)
    await overwrite(server, server.review, server.bot_role, view_channel=True, send_messages=False)
    assert "closed to me" not in await erase(server, server.author)
    assert HATE not in server.shown()


async def test_cards_in_a_closed_channel_are_owned_up_to_and_reached_later(server):
    await server.click(await server.flag(), "Not hate")
    await server.flag(OTHER_HATE)
    await overwrite(server, server.review, server.bot_role, view_channel=False)
    new = server.private_channel("new", server.admin_role, server.bot_role)
    await server.command("setup", channel=new)
    assert "2 cards in a channel that is closed to me" in await erase(server, server.author)
    await server.restart()
    await overwrite(server, server.review, server.bot_role, view_channel=True)
    assert len(server.cards) == 1 and HATE not in server.shown()
    assert OTHER_HATE in server.text_of(new.history()[-1])
    assert server.sql("SELECT * FROM stranded_cards") == []


async def test_an_appeal_that_outlives_its_cases_text_is_hidden_too(server, lounge):
    await server.choose(await server.flag(channel=lounge), "Warning")
    await server.skip(days=20)
    form = await server.author.user.click(server.inbox()[0], label="Appeal")
    await server.author.user.submit_modal(form, {"plea": "my own words"})
    await server.skip(days=11)
    assert "my own words" in server.shown()
    await overwrite(server, lounge, server.mod, view_channel=False)
    assert "my own words" not in server.shown()


async def test_hundreds_of_roles_cost_no_more_than_a_few_and_a_rename_nothing(server, monkeypatch):
    roles = [server.guild.create_role(f"role {n}") for n in range(60)]
    for role in roles:
        server.env.backend.set_overwrite(server.review.id, Overwrite(role.id, 0, 1 << 10, 0))
    await server.flag()
    tried, may_read = [], audience.may_read
    monkeypatch.setattr(audience, "may_read", lambda *args: tried.append(1) or may_read(*args))
    server.env.backend.edit_channel(server.general.id, {"name": "renamed"})
    await server.env.settle()
    assert tried == []
    await overwrite(server, server.general, roles[0], view_channel=True)
    assert 0 < len(tried) < 10 and HATE in server.shown()
