"""/scan: try the bot on a channel's history, with no consequences."""

from datetime import timedelta

import discord
from discord import app_commands

from upstander.discord_layer.bot import Interaction
from upstander.discord_layer.commands.tree import ADMINS, may_refuse, only_for
from upstander.discord_layer.messages import category_of, visibility_of
from upstander.discord_layer.permissions import can_read_in
from upstander.discord_layer.quoting import block, counted, gist
from upstander.discord_layer.replies import BLURPLE, member_of, tell
from upstander.workflow.admin.scan import ScanResult
from upstander_classifier.errors import UpstanderError

MOST_MESSAGES = 5000

_WORST_SHOWN = 5
_SHORTEST_SPAN = timedelta(hours=1)


@app_commands.command(description="Check a channel's recent history. Nobody is punished")
@app_commands.describe(channel="The channel to read", messages="How many. The default is 1,000")
@only_for(ADMINS)
@may_refuse
async def scan(
    interaction: Interaction,
    channel: discord.TextChannel | discord.VoiceChannel | discord.Thread,
    messages: app_commands.Range[int, 1, MOST_MESSAGES] = 1000,
) -> None:
    member, moderation = member_of(interaction), interaction.client.moderation
    scope, guild_id = visibility_of(channel), member.guild.id
    if not await can_read_in(interaction, channel.id, scope):
        raise UpstanderError(f"You cannot read the history of {channel.mention} yourself.")
    interaction.client.throttle.use(("scan", guild_id), times=5, minutes=10)
    found = await moderation.scanner.scan(guild_id, channel.id, interaction.id, messages)
    if not found.messages:
        raise UpstanderError(f"I found no messages in {channel.mention}.")
    policy = moderation.servers.policy(guild_id)
    embed = _embed(found, channel.mention, policy.spoilers)
    notes = [
        f"At a threshold of {moderation.scoring.thresholds(guild_id, scope.channel_id).flag:g}"
    ]
    if policy.exempts_channel(channel.id, scope.channel_id, category_of(channel)):
        notes.append("This channel is exempt, so it raises no cards now")
    embed.set_footer(text=" · ".join([*notes, "Nothing was stored or deleted"]))
    await tell(interaction, embed=embed)


def _embed(found: ScanResult, channel: str, spoilers: bool) -> discord.Embed:
    days = found.span / timedelta(days=1)
    title = f"Expect about {len(found.cards) / max(days, 1e-9):,.1f} cards a day"
    span = f"{days:,.1f} days" if days >= 2 else counted(round(24 * days), "hour")
    if found.span < _SHORTEST_SPAN:
        title, span = "Too little history to forecast a day", "less than an hour"
    lines = [
        f"I read {counted(found.messages, 'message')} in {channel}, covering {span}. "
        f"**{found.flagged:,}** would be flagged, on {counted(len(found.cards), 'card')}. "
        "Hate that was already deleted is not in that count."
    ]
    if found.dismissed:
        lines[0] += f" Nor is text that was judged not hate: {counted(found.dismissed, 'message')}."
    if found.unread_files:
        lines[0] += f" I skipped {counted(found.unread_files, 'attached file')}, counting pictures."
    if found.not_understood:
        lines[0] += (
            f" I did not understand the language of {counted(found.not_understood, 'message')}, "
            "so I may have missed hate there."
        )
    for post, finding in sorted(found.cards, key=lambda pair: -pair[1].hate)[:_WORST_SHOWN]:
        excerpt = block(gist(finding, 150), 150, spoilers)
        lines.append(f"**{finding.hate:.3f}** · [Jump to message]({post.link})\n{excerpt}")
    return discord.Embed(title=title, description="\n\n".join(lines), colour=BLURPLE)
