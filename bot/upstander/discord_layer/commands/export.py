"""/export: a server's cases and verdicts as CSV."""

from functools import cache, partial

from discord import app_commands

from upstander.discord_layer.bot import Interaction
from upstander.discord_layer.commands.tree import ADMINS, may_refuse, only_for
from upstander.discord_layer.permissions import can_read
from upstander.discord_layer.quoting import counted
from upstander.discord_layer.replies import member_of, tell_with_file


@app_commands.command(description="Download this server's cases and verdicts as CSV")
@app_commands.describe(days="Just the last so many days")
@only_for(ADMINS)
@may_refuse
async def export(
    interaction: Interaction, days: app_commands.Range[int, 1, 3650] | None = None
) -> None:
    member, privacy = member_of(interaction), interaction.client.moderation.privacy
    interaction.client.throttle.use(("export", member.guild.id), times=5, minutes=10)
    may_read = cache(partial(can_read, interaction))
    content, count, is_cut = await privacy.export_server(member.guild.id, days, may_read)
    cut = " That is the most that one export holds." if is_cut else ""
    text = (
        f"{counted(count, 'case')}, latest first.{cut} Text from channels that you cannot read is "
        "left out. This copy does not expire, and Discord forbids training a model on it."
    )
    await tell_with_file(interaction, text, "upstander-cases.csv", content)
