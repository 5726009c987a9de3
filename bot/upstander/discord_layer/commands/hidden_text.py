"""Tell admins which channels' cards hide their text, and let them settle that with a click."""

import asyncio
from collections import Counter
from dataclasses import dataclass, replace

import discord

from upstander.discord_layer.bot import Interaction
from upstander.discord_layer.cards.buttons import Button, on_click, view_of
from upstander.discord_layer.commands.tree import ADMINS, require
from upstander.discord_layer.permissions import access_of, find_member
from upstander.discord_layer.quoting import name_channels
from upstander.discord_layer.replies import acknowledge, guild_of, tell
from upstander.rules.access import ChannelAccess
from upstander.rules.audience import Audience
from upstander_classifier.errors import UpstanderError

_MOST_QUESTIONS = 4
_LONGEST_NAME = 50  # a button's label holds 80 characters

Sources = dict[int, ChannelAccess]  # by channel


@dataclass(frozen=True, slots=True)
class HiddenText:
    lines: list[str]
    buttons: list[Button]


async def explain_hidden_text(interaction: Interaction, review_id: int) -> HiddenText:
    guild = guild_of(interaction)
    audience = interaction.client.moderation.visibility.audience(guild.id, review_id)
    if audience is None:
        raise UpstanderError("The review channel is gone. Run `/setup` again.")
    watched = {
        channel.id: access_of(channel)
        for channel in guild.channels
        if not isinstance(channel, discord.CategoryChannel) and channel.id != review_id
        if channel.permissions_for(guild.me).view_channel
    }
    hidden, gate_id, outsider_ids = await asyncio.to_thread(_find_causes, audience, watched)
    if not hidden:
        return HiddenText([], [])
    lines = [
        f"Cards from {name_channels(hidden)} keep their text behind a button, since someone who "
        f"sees <#{review_id}> might not be allowed to read there."
    ]
    buttons = []
    if gate := guild.get_role(gate_id or 0):
        lines.append(f"- {gate.mention} opens channels that your moderators' roles do not.")
        label = f"Every reviewer has @{gate.name[:_LONGEST_NAME]}"
        buttons.append(Button("all_hold", f"{review_id}:{gate.id}", label))
    for target_id in outsider_ids:
        if role := guild.get_role(target_id):
            mention, label = role.mention, f"No reviewer has @{role.name[:_LONGEST_NAME]}"
        else:
            member = await find_member(guild, target_id)
            if member and _sees(member, review_id):
                continue
            name = member.name if member else target_id
            mention, label = f"<@{target_id}>", f"{name} is no reviewer"
        lines.append(f"- {mention} is shut out of some.")
        buttons.append(Button("outsider", f"{review_id}:{target_id}", label))
    if buttons:
        lines.append(f"A reviewer is anyone who sees <#{review_id}>. Press what is true of them.")
    return HiddenText(lines, buttons)


def _find_causes(audience: Audience, watched: Sources) -> tuple[list[int], int | None, list[int]]:
    """The hidden channels, and the gate role and the outsiders that would open some of them."""
    hidden = {each: source for each, source in watched.items() if not audience.may_see(source)}
    gate_id = None if audience.readers_role else audience.likely_gate(hidden.values())
    suspects = {each: audience.possible_outsiders(source) for each, source in hidden.items()}
    at_best = replace(
        audience,
        readers_role=audience.readers_role or gate_id,
        outsiders=set(audience.outsiders).union(*suspects.values()),
    )
    fixable = [each for each, source in hidden.items() if at_best.may_see(source)]
    causes = Counter(suspect for each in fixable for suspect in sorted(suspects[each]))
    outsider_ids = [target_id for target_id, _ in causes.most_common(_MOST_QUESTIONS)]
    return list(hidden), gate_id if fixable else None, outsider_ids


@on_click("all_hold")
async def vouch_for_role(interaction: Interaction, argument: str) -> None:
    review_id, role_id = await _read_click(interaction, argument)
    servers = interaction.client.moderation.servers
    await servers.change_policy(guild_of(interaction).id, lambda _: {"readers_role": role_id})
    await _show_rest(interaction, review_id)


@on_click("outsider")
async def vouch_for_outsider(interaction: Interaction, argument: str) -> None:
    review_id, target_id = await _read_click(interaction, argument)
    guild = guild_of(interaction)
    member = None if guild.get_role(target_id) else await find_member(guild, target_id)
    if member and _sees(member, review_id):
        raise UpstanderError(f"{member.mention} can see <#{review_id}>, so the text stays hidden.")
    await interaction.client.moderation.servers.change_policy(
        guild.id, lambda policy: {"outsiders": policy.outsiders | {target_id}}
    )
    await _show_rest(interaction, review_id)


async def _read_click(interaction: Interaction, argument: str) -> tuple[int, int]:
    await acknowledge(interaction)
    require(interaction, ADMINS)
    review_id, target_id = map(int, argument.split(":"))
    if review_id != interaction.client.moderation.servers.review_channel(guild_of(interaction).id):
        raise UpstanderError("The review channel has changed since. Run `/setup` again.")
    return review_id, target_id


async def _show_rest(interaction: Interaction, review_id: int) -> None:
    rest = await explain_hidden_text(interaction, review_id)
    lines = rest.lines or ["Cards now show the text from every channel."]
    text = "\n".join(["Saved. `/policy readers` with no role takes it back.", *lines])
    await tell(interaction, text, view=view_of(*rest.buttons))


def _sees(member: discord.Member, review_id: int) -> bool:
    """Administrators do not count, since no overwrite shuts them out."""
    review = member.guild.get_channel(review_id)
    is_admin = member.guild_permissions.administrator
    return review is not None and review.permissions_for(member).view_channel and not is_admin
