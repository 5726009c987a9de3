"""/settings: everything that an admin has chosen, and the command that changes it."""

import discord
from discord import app_commands

from upstander.discord_layer.bot import Interaction
from upstander.discord_layer.commands.term_words import do_all_fit, list_terms, terms_file
from upstander.discord_layer.commands.threshold import describe
from upstander.discord_layer.commands.tree import ADMINS, may_refuse, only_for
from upstander.discord_layer.quoting import counted, fit
from upstander.discord_layer.replies import BLURPLE, guild_of, tell, tell_with_file
from upstander.rules.policy import Policy

_LIST_CHARACTERS = 450


@app_commands.command(description="Show this server's settings, and how to change them")
@only_for(ADMINS)
@may_refuse
async def settings(interaction: Interaction) -> None:
    embed = discord.Embed(title="Settings", colour=BLURPLE)
    for name, value in _fields(interaction).items():
        embed.add_field(name=name, value=value, inline=False)
    await tell(interaction, embed=embed)
    policy = interaction.client.moderation.servers.policy(guild_of(interaction).id)
    for name, terms in (("allowed", policy.allowed_terms), ("blocked", policy.blocked_terms)):
        if not do_all_fit(terms, _LIST_CHARACTERS):
            await tell_with_file(
                interaction, f"All {name} terms:", f"{name}.txt", terms_file(terms)
            )


def setting_lines(interaction: Interaction) -> list[str]:
    return [line for value in _fields(interaction).values() for line in value.splitlines()]


def _fields(interaction: Interaction) -> dict[str, str]:
    moderation, guild = interaction.client.moderation, guild_of(interaction)
    policy = moderation.servers.policy(guild.id)
    review_id = moderation.servers.review_channel(guild.id)
    exempt = [f"<#{each}>" for each in sorted(policy.exempt_channels)]
    exempt += [f"<@&{each}>" for each in sorted(policy.exempt_roles)]
    lists = {"Allowed": policy.allowed_terms, "Blocked": policy.blocked_terms}
    return {
        "Review channel · /setup": f"<#{review_id}>" if review_id else "None yet",
        "Thresholds · /threshold": "\n".join(describe(moderation, guild.id, None)),
        "Exempt · /policy exempt, watch": fit(exempt, 1024, " ") or "Nothing",
        "Terms · /policy allow, block, unlist": "\n".join(
            f"{name}: {list_terms(terms, _LIST_CHARACTERS)}" for name, terms in lists.items()
        ),
        "AutoMod · /policy automod": f"Working with AutoMod: {_on(bool(policy.automod))}",
        "Roles · /policy ping, readers": _roles(guild, policy, review_id),
        "Strikes · /policy ladder": (
            f"Ladder: {' → '.join(map(str, policy.ladder)) or 'off'}\n"
            f"A strike expires after {counted(policy.strike_days, 'day')}"
        ),
        "Hold · /policy hold": _hold(policy, moderation.scoring.manifest.id),
        "Options · /policy options": (
            f"Spoilers on cards: {_on(policy.spoilers)}\nPrivate notices: {_on(policy.notices)}\n"
            f"Display names checked: {_on(policy.names)}\n"
            f"Pictures read: {_on(moderation.pictures.are_read_in(guild.id))}\n"
            f"Spot checks: {f'{policy.spot_checks} a day' if policy.spot_checks else 'off'}\n"
            f"Text is kept for {counted(moderation.privacy.text_days(guild.id), 'day')}"
        ),
    }


def _roles(guild: discord.Guild, policy: Policy, review_id: int | None) -> str:
    pinged, shared = (guild.get_role(each or 0) for each in (policy.ping_role, policy.readers_role))
    lines = [f"Pinged: {pinged.mention if pinged else 'nobody'}"]
    review = guild.get_channel(review_id or 0)
    if pinged and review:
        if not (pinged.mentionable or review.permissions_for(guild.me).mention_everyone):
            lines.append("⚠️ I cannot ping it until its settings allow anyone to @mention it.")
        if not review.permissions_for(pinged).view_channel:
            lines.append("⚠️ That role cannot read the review channel.")
    if shared:
        lines.append(f"Cards show what {shared.mention} can read, as every reviewer has that role")
    if policy.outsiders:
        names = (f"<@&{n}>" if guild.get_role(n) else f"<@{n}>" for n in sorted(policy.outsiders))
        lines.append(f"Not reviewers, so what they are denied is shown: {fit(names, 500, ' ')}")
    return "\n".join(lines)


def _hold(policy: Policy, model_id: str) -> str:
    if policy.hold_score is None:
        return "Off"
    if policy.hold_model_id != model_id:
        return "⚠️ Paused, since its score was chosen for another model. Set it again."
    return f"From a score of {policy.hold_score:g}, until a moderator has looked"


def _on(value: bool) -> str:
    return "on" if value else "off"
