"""What the bot needs, what a member may do, and who can read where."""

import discord

from upstander.discord_layer.errors import translate_errors
from upstander.rules.authorization import MemberPermissions
from upstander.rules.cases import Case
from upstander.rules.posts import VisibilityScope

POSTING = discord.Permissions(
    view_channel=True, send_messages=True, embed_links=True, read_message_history=True
)
MODERATING = discord.Permissions(manage_messages=True, moderate_members=True, ban_members=True)
INVITED_WITH = POSTING | MODERATING | discord.Permissions(attach_files=True)

_NAMES = {"read_messages": "View Channel", "manage_guild": "Manage Server"}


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
    """The permissions of the moderator, the bot and the authors at one click."""

    def __init__(self, member: discord.Member, in_review: discord.Permissions) -> None:
        self.moderator_id = member.id
        self.can_review = in_review.manage_messages
        self._member = member
        self._authors: dict[int, MemberPermissions | None] = {}

    def moderator(self, case: Case) -> MemberPermissions:
        return _permissions_of(self._member, case, self.can_review)

    def bot(self, case: Case) -> MemberPermissions:
        return _permissions_of(self._member.guild.me, case)

    async def author(self, case: Case) -> MemberPermissions | None:
        author_id = case.post.author_id
        if author_id not in self._authors:
            member = await find_member(self._member.guild, author_id)
            self._authors[author_id] = _permissions_of(member, case) if member else None
        return self._authors[author_id]


async def find_member(guild: discord.Guild, member_id: int) -> discord.Member | None:
    with translate_errors():
        try:
            return await guild.fetch_member(member_id)
        except discord.NotFound:
            return None


def _permissions_of(
    member: discord.Member, case: Case, can_review: bool = False
) -> MemberPermissions:
    held = member.guild_permissions
    source = member.guild.get_channel(case.post.visibility.channel_id)
    return MemberPermissions(
        id=member.id,
        # Between roles in the same position, Discord ranks the older one higher.
        rank=(member.top_role.position, -member.top_role.id),
        is_owner=member.id == member.guild.owner_id,
        is_admin=held.administrator,
        can_review=can_review,
        can_delete=(source.permissions_for(member) if source else held).manage_messages,
        can_time_out=held.moderate_members,
        can_ban=held.ban_members,
    )


def cannot_post_without(channel: discord.abc.GuildChannel) -> list[str]:
    return missing(POSTING, channel.permissions_for(channel.guild.me))


def everyone_can_read(channel: discord.abc.GuildChannel) -> bool:
    return channel.permissions_for(channel.guild.default_role).view_channel


def can_read(member: discord.Member, scope: VisibilityScope) -> bool:
    channel = member.guild.get_channel(scope.channel_id)
    if channel is None:  # an administrator could read everything, also what was in a deleted one
        return member.guild_permissions.administrator
    held = channel.permissions_for(member)
    return held.view_channel and (held.manage_threads or not scope.in_private_thread)
