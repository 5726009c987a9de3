"""/threshold preview and /threshold suggest: advice from scores and verdicts."""

import zlib
from typing import Literal

import discord
from discord import ButtonStyle, app_commands

from upstander.discord_layer.bot import Interaction
from upstander.discord_layer.cards.buttons import Button, on_click, view_of
from upstander.discord_layer.commands.charts import advice_chart, draw, preview_chart
from upstander.discord_layer.commands.stats import in_the_long_run
from upstander.discord_layer.commands.threshold import Score, apply
from upstander.discord_layer.commands.tree import ADMINS, ChannelOrCategory, may_refuse, require
from upstander.discord_layer.quoting import counted
from upstander.discord_layer.replies import BLURPLE, acknowledge, guild_of, tell, tell_with_chart
from upstander.rules.assessment import spot_check_floor
from upstander.rules.thresholds import EffectiveThresholds, ThresholdKind, refuse_level
from upstander.rules.tuning import (
    DELETE_PRECISION,
    LEAST_SPOT_CHECKS,
    LEAST_VERDICTS,
    Advice,
    Estimate,
    Preview,
    kept,
)
from upstander.workflow.admin.statistics import PREVIEW_DAYS
from upstander_classifier.errors import UpstanderError


@app_commands.command(description="Compare another threshold with today's")
@app_commands.describe(
    flag="The threshold to try",
    preset="In place of a number",
    channel="Just this channel or category",
)
@may_refuse
async def preview(
    interaction: Interaction,
    flag: Score | None = None,
    preset: Literal["strict", "balanced", "relaxed"] | None = None,
    channel: ChannelOrCategory | None = None,
) -> None:
    moderation, guild_id = interaction.client.moderation, guild_of(interaction).id
    manifest, channel_id = moderation.scoring.manifest, channel.id if channel else None
    if (flag is None) == (preset is None):
        raise UpstanderError("Give either `flag:` or `preset:`.")
    if refusal := refuse_level(ThresholdKind.FLAG, preset or flag or 0.0, manifest):
        raise UpstanderError(refusal)
    value = manifest.presets[preset].threshold if preset else flag or 0.0
    found = await moderation.statistics.preview(guild_id, channel_id, value)
    if not found.scores:
        raise UpstanderError(
            "I have scored no messages there with this model yet. `/scan` can check the history."
        )
    button = _apply_button(ThresholdKind.FLAG, preset or value, channel_id, manifest.id, "Apply")
    chart = await draw(preview_chart, (found, manifest.floors.hate))
    embed = _preview_embed(found, channel)
    await tell_with_chart(interaction, embed, chart, view=view_of(button))


def _preview_embed(found: Preview, channel: ChannelOrCategory | None) -> discord.Embed:
    embed = discord.Embed(
        title=f"{found.value:g} in place of {found.current:g}",
        description=f"From {counted(sum(found.scores.values()), 'message')} in "
        f"{channel.mention if channel else 'this server'} over {counted(found.days, 'day')}, and "
        f"{counted(len(found.judged), 'verdict')}.",
        colour=BLURPLE,
    )
    before, after = found.cards_a_day(found.current), found.cards_a_day(found.value)
    embed.add_field(name="Cards a day", value=f"{before:,.1f} → **{after:,.1f}**")
    if found.value >= found.current:
        for name, is_hate in (("Confirmed lost", True), ("Dismissed spared", False)):
            now, then = (kept(found.judged, at, is_hate) for at in (found.current, found.value))
            embed.add_field(name=name, value=f"**{now - then:,}** of {now:,}")
        return embed
    for name, is_hate in (("Confirmed regained", True), ("Dismissed back", False)):
        now, then = (kept(found.judged, at, is_hate) for at in (found.current, found.value))
        embed.add_field(name=name, value=f"**{then - now:,}** more than {now:,}")
    embed.add_field(
        name="Below today's threshold",
        value=f"It would also have caught **{found.gained}** of the confirmed reports and spot "
        "checks. Any other new cards have no verdicts, so their worth is unknown.",
        inline=False,
    )
    return embed


@app_commands.command(description="Get a threshold from your moderators' verdicts")
@app_commands.describe(
    precision="The share of cards that should be real hate. The default is 0.5",
    channel="Just this channel or category",
)
@may_refuse
async def suggest(
    interaction: Interaction,
    precision: app_commands.Range[float, 0.05, 0.99] = 0.5,
    channel: ChannelOrCategory | None = None,
) -> None:
    moderation, guild_id = interaction.client.moderation, guild_of(interaction).id
    channel_id = channel.id if channel else None
    thresholds = moderation.scoring.thresholds(guild_id, channel_id)
    advice = await moderation.statistics.suggest(guild_id, channel_id, precision)
    embed, buttons = _advice_embed(advice, thresholds, precision), []
    if advice.flag and advice.is_in_reach and advice.flag.threshold != thresholds.flag:
        value, label = advice.flag.threshold, "Apply" if advice.is_sure else "Apply anyway"
        buttons.append(
            _apply_button(ThresholdKind.FLAG, value, channel_id, thresholds.model_id, label)
        )
    if advice.delete:
        value, label = max(advice.delete.threshold, thresholds.flag), "Apply automatic deletion"
        buttons.append(
            _apply_button(ThresholdKind.DELETE, value, channel_id, thresholds.model_id, label)
        )
    if not advice.curve:
        await tell(interaction, embed=embed)
        return
    chart = await draw(advice_chart, (advice, thresholds.flag, precision))
    await tell_with_chart(interaction, embed, chart, view=view_of(*buttons))


