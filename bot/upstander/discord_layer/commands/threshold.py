"""/threshold: see, change and take back the scores at which the bot acts."""

from collections.abc import Mapping
from typing import Literal

import discord
from discord import app_commands
from discord.utils import format_dt

from upstander.discord_layer.bot import Interaction
from upstander.discord_layer.commands.tree import ADMINS, ChannelOrCategory, may_refuse
from upstander.discord_layer.quoting import fit
from upstander.discord_layer.replies import BLURPLE, guild_of, tell
from upstander.rules.thresholds import (
    DEFAULT,
    OFF,
    Level,
    ThresholdKind,
    ThresholdSetting,
    is_paused,
)
from upstander.workflow.moderation import Moderation
from upstander_classifier.errors import UpstanderError

Score = app_commands.Range[float, 0.0, 1.0]

_NAMES = {
    ThresholdKind.FLAG: "flag",
    ThresholdKind.DELETE: "automatic deletion",
    ThresholdKind.OFFENSIVE: "offensive",
}
_LOG_LINES = 25

group = app_commands.Group(
    name="threshold",
    description="The score at which a message gets a card",
    guild_only=True,
    default_permissions=ADMINS,
)


@group.command(name="show", description="Show the thresholds in force")
@app_commands.describe(channel="Just this channel's or category's")
async def show(interaction: Interaction, channel: ChannelOrCategory | None = None) -> None:
    moderation, guild_id = interaction.client.moderation, guild_of(interaction).id
    lines = describe(moderation, guild_id, channel.id if channel else None)
    if presets := moderation.scoring.manifest.presets:
        lines.append("Presets, with the cards that they raised on 1,000 ordinary test messages:")
        lines += [
            f"- **{name}** is {preset.threshold:g}: {preset.flags_per_thousand:g} cards, "
            f"and {preset.recall:.0%} of test hate caught"
            for name, preset in presets.items()
        ]
    lines.append("Lower catches more hate, and raises more false alarms. Try `/threshold preview`.")
    await tell(interaction, "\n".join(lines))


@group.command(name="set", description="Change thresholds, for the server, a category or a channel")
@app_commands.describe(
    flag="From 0 to 1. Lower catches more hate, and raises more false alarms",
    preset="In place of a number for flag. Strict raises the most cards",
    delete="Delete at once from this score, before any moderator has looked",
    delete_preset="In place of a number for delete, or off",
    offensive="Also raise cards for swearing and insults, from this score",
    offensive_preset="In place of a number for offensive: on at the model's default, or off",
    channel="Just this category, or this channel and its threads",
)
@may_refuse
async def change(
    interaction: Interaction,
    flag: Score | None = None,
    preset: Literal["strict", "balanced", "relaxed"] | None = None,
    delete: Score | None = None,
    delete_preset: Literal["off", "strict", "balanced", "relaxed"] | None = None,
    offensive: Score | None = None,
    offensive_preset: Literal["off", "on"] | None = None,
    channel: ChannelOrCategory | None = None,
) -> None:
    given = {
        ThresholdKind.FLAG: (flag, preset),
        ThresholdKind.DELETE: (delete, delete_preset),
        ThresholdKind.OFFENSIVE: (offensive, offensive_preset),
    }
    levels: dict[ThresholdKind, Level] = {}
    for kind, (number, name) in given.items():
        if number is not None and name:
            raise UpstanderError(f"Give a number or a preset for {_NAMES[kind]}, not both.")
        if (level := number if name is None else name) is not None:
            levels[kind] = level
    if not levels:
        raise UpstanderError("Give at least one threshold, such as `flag:` or `preset:`.")
    await apply(interaction, channel.id if channel else None, levels)


@group.command(name="reset", description="Return to the defaults, or a channel to what it inherits")
@app_commands.describe(channel="Just this channel or category")
@may_refuse
async def reset(interaction: Interaction, channel: ChannelOrCategory | None = None) -> None:
    await apply(interaction, channel.id if channel else None, dict.fromkeys(ThresholdKind, DEFAULT))


