"""/help: what this member can do."""

import discord
from discord import app_commands

from upstander.discord_layer.bot import Interaction
from upstander.discord_layer.replies import BLURPLE, tell

_MEMBERS = """\
- Report a message: right-click or hold it, then **Apps > Report to moderators**.
- `/privacy` shows what is stored about you, and exports or erases it.
- After a sanction I write to you in private, with an **Appeal** button."""

_MODERATORS = """\
- On a card, **Confirm** deletes and records a strike, and **Not hate** dismisses.
- **More…** chooses a warning, a timeout, a kick and a reason. **Undo** takes an answer back.
- For a picture, **Show picture** is private, and **Confirm with strike** also gives a strike.
- `/queue` lists the open cases, worst first.
- `/case` opens one, and `/history` lists a member's.
- `/check` scores a text in private.
- `/stats` shows volume, precision and time to review."""

_ADMINS = """\
- `/setup` chooses the review channel, and `/settings` shows everything.
- `/scan` tells how many cards a day a channel would raise.
- `/threshold suggest` recommends a threshold from your moderators' verdicts.
- `/threshold preview` shows what another would have done.
- `/threshold set`, `reset`, `undo` and `log` change and track them.
- `/policy` has exemptions, terms, pings, the strike ladder, holds and options.
- `/export` downloads the cases as CSV."""


@app_commands.command(name="help", description="See what Upstander does, and what you can do")
async def show_help(interaction: Interaction) -> None:
    embed = discord.Embed(
        title="Upstander",
        description="I find attacks on people for their race, origin, religion, sex, gender "
        "identity, sexual orientation or disability, and show them to moderators. People decide.",
        colour=BLURPLE,
    )
    if interaction.client.moderation.pictures.are_read_in(interaction.guild_id or 0):
        embed.set_footer(text="I read the text in pictures too, but cannot tell what they show.")
    embed.add_field(name="Everyone", value=_MEMBERS, inline=False)
    if interaction.permissions.manage_messages:
        embed.add_field(name="Moderators", value=_MODERATORS, inline=False)
    if interaction.permissions.manage_guild:
        embed.add_field(name="Admins", value=_ADMINS, inline=False)
    await tell(interaction, embed=embed)
