"""/export: a server's cases and verdicts as CSV."""

from datetime import timedelta
from functools import cache, partial

import discord
from discord import app_commands

from upstander.discord_layer.commands.tree import ADMINS, may_refuse, only_for
from upstander.discord_layer.permissions import can_read
from upstander.discord_layer.quoting import counted
from upstander.discord_layer.replies import Interaction, member_of, tell_with_file
from upstander.workflow.exports import server_csv


@app_commands.command(description="Download this server's cases and verdicts as CSV")
@app_commands.describe(days="Just the last so many days")
@only_for(ADMINS)
@may_refuse
async def export(
    interaction: Interaction, days: app_commands.Range[int, 1, 3650] | None = None
) -> None:
    member, store = member_of(interaction), interaction.client.moderation.store
    interaction.client.throttle.use(("export", member.guild.id), times=5, minutes=10)
    since = discord.utils.utcnow() - timedelta(days=days) if days else None
    content, count, is_cut = await server_csv(
        store, member.guild.id, since, cache(partial(can_read, member))
    )
    cut = " That is the most that one export holds." if is_cut else ""
    text = (
        f"{counted(count, 'case')}, latest first.{cut} Text from channels that you cannot read is "
        "left out. This copy does not expire, and Discord forbids training a model on it."
    )
    await tell_with_file(interaction, text, "upstander-cases.csv", content)
