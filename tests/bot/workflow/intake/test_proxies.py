"""A proxy bot posts a member's message again by webhook, and deletes the original."""

import discord
import pytest

from support import HARMLESS, HATE, OTHER_HATE
from upstander.workflow.intake import proxies


@pytest.fixture
def hook(server):
    return server.guild.create_webhook(server.general, name="Proxy")


async def proxy(server, hook, text, by=None, deletes_first=False, above="", **fields):
    member = by or server.author
    original = await member.send(server.general, f"kit: {text}")
    if deletes_first:
        await member.delete(original)
    copy = await hook.send(above + text, username="Kit", **fields)
    if not deletes_first and original.content in server.chat:
        await member.delete(original)
    return copy


def cases(server):
    return server.sql("SELECT author_id, is_webhook, message_id FROM cases ORDER BY id")


@pytest.mark.parametrize("deletes_first", [False, True])
async def test_a_copy_is_one_case_of_the_real_member(server, hook, deletes_first):
    copy = await proxy(server, hook, HATE, deletes_first=deletes_first)
    await server.restart()
    assert cases(server) == [(server.author.id, 0, copy.id)]
    assert len(server.cards) == 1 and str(copy.id) in server.cards[0].content
    await server.click(server.cards[0], "Timeout")
    assert server.chat == [] and await server.timeout_left()
    assert server.sql("SELECT sum(messages) FROM histogram") == [(1,)]


async def test_a_moderator_cannot_dismiss_their_own_copy(server, hook):
    await proxy(server, hook, HATE, by=server.mod)
    await server.click(server.cards[0], "Not hate", server.mod)
    assert server.statuses == ["open"]


async def test_a_copy_has_its_members_exemption(server, hook):
    await server.command("policy exempt", role=server.guest_role)
    await proxy(server, hook, HATE, by=server.guest)
    await server.wait_for_retry()
    assert cases(server) == []


async def test_automatic_deletion_reaches_the_copy(server, hook):
    await server.command("policy block", terms="zorblat", delete=True)
    await proxy(server, hook, "a zorblat")
    assert server.chat == [] and len(cases(server)) == 1


async def test_what_a_copy_quotes_is_not_its_members(server, hook):
    await proxy(server, hook, "please stop", embed=discord.Embed(description=HATE))
    await proxy(server, hook, "not here", above=f"> [Reply to](https://a.org) @a\n> {HATE}\n")
    await server.wait_for_retry()
    assert cases(server) == []


async def test_an_edited_or_reported_copy_is_still_its_members(server, hook):
    first, second = await proxy(server, hook, HARMLESS), await proxy(server, hook, "hello")
    server.env.backend.edit_message(server.general.id, first.id, {"content": OTHER_HATE})
    await server.env.settle()
    await server.report(second)
    assert cases(server) == [(server.author.id, 0, first.id), (server.author.id, 0, second.id)]


async def test_nobody_is_named_if_the_like_message_stays(server, hook):
    await server.command("policy exempt", role=server.guest_role)
    await server.guest.send(server.general, f'stop saying "{HATE}"')
    copy = await hook.send(HATE)
    await server.wait_for_retry()
    assert cases(server) == [(copy.author.id, 1, copy.id)]


async def test_nobody_is_named_if_two_members_could_have_written_it(server, hook):
    await server.guest.delete(await server.guest.send(server.general, HATE))
    copy = await proxy(server, hook, HATE)
    assert cases(server)[-1] == (copy.author.id, 1, copy.id)


async def test_heavy_traffic_is_kept_whole_only_where_a_webhook_has_posted(
    server, hook, monkeypatch
):
    monkeypatch.setattr(proxies, "_RECENT_WITHOUT_WEBHOOKS", 2)

    async def is_tied_after(others):
        original = await server.author.send(server.general, f"kit: {HATE} {others}")
        for _ in range(others):
            await server.guest.send(server.general, HARMLESS)
        await server.author.delete(original)
        copy = await hook.send(f"{HATE} {others}", username="Kit")
        return (server.author.id, 0, copy.id) in cases(server)

    assert not await is_tied_after(2)
    assert await is_tied_after(3)
