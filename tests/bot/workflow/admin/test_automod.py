"""Terms marked for deletion are mirrored into AutoMod, and what AutoMod blocks is scored."""

import discord
import pytest

from support import HATE
from upstander.discord_layer.permissions import INVITED_WITH

MANAGING = INVITED_WITH | discord.Permissions(manage_guild=True)


@pytest.fixture
async def managed(server):
    await server.set_permissions(server.bot_role, MANAGING)
    await server.command("policy automod", enabled=True)
    return server


def rules(server):
    return list(server.env.backend.get_guild(server.guild.id).auto_mod_rules.values())


def notices(server):
    return [message.content for message in server.review.history() if not message.embeds]


async def test_it_is_off_until_an_admin_turns_it_on_and_grants_the_permission(server):
    await server.command("policy block", terms="zorblat", delete=True)
    assert "Manage Server" in await server.command("policy automod", enabled=True)
    await server.set_permissions(server.bot_role, MANAGING)
    await server.wait_for_retry()
    assert rules(server) == []


async def test_the_rule_follows_the_policy_and_goes_when_switched_off(managed):
    server = managed
    category = server.guild.create_category("staff")
    inside = server.guild.create_text_channel("inside", category=category)
    await server.command("policy block", terms="zorblat*, z***", delete=True)
    await server.command("policy block", terms="blue moon")
    await server.command("policy allow", terms="zorblat river, gg")
    await server.command("policy exempt", channel=category, role=server.guest_role)
    await server.restart()
    [rule] = rules(server)
    assert rule.enabled and rule.trigger_metadata["keyword_filter"] == ["zorblat*"]
    assert rule.trigger_metadata["allow_list"] == ["zorblat river"]
    assert inside.id in rule.exempt_channels and rule.exempt_roles == [server.guest_role.id]
    await server.post(content="a zorblat")
    assert server.chat == [] and "AutoMod" in server.shown()
    server.env.inject_error("GET", "/guilds/*/auto-moderation/rules", status=503)
    await server.command("policy automod", enabled=False)
    await server.restart()
    assert rules(server) == []


async def test_what_another_rule_blocks_opens_a_case_only_if_it_is_flagged(managed):
    server = managed
    theirs = {
        "name": "Theirs",
        "event_type": 1,
        "trigger_type": 1,
        "trigger_metadata": {"keyword_filter": ["immigrants", "pineapple"]},
        "actions": [{"type": 1}, {"type": 3, "metadata": {"duration_seconds": 1}}],
        "enabled": True,
    }
    server.env.backend.create_auto_mod_rule(server.guild.id, server.admin.id, theirs)
    await server.post(server.guest, content="pineapple on pizza")
    await server.post(content=HATE)
    assert server.sql("SELECT author_id, source FROM cases") == [(server.author.id, "blocked")]
    await server.click(server.cards[0], "Timeout")
    assert await server.timeout_left()
    await server.command("policy automod", enabled=False)
    await server.post(server.guest, content=HATE)
    assert len(server.statuses) == 1 and len(rules(server)) == 1


async def test_exemptions_that_do_not_fit_take_the_rule_away_and_admins_hear_once(managed):
    server = managed
    await server.command("policy block", terms="zorblat", delete=True)
    category = server.guild.create_category("many")
    for number in range(50):
        server.guild.create_text_channel(f"room{number}", category=category)
    await server.command("policy exempt", channel=category)
    await server.wait_for_retry()
    [notice] = notices(server)
    assert rules(server) == [] and "50 exempt channels" in notice
