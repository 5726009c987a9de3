"""/stats: how much is flagged, how much of it is hate, and how long it waits."""

import discord
import numpy as np
from discord import app_commands

from upstander.discord_layer.bot import Interaction
from upstander.discord_layer.commands.charts import draw, stats_chart
from upstander.discord_layer.commands.tree import MODERATORS, only_for
from upstander.discord_layer.quoting import counted
from upstander.discord_layer.replies import BLURPLE, guild_of, tell, tell_with_chart
from upstander.rules.cases import Status
from upstander.rules.findings import Origin
from upstander.workflow.admin.statistics import MOST_STATS_DAYS, ServerStats


@app_commands.command(description="Show volume, precision and time to review")
@app_commands.describe(days="How far back to look. The default is 30")
@only_for(MODERATORS)
async def stats(
    interaction: Interaction, days: app_commands.Range[int, 1, MOST_STATS_DAYS] = 30
) -> None:
    found = await interaction.client.moderation.statistics.stats(guild_of(interaction).id, days)
    if found.count():
        await tell_with_chart(interaction, _embed(found), await draw(stats_chart, found))
    else:
        await tell(interaction, embed=_embed(found))


def _embed(found: ServerStats) -> discord.Embed:
    share = found.precision
    precision = waited = "No verdicts yet"
    if share.judged:
        precision = (
            f"**{share.value:.0%}** confirmed\n{share.confirmed:,} of {share.judged:,} flags\n"
            f"{in_the_long_run(share.low, share.high)}"
        )
    if found.review_seconds:
        median, slow = np.percentile(found.review_seconds, [50, 90])
        waited = f"Median **{_duration(median)}**\n9 in 10: {_duration(slow)}"
    reports = found.count(origin=Origin.REPORT)
    confirmed = found.count(origin=Origin.REPORT, status=Status.CONFIRMED)
    fields = {
        "Volume": f"**{counted(found.count(), 'card')}**\n{counted(found.messages, 'message')}",
        "Flags that were hate": precision,
        "Time to review": waited,
        "Waiting now": counted(found.waiting, "card"),
        "Member reports": f"{reports:,} ({confirmed:,} confirmed)",
        "Spot checks": f"{found.count(origin=Origin.SPOT_CHECK):,}",
    }
    foreign, sampled = found.not_understood
    if sampled:
        fields["In a language that I do not understand"] = (
            f"**{foreign / sampled:.0%}** of chat\n{foreign:,} of {sampled:,} sampled"
        )
    embed = discord.Embed(title=f"The last {counted(len(found.by_day), 'day')}", colour=BLURPLE)
    for name, value in fields.items():
        embed.add_field(name=name, value=value)
    return embed


def in_the_long_run(low: float, high: float) -> str:
    return f"In the long run, expect {low:.0%} to {high:.0%}"


def _duration(seconds: float) -> str:
    for unit, size in (("days", 86400), ("hours", 3600), ("min", 60)):
        if seconds >= 2 * size:
            return f"{seconds / size:.0f} {unit}"
    return f"{seconds:.0f} s"