def _advice_embed(advice: Advice, thresholds: EffectiveThresholds, goal: float) -> discord.Embed:
    if advice.flag is None:
        title = "Too few verdicts yet"
        text = (
            f"I need {LEAST_VERDICTS} verdicts on flagged cards from this model, and have "
            f"{advice.verdicts}. An incident counts once. Keep answering cards, and ask again."
        )
    elif not advice.is_in_reach:
        title = f"No threshold reaches {goal:.0%}"
        text = (
            f"On {advice.verdicts:,} verdicts, even the closest falls short, so I recommend no "
            "change. Where hate is rare, most cards can be false alarms at any threshold. Ask for "
            "a lower `precision:`, or exempt the channels that raise the most."
        )
    elif not advice.is_sure:
        title = f"No threshold is sure to reach {goal:.0%}"
        text = (
            f"On {advice.verdicts:,} verdicts, **{advice.flag.threshold:g}** comes closest, but "
            "that may be luck. More verdicts make it surer."
        )
    else:
        value = advice.flag.threshold
        title = f"Keep {value:g}" if value == thresholds.flag else f"Suggested threshold: {value:g}"
        text = (
            f"The lowest at which I am confident that at least {goal:.0%} of cards are real hate."
        )
    if advice.is_in_reach and advice.lost:
        text += f" It would lose **{advice.lost:,}** of {advice.confirmed:,} confirmed cases."
    embed = discord.Embed(title=title, description=text, colour=BLURPLE)
    best = advice.flag if advice.flag != advice.current else None
    shown = {"Suggested" if advice.is_sure else "Closest": best, "Now": advice.current}
    for name, estimate in shown.items():
        if estimate:
            embed.add_field(name=f"{name}: {estimate.threshold:g}", value=_confirmed(estimate))
    if advice.curve:
        deletion = f"Not recommended: no score is sure to be {DELETE_PRECISION:.0%} hate."
        if advice.delete:
            deletion = (
                f"Could start at **{advice.delete.threshold:g}**: {_confirmed(advice.delete)}"
            )
        embed.add_field(name="Automatic deletion", value=deletion, inline=False)
    embed.add_field(name="What is missed", value=_missed(advice, thresholds), inline=False)
    return embed


def _confirmed(estimate: Estimate) -> str:
    if estimate.unjudged:
        return (
            f"At least **{estimate.low:.0%}** hate, even if all the new cards "
            f"({estimate.unjudged:.0%} of the total) are false alarms"
        )
    return (
        f"**{estimate.precision:.0%}** confirmed in {counted(estimate.verdicts, 'verdict')}\n"
        f"{in_the_long_run(estimate.low, estimate.high)}"
    )


def _missed(advice: Advice, thresholds: EffectiveThresholds) -> str:
    checks, below = advice.spot_checks, advice.just_below
    lines = [
        f"Confirmed reports that scored below {thresholds.flag:g}: **{advice.reported_misses}**."
    ]
    if checks.judged >= LEAST_SPOT_CHECKS:
        lines.append(
            f"{checks.confirmed} of {checks.judged} spot checks were hate. So in the last "
            f"{PREVIEW_DAYS} days about **{checks.value * below:,.0f}** hateful messages "
            f"({checks.low * below:,.0f} to {checks.high * below:,.0f}) scored between "
            f"{spot_check_floor(thresholds):g} and {thresholds.flag:g}."
        )
    else:
        lines.append(
            f"To estimate the rest I need {LEAST_SPOT_CHECKS} spot checks ({checks.judged} so "
            "far). `/policy options spot_checks:` turns them on."
        )
    return "\n".join(lines)


def _apply_button(
    kind: ThresholdKind, level: float | str, channel_id: int | None, model_id: str, label: str
) -> Button:
    style = ButtonStyle.primary if kind is ThresholdKind.FLAG else ButtonStyle.secondary
    return Button("apply", f"{kind}:{level}:{channel_id or 0}:{_short(model_id)}", label, style)


@on_click("apply")
async def apply_advice(interaction: Interaction, argument: str) -> None:
    await acknowledge(interaction)
    require(interaction, ADMINS)
    kind, level, channel_id, model = argument.split(":")
    if model != _short(interaction.client.moderation.scoring.manifest.id):
        raise UpstanderError("The model has changed since this advice. Ask for it again.")
    value = level if level.isalpha() else float(level)
    await apply(interaction, int(channel_id) or None, {ThresholdKind(kind): value})


def _short(model_id: str) -> str:
    """A button's id has little room, and a model's id may be any text."""
    return f"{zlib.crc32(model_id.encode()):x}"
