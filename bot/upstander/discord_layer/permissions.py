"""What the bot needs, what a member may do, and who can read where."""

import discord

from upstander.rules.decisions import Standing
from upstander.rules.records import Place

POSTING = discord.Permissions(
    view_channel=True, send_messages=True, embed_links=True, read_message_history=True
)
MODERATING = discord.Permissions(manage_messages=True, moderate_members=True, ban_members=True)

_NAMES = {"read_messages": "View Channel", "manage_guild": "Manage Server"}


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=POSTING | MODERATING)


def missing(needed: discord.Permissions, held: discord.Permissions) -> list[str]:
    return [
        _NAMES.get(name, name.replace("_", " ").title())
        for name, lacking in needed & ~held
        if lacking
    ]


def standing(
    member: discord.Member, in_review_channel: discord.Permissions, place: Place
) -> Standing:
    held = member.guild_permissions
    source = member.guild.get_channel(place.channel_id)
    return Standing(
        id=member.id,
        # Between roles in the same position, Discord ranks the older one higher.
        rank=(member.top_role.position, -member.top_role.id),
        is_owner=member.id == member.guild.owner_id,
        is_admin=held.administrator,
        can_review=in_review_channel.manage_messages,
        can_delete=(source.permissions_for(member) if source else held).manage_messages,
        can_time_out=held.moderate_members,
        can_ban=held.ban_members,
    )


def place_of(message: discord.Message) -> Place:
    if isinstance(message.channel, discord.Thread):
        return Place(message.channel.parent_id, message.channel.is_private())
    return Place(message.channel.id)


def cannot_post_without(channel: discord.abc.GuildChannel) -> list[str]:
    return missing(POSTING, channel.permissions_for(channel.guild.me))


def everyone_can_read(channel: discord.abc.GuildChannel) -> bool:
    return channel.permissions_for(channel.guild.default_role).view_channel


def can_read(reader: discord.Member | discord.Role, place: Place) -> bool:
    channel = reader.guild.get_channel(place.channel_id)
    if channel is None:
        return False
    held = channel.permissions_for(reader)
    return held.view_channel and (held.manage_threads or not place.in_private_thread)


class Audience:
    """The roles and named members who can read a review channel."""

    def __init__(self, review: discord.abc.GuildChannel) -> None:
        self._guild = guild = review.guild
        self._is_public = everyone_can_read(review)
        own = [role for role in guild.me.roles if role.managed]
        self._roles = [
            role for role in guild.roles if role not in own and can_read(role, Place(review.id))
        ]
        self._people = [
            discord.Object(target.id)
            for target, overwrite in review.overwrites.items()
            if overwrite.view_channel and not guild.get_role(target.id) and target.id != guild.me.id
        ]

    def may_see(self, place: Place) -> bool:
        """Whether a card can show text from a place without leaking it to these readers."""
        source = self._guild.get_channel(place.channel_id)
        if source is None or self._is_public:
            return False

        def person_can_read(person: discord.Object) -> bool:
            # Members are not cached, so one who is let in by name counts as having no role.
            by_name = source.overwrites_for(person).view_channel
            if by_name is None:
                return can_read(self._guild.default_role, place)
            return by_name and not place.in_private_thread

        roles_can_read = all(can_read(role, place) for role in self._roles)
        return roles_can_read and all(map(person_can_read, self._people))
