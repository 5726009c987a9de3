"""What the bot needs, what a member may do, and who can read where."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import discord

from upstander.discord_layer.bot import Interaction
from upstander.discord_layer.errors import translate_errors
from upstander.discord_layer.replies import member_of
from upstander.rules.access import READING, ChannelAccess, Overwrite, Person, ServerRoles
from upstander.rules.authorization import MemberPermissions
from upstander.rules.cases import Case
from upstander.rules.posts import VisibilityScope
from upstander.workflow.platform import Refused

POSTING = discord.Permissions(
    view_channel=True, send_messages=True, embed_links=True, read_message_history=True
)
EDITING = discord.Permissions(view_channel=True)  # enough for the bot's own messages
MODERATING = discord.Permissions(
    manage_messages=True, moderate_members=True, kick_members=True, ban_members=True
)
# Without it the bot cannot see private threads, or delete in locked ones.
THREADS = discord.Permissions(manage_threads=True)
INVITED_WITH = POSTING | MODERATING | THREADS | discord.Permissions(attach_files=True)

# As Discord's settings name them
_NAMES = {
    "read_messages": "View Channel",
    "manage_guild": "Manage Server",
    "moderate_members": "Timeout Members",
}


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITED_WITH)


def missing(needed: discord.Permissions, held: discord.Permissions) -> list[str]:
    return [
        _NAMES.get(name, name.replace("_", " ").title())
        for name, lacking in needed & ~held
        if lacking
    ]


def review_permissions(member: discord.Member, review_id: int | None) -> discord.Permissions:
    """Moderating one channel is not enough to see the cases of all."""
    review = member.guild.get_channel(review_id or 0)
    return review.permissions_for(member) if review else member.guild_permissions


class ClickedBy:
    """A moderator's permissions at one click."""

    def __init__(self, member: discord.Member, in_review: discord.Permissions) -> None:
        self.id = member.id
        self.can_review = in_review.manage_messages
        self._member = member
        self._by_channel: dict[int, MemberPermissions] = {}

    def permissions(self, case: Case) -> MemberPermissions:
        member, channel_id = self._member, case.post.visibility.channel_id
        if channel_id not in self._by_channel:
            source = member.guild.get_channel(channel_id)
            held = source.permissions_for(member) if source else member.guild_permissions
            self._by_channel[channel_id] = replace(
                permissions_of(member), can_review=self.can_review, can_delete=held.manage_messages
            )
        return self._by_channel[channel_id]


async def find_member(guild: discord.Guild, member_id: int) -> discord.Member | None:
    with translate_errors():
        try:
            return await guild.fetch_member(member_id)
        except discord.NotFound:
            return None


def permissions_of(member: discord.Member) -> MemberPermissions:
    held = member.guild_permissions
    return MemberPermissions(
        id=member.id,
        # Between roles in the same position, Discord ranks the older one higher.
        rank=(member.top_role.position, -member.top_role.id),
        is_owner=member.id == member.guild.owner_id,
        is_admin=held.administrator,
        can_time_out=held.moderate_members,
        can_kick=held.kick_members,
        can_ban=held.ban_members,
        timed_out_until=member.timed_out_until,
        joined_at=member.joined_at,
    )


def cannot_post_without(channel: discord.abc.GuildChannel) -> list[str]:
    return missing(POSTING, channel.permissions_for(channel.guild.me))


def everyone_can_read(channel: discord.abc.GuildChannel) -> bool:
    return channel.permissions_for(channel.guild.default_role).view_channel


def can_read(interaction: Interaction, scope: VisibilityScope) -> bool:
    """Whether the member behind a command or a click may read text from this scope."""
    member = member_of(interaction)
    return interaction.client.moderation.visibility.can_read(
        member.guild.id, person_of(member), scope
    )


async def can_read_in(interaction: Interaction, channel_id: int, scope: VisibilityScope) -> bool:
    """Like `can_read`, but it also asks Discord whether the member is in a private thread."""
    if can_read(interaction, scope):
        return True
    if scope.in_private_thread and can_read(interaction, VisibilityScope(scope.channel_id)):
        with suppress(Refused), translate_errors():
            await interaction.client.http.get_thread_member(channel_id, interaction.user.id)
            return True
    return False


async def readable_cases(interaction: Interaction, cases: Sequence[Case]) -> tuple[Case, ...]:
    places = {case.id: (case.post.channel_id, case.post.visibility) for case in cases}
    readable = {
        (channel_id, scope)
        for channel_id, scope in set(places.values())
        if await can_read_in(interaction, channel_id, scope)
    }
    return tuple(case for case in cases if places[case.id] in readable)


async def readable_scopes(
    interaction: Interaction, cases: Sequence[Case]
) -> frozenset[VisibilityScope]:
    """A channel's private threads share a scope, so one that is closed hides the others."""
    readable = {case.id for case in await readable_cases(interaction, cases)}
    hidden = {case.post.visibility for case in cases if case.id not in readable}
    return frozenset(case.post.visibility for case in cases) - hidden


def person_of(member: discord.Member) -> Person:
    return Person([role.id for role in member.roles if not role.is_default()], member.id)


def roles_of(guild: discord.Guild) -> ServerRoles:
    permissions, bot_ids = {}, {guild.me.id}
    for role in guild.roles:
        permissions[role.id] = role.permissions.value
        if role.tags and role.tags.bot_id:
            bot_ids |= {role.id, role.tags.bot_id}
    bot_ids |= {role.id for role in guild.me.roles if role.managed}
    return ServerRoles(guild.id, guild.owner_id, permissions, frozenset(bot_ids))


def access_of(channel: discord.abc.GuildChannel) -> ChannelAccess:
    roles: dict[int, Overwrite] = {}
    members: dict[int, Overwrite] = {}
    # The public `overwrites` builds an object for each, which takes seconds in a large server.
    for each in channel._overwrites:
        if (each.allow | each.deny) & READING:
            targets = roles if each.is_role() else members
            targets[each.id] = Overwrite(each.allow & READING, each.deny & READING)
    is_voice = isinstance(channel, discord.VoiceChannel | discord.StageChannel)
    return ChannelAccess(roles, members, is_voice)
