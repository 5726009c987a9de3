"""Run the released bot in a simulated server, and save its state folder and that server.

Usage, with the three source roots of a checkout of commit a8df632 on PYTHONPATH:
    python tests/released_state/record.py
"""

import asyncio
import json
import secrets
import tempfile
import zipfile
from pathlib import Path

import discord
import simcord

from upstander import Settings, create_bot

ARCHIVE = Path(__file__).with_name("a8df632.zip")
SERVER_FILE = "discord.json"
# Each of these members gets a case, in this order.
AUTHORS = (
    *("open", "timed_out", "banned", "asked", "appealing", "dismissed", "hidden"),
    *("flood1", "flood2", "flood3", "waiting1", "waiting2", "waiting3", "waiting4", "waiting5"),
)
_MESSAGE_FIELDS = (
    *("id", "channel_id", "author_id", "content", "timestamp", "flags"),
    *("embeds", "components", "interaction_metadata"),
)
_MODERATING = {"manage_messages": True, "moderate_members": True, "ban_members": True}
_INVITED_WITH = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    **_MODERATING,
)


class World:
    """SimCord makes ids from its clock, so each run of this gives the same ones."""

    def __init__(self, env):
        self.env = env
        env.backend.advance_clock(1)
        self.guild = guild = env.create_guild()
        bot_role = guild.roles[env.backend.bot_user.name]
        env.backend.edit_role(guild.id, bot_role.id, {"permissions": _INVITED_WITH.value})
        managing = discord.Permissions(manage_guild=True, **_MODERATING)
        mods, helpers = guild.create_role("Mod", permissions=managing), guild.create_role("Helper")
        self.general = guild.create_text_channel("general")
        self.exempt = guild.create_text_channel("exempt")
        self.review = self._private_channel("review", mods, helpers, bot_role)
        insiders = guild.create_role("Insider")
        self.private = self._private_channel("private", mods, insiders, bot_role)
        self.mod = guild.add_member(env.create_user("mod"), roles=[mods])
        self.members = {
            name: guild.add_member(env.create_user(name), roles=[insiders]) for name in AUTHORS
        }
        self.inboxes = {name: each.user.dm_channel for name, each in self.members.items()}
        env.backend.advance_clock(1)

    def _private_channel(self, name, *readers):
        overwrites = dict.fromkeys(readers, discord.PermissionOverwrite(view_channel=True))
        overwrites[self.guild.default_role] = discord.PermissionOverwrite(view_channel=False)
        return self.guild.create_text_channel(name, overwrites=overwrites)


async def _moderate(world):
    mod, members, general = world.mod, world.members, world.general
    await world.env.settle()
    await mod.slash(general, "setup", channel=world.review)
    await mod.slash(general, "threshold set", flag=0.6, delete=0.9999)
    await mod.slash(general, "policy block", terms="zorblat")
    await mod.slash(general, "policy allow", terms="blue moon")
    await mod.slash(general, "policy exempt", channel=world.exempt)
    await mod.slash(general, "policy ladder", steps="warn, 1h, ban")
    cards = {}
    for name, member in members.items():
        text = f"zorblat {'in a flood' if 'flood' in name else secrets.token_hex(12)}"
        await member.send(world.private if name == "hidden" else general, text)
        cards[name] = world.review.last_message
    for name in ("timed_out", "appealing"):
        await mod.click(cards[name], label="Timeout")
    await mod.click(cards["dismissed"], label="Not hate")
    [question] = (await mod.click(cards["banned"], label="Ban")).followups
    await mod.click(question, label="Yes, ban")
    await mod.click(cards["asked"], label="Ban")
    user = members["appealing"].user
    form = await user.click(user.dm_channel.last_message, label="Appeal")
    await user.submit_modal(form, {"plea": "I was quoting someone"})
    await mod.slash(general, "queue")
    await members["dismissed"].slash(general, "privacy")
    await world.env.advance_time(60)


def _describe(world):
    backend = world.env.backend
    guild = backend.get_guild(world.guild.id)
    messages = [each for channel in backend.messages.values() for each in channel.values()]
    return {
        "messages": [{name: getattr(each, name) for name in _MESSAGE_FIELDS} for each in messages],
        "bans": guild.bans,
        "timeouts": {at: member.timed_out_until for at, member in guild.members.items()},
    }


async def _record():
    with tempfile.TemporaryDirectory() as state:
        bot = create_bot(Settings(state_dir=Path(state)))
        async with simcord.run(bot, shard_count=1, settle_timeout=300) as env:
            world = World(env)
            await _moderate(world)
        # The bot was not closed, so its changes are still in SQLite's log, as after a kill.
        with zipfile.ZipFile(ARCHIVE, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(SERVER_FILE, json.dumps(_describe(world)))
            for file in Path(state).iterdir():
                archive.write(file, f"state/{file.name}")


if __name__ == "__main__":
    asyncio.run(_record())
