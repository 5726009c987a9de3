from urllib.parse import parse_qs, urlsplit

import discord
from simcord.backend.serializers import guild_create_payload

from support import HATE
from upstander.discord_layer.permissions import POSTING, invite_link


def test_the_invite_asks_for_the_least():
    assert parse_qs(urlsplit(invite_link(42)).query) == {
        "client_id": ["42"],
        "scope": ["bot applications.commands"],
        "permissions": ["1116691622918"],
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
    for words in (new_server.review.mention, "Images", "any language but", closed.mention):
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
    assert ": Embed Links." in await new_server.command("setup", channel=plain)
    assert new_server.sql("SELECT review_channel_id FROM guilds") == [(None,)]
    await new_server.set_permissions(new_server.bot_role, POSTING)
    answer = await new_server.set_up()
    assert all(name in answer for name in ("Ban Members", "Manage Messages", "Timeout Members"))


async def test_opening_a_command_to_members_does_not_let_them_use_it(server):
    tree = server.env.bot.tree
    for command in await tree.fetch_commands():
        server.guild.set_command_permissions(command, {server.guest_role: True})
    examples = {
        "channel": server.review,
        "terms": "word",
        "number": 1,
        "member": server.author,
        "text": "a",
        "enabled": True,
    }
    open_to_all = set()
    for command in tree.walk_commands():
        if isinstance(command, discord.app_commands.Command):
            options = {
                each.name: examples[each.name] for each in command.parameters if each.required
            }
            answer = await server.command(command.qualified_name, server.guest, **options)
            if not answer.startswith("You need the Manage"):
                open_to_all.add(command.qualified_name)
    assert open_to_all == {"help", "privacy"}
    assert "Manage Server" not in await server.command("threshold show")


async def test_moderating_one_channel_does_not_open_the_cases_of_all(server):
    rights = {server.author: discord.PermissionOverwrite(manage_messages=True)}
    corner = server.guild.create_text_channel("corner", overwrites=rights)
    answer = await server.author.slash(corner, "queue")
    assert "in the review channel" in answer.response.content


async def test_help_names_every_command_to_those_who_may_use_it(server):
    for_admins, for_members = (
        await server.command("help"),
        await server.command("help", server.author),
    )
    for command in server.env.bot.tree.get_commands():
        assert command.name == "help" or command.name in for_admins
    assert "/privacy" in for_members and "/queue" not in for_members


async def test_a_threshold_is_per_server_and_remembered(server, other_server, classifier):
    default = f"is {classifier.manifest.thresholds.hate:g} or more"
    assert default in await server.command("threshold show")
    assert "is 1 or more" in await server.command("threshold set", flag=1.0)
    await server.restart()
    assert server.admin.mention in await server.command("threshold show")
    assert default in await other_server.command("threshold show")
    await server.author.send(server.general, HATE)
    await other_server.flag()
    assert (len(server.cards), len(other_server.cards)) == (0, 1)
