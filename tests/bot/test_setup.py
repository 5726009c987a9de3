import json
import shutil
from urllib.parse import parse_qs, urlsplit

import discord
from simcord.backend.serializers import guild_create_payload

from support import HARMLESS, HATE
from upstander.discord_layer.permissions import POSTING, invite_link
from upstander_classifier.classifier import BUNDLED_MODEL


def test_the_invite_asks_for_the_least():
    assert parse_qs(urlsplit(invite_link(42)).query) == {
        "client_id": ["42"],
        "scope": ["bot applications.commands"],
        "permissions": ["1099511720964"],
    }


async def test_admins_are_told_about_setup_on_joining_and_not_at_each_start(new_server):
    await new_server.restart()
    [greeting] = new_server.general.history()
    assert "/setup channel:" in greeting.content
    await new_server.set_up()
    backend = new_server.env.backend
    backend.delete_overwrite(new_server.review.id, new_server.bot_role.id)  # as a kick does
    invited_again = guild_create_payload(backend, backend.guilds[new_server.guild.id])
    del invited_again["unavailable"]  # which is how Discord marks a join
    backend.emit("GUILD_DELETE", {"id": invited_again["id"]})
    backend.emit("GUILD_CREATE", invited_again)
    await new_server.env.settle()
    assert len(new_server.general.history(viewer=new_server.author)) == 2
    assert "lacks View Channel" in await new_server.command("threshold show")


async def test_nothing_is_stored_before_setup(new_server):
    await new_server.author.send(new_server.general, HATE)
    assert new_server.sql("SELECT * FROM cases") == []
    assert "/setup" in await new_server.command("threshold show")


async def test_setup_says_what_the_bot_cannot_see(new_server):
    closed = new_server.private_channel("staff", new_server.admin_role)
    answer = await new_server.set_up()
    for words in (new_server.review.mention, "Images", "other languages", closed.mention):
        assert words in answer
    assert "will not work" not in answer


async def test_a_public_review_channel_is_refused(server):
    assert "@everyone can read" in await server.command("setup", channel=server.general)
    assert server.sql("SELECT review_channel_id FROM guilds") == [(server.review.id,)]


async def test_missing_permissions_are_named(new_server):
    closed = new_server.private_channel("staff", new_server.admin_role)
    assert "View Channel" in await new_server.command("setup", channel=closed)
    overwrites = {
        new_server.guild.default_role: discord.PermissionOverwrite(view_channel=False),
        new_server.admin_role: discord.PermissionOverwrite(view_channel=True),
        new_server.bot_role: discord.PermissionOverwrite(view_channel=True, embed_links=False),
    }
    plain = new_server.guild.create_text_channel("plain", overwrites=overwrites)
    assert "**Embed Links**" in await new_server.command("setup", channel=plain)
    assert new_server.sql("SELECT review_channel_id FROM guilds") == [(None,)]
    await new_server.set_permissions(new_server.bot_role, POSTING)
    answer = await new_server.set_up()
    assert all(name in answer for name in ("Ban Members", "Manage Messages", "Moderate Members"))


async def test_opening_a_command_to_members_does_not_let_them_use_it(server):
    for command in await server.env.bot.tree.fetch_commands():
        server.guild.set_command_permissions(command, {server.mod_role: True})
    assert "Manage Server" in await server.command("threshold set", server.mod, flag=0.1)
    assert "Manage Server" in await server.command("threshold show", server.mod)
    assert "Manage Server" in await server.command("setup", server.mod, channel=server.review)
    assert server.sql("SELECT * FROM thresholds") == []


async def test_a_threshold_is_per_server_and_remembered(server, other_server, classifier):
    default = f"**{classifier.manifest.thresholds.hate:g}**"
    assert default in await server.command("threshold show")
    assert "**1**" in await server.command("threshold set", flag=1.0)
    await server.restart()
    assert server.admin.mention in await server.command("threshold show")
    assert default in await other_server.command("threshold show")
    await server.author.send(server.general, HATE)
    await other_server.flag()
    assert (len(server.cards), len(other_server.cards)) == (0, 1)


async def test_a_lower_threshold_flags_more_but_zero_is_refused(server, classifier):
    assert "every message" in await server.command("threshold set", flag=0.0)
    await server.command("threshold set", flag=classifier.score([HARMLESS])[0].hate * 0.9)
    await server.flag(HARMLESS)
    assert HARMLESS in server.shown()


async def test_a_threshold_does_not_carry_over_to_another_model(server, tmp_path):
    await server.command("threshold set", flag=1.0)
    model = shutil.copytree(BUNDLED_MODEL, tmp_path / "model")
    manifest = json.loads((model / "manifest.json").read_text()) | {"id": "newer"}
    (model / "manifest.json").write_text(json.dumps(manifest))
    await server.restart(model=model)
    await server.restart(model=model)
    [notice] = server.review.history()
    assert "new model" in notice.content
    await server.flag()
    assert server.sql("SELECT model_id FROM cases") == [("newer",)]