@group.command(name="undo", description="Take back the latest change that still stands")
@may_refuse
async def undo(interaction: Interaction) -> None:
    moderation, guild_id = interaction.client.moderation, guild_of(interaction).id
    undone = await moderation.thresholds.undo(guild_id, interaction.user.id)
    lines = [f"Undone: {fit(map(_change, undone), 800, ', ')}."]
    await tell(interaction, "\n".join(lines + describe(moderation, guild_id, undone[0].channel_id)))


@group.command(name="log", description="Show who changed which threshold, and when")
async def show_log(interaction: Interaction) -> None:
    thresholds = interaction.client.moderation.thresholds
    lines = [
        f"{format_dt(each.set_at)} {f'<@{each.set_by}>' if each.set_by else 'A new model'}: "
        + (
            f"~~{_change(each)}~~, undone by <@{each.undone_by}>"
            if each.undone_by
            else _change(each)
        )
        for each in await thresholds.log(guild_of(interaction).id, _LOG_LINES)
    ]
    text = fit(lines, 4096) or "No threshold has been changed."
    await tell(
        interaction, embed=discord.Embed(title="Latest changes", description=text, colour=BLURPLE)
    )


async def apply(
    interaction: Interaction, channel_id: int | None, levels: Mapping[ThresholdKind, Level]
) -> None:
    moderation, guild_id = interaction.client.moderation, guild_of(interaction).id
    before = moderation.scoring.thresholds(guild_id, channel_id)
    saved = await moderation.thresholds.change(guild_id, channel_id, levels, interaction.user.id)
    after = moderation.scoring.thresholds(guild_id, channel_id)
    lines = describe(moderation, guild_id, channel_id)
    if not saved:
        await tell(
            interaction, "\n".join(["That is in force already, so nothing changed.", *lines])
        )
        return
    lines.insert(0, f"Changed from {before.flag:g}." if after.flag != before.flag else "Changed.")
    if after.delete and ThresholdKind.DELETE in levels:
        lines.append("⚠️ Deletion cannot be undone. `/threshold suggest` says where it is safe.")
    await tell(interaction, "\n".join([*lines, "`/threshold undo` takes this change back."]))


def describe(moderation: Moderation, guild_id: int, channel_id: int | None) -> list[str]:
    manifest, chosen = moderation.scoring.manifest, moderation.thresholds.chosen(guild_id)
    now = moderation.scoring.thresholds(guild_id, channel_id)

    def origin(kind: ThresholdKind) -> str:
        setting = moderation.thresholds.setting(guild_id, channel_id, kind)
        if setting is None:
            return "the default"
        if is_paused(setting, manifest):
            return "paused, because the model has changed"
        is_preset = isinstance(setting.level, str) and setting.level in manifest.presets
        preset = f"{setting.level}, " if is_preset else ""
        is_inherited = setting.channel_id and setting.channel_id != channel_id
        place = f"for <#{setting.channel_id}> " if is_inherited else ""
        return f"{preset}set {place}by <@{setting.set_by}> on {format_dt(setting.set_at, 'D')}"

    flag, delete = origin(ThresholdKind.FLAG), origin(ThresholdKind.DELETE)
    where = f"In <#{channel_id}>, a" if channel_id else "A"
    lines = [
        f"{where} message gets a card when its hate score is **{now.flag:g}** or more ({flag}).",
        f"Automatic deletion: **{_number(now.delete)}** ({delete}).",
        f"Offensive language: **{_number(now.offensive)}** ({origin(ThresholdKind.OFFENSIVE)}).",
    ]
    own = {channel for (channel, _), each in chosen.items() if channel and each.level != DEFAULT}
    if own and not channel_id:
        lines.append(f"With thresholds of their own: {fit((f'<#{c}>' for c in own), 300, ' ')}")
    if problem := moderation.outbox.why_no_cards(guild_id):
        lines.append(f"⚠️ {problem}")
    return lines


def _number(value: float | None) -> str:
    return f"{value:g}" if value else OFF


def _change(setting: ThresholdSetting) -> str:
    level = setting.level if isinstance(setting.level, str) else f"{setting.level:g}"
    where = f" in <#{setting.channel_id}>" if setting.channel_id else ""
    return f"{_NAMES[setting.kind]} to {level}{where}"
