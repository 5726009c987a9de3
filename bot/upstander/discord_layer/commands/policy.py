"""/policy: what is exempt, who is pinged and what strikes bring."""

from collections.abc import Callable
from functools import partial

import discord
from discord import app_commands

from upstander.discord_layer.bot import Interaction
from upstander.discord_layer.commands.settings import setting_lines
from upstander.discord_layer.commands.tree import ADMINS, ChannelOrCategory, may_refuse
from upstander.discord_layer.messages import category_of, visibility_of
from upstander.discord_layer.replies import guild_of, tell
from upstander.rules.policy import Policy, PolicyChanges, parse_ladder
from upstander.rules.policy_changes import add_exemptions, remove_exemptions
from upstander_classifier.errors import UpstanderError

Exemptable = ChannelOrCategory | discord.Thread

group = app_commands.Group(
    name="policy",
    description="Exemptions, terms, pings, strikes and other options",
    guild_only=True,
    default_permissions=ADMINS,
)


@group.command(description="Stop checking a channel, a category or a role's members")
@app_commands.describe(
    channel="Its threads are exempt too", role="Its members can still be reported"
)
@may_refuse
async def exempt(
    interaction: Interaction, channel: Exemptable | None = None, role: discord.Role | None = None
) -> None:
    if role and role.is_default():
        raise UpstanderError("Exempting @everyone would switch me off. Choose another role.")
    channels, roles = _ids(channel, role)
    guild = guild_of(interaction)
    exists = guild.get_channel_or_thread
    await _change(
        interaction,
        partial(add_exemptions, channels, roles, exists, guild.get_role),
        f"No longer checked: {_named(channel, role)}",
    )


@group.command(description="End an exemption")
@app_commands.describe(channel="An exempt channel or category", role="An exempt role")
@may_refuse
async def watch(
    interaction: Interaction, channel: Exemptable | None = None, role: discord.Role | None = None
) -> None:
    channels, roles = _ids(channel, role)
    done = f"Checked again: {_named(channel, role)}"
    policy = interaction.client.moderation.servers.policy(guild_of(interaction).id)
    above = {visibility_of(channel).channel_id, category_of(channel)} if channel else set()
    if parents := policy.exempt_channels.intersection(above) - channels:
        done = f"{_named(channel, None)} is still not checked, since <#{min(parents)}> is exempt."
    await _change(interaction, partial(remove_exemptions, channels, roles), done)


@group.command(description="Have AutoMod stop terms marked for deletion, and check what it blocks")
@app_commands.describe(enabled="My role needs Manage Server for this")
@may_refuse
async def automod(interaction: Interaction, enabled: bool) -> None:
    await interaction.client.moderation.automod.switch(guild_of(interaction).id, enabled)
    done = (
        "AutoMod now stops the terms marked with `/policy block delete:True`, and I check what "
        "any of its rules blocks."
        if enabled
        else "I am removing my AutoMod rule, and no longer check what AutoMod blocks."
    )
    await tell(interaction, f"Saved.\n{done}")


@group.command(description="Ping a role for each new card")
@app_commands.describe(role="Leave it out to ping nobody")
@may_refuse
async def ping(interaction: Interaction, role: discord.Role | None = None) -> None:
    if role and role.is_default():
        raise UpstanderError("Choose your moderators' role, not @everyone.")
    await _change(interaction, lambda _: {"ping_role": role and role.id})


@group.command(description="Show text from the channels that a role can read, on cards")
@app_commands.describe(role="A role that every reader of the review channel holds, such as Member")
async def readers(interaction: Interaction, role: discord.Role | None = None) -> None:
    changes: PolicyChanges = {"readers_role": role and role.id}
    await _change(interaction, lambda _: changes if role else changes | {"outsiders": ()})


@group.command(description="Choose what each confirmed strike brings")
@app_commands.describe(
    steps="Such as: warn, 1h, 1d, ban. Or: off", strike_days="Days until a strike expires"
)
@may_refuse
async def ladder(
    interaction: Interaction,
    steps: app_commands.Range[str, 1, 200] | None = None,
    strike_days: app_commands.Range[int, 1, 3650] | None = None,
) -> None:
    rungs = None if steps is None else parse_ladder(steps)
    await _set(interaction, ladder=rungs, strike_days=strike_days)


@group.command(
    description="Spoilers, notices, names, pictures, spot checks and how long text is kept"
)
@app_commands.describe(
    spoilers="Hide the text on new cards behind a spoiler",
    notices="Tell members of a timeout or ban in private, with an Appeal button",
    names="Check display names",
    pictures="Read the text in pictures, and recognise confirmed ones",
    spot_checks="Cards a day for messages just below the threshold, to learn what is missed",
    text_days="Days until a case's text is deleted. Shortening this deletes older text now",
)
@may_refuse
async def options(
    interaction: Interaction,
    spoilers: bool | None = None,
    notices: bool | None = None,
    names: bool | None = None,
    pictures: bool | None = None,
    spot_checks: app_commands.Range[int, 0, 50] | None = None,
    text_days: app_commands.Range[int, 1, 3650] | None = None,
) -> None:
    longest = interaction.client.settings.text_days
    if text_days and text_days > longest:
        raise UpstanderError(f"This bot's host keeps text for at most {longest} days.")
    if pictures and not interaction.client.settings.read_pictures:
        raise UpstanderError("This bot's host has turned the reading of pictures off.")
    await _set(
        interaction,
        spoilers=spoilers,
        notices=notices,
        names=names,
        pictures=pictures,
        spot_checks=spot_checks,
        text_days=text_days,
    )


def _ids(channel: Exemptable | None, role: discord.Role | None) -> tuple[set[int], set[int]]:
    if not channel and not role:
        raise UpstanderError("Give a channel or a role.")
    return {channel.id} if channel else set(), {role.id} if role else set()


async def _set(interaction: Interaction, **values: object) -> None:
    given = {name: value for name, value in values.items() if value is not None}
    if not given:
        raise UpstanderError("Give at least one option. `/settings` shows them all.")
    await _change(interaction, lambda _: given)


async def _change(
    interaction: Interaction, changes: Callable[[Policy], PolicyChanges], done: str = ""
) -> None:
    """Save a change, and answer with `done` or with the lines of /settings that it altered."""
    before = setting_lines(interaction)
    servers = interaction.client.moderation.servers
    old, new = await servers.change_policy(guild_of(interaction).id, changes)
    if old == new:
        await tell(interaction, "Nothing changed, since it was already so.")
        return
    altered = [line for line in setting_lines(interaction) if line not in before]
    await tell(interaction, "\n".join(["Saved.", *([done] if done else altered)]))


def _named(channel: Exemptable | None, role: discord.Role | None) -> str:
    return " and ".join(each.mention for each in (channel, role) if each)
