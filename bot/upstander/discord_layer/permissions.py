"""What the bot needs, what a member may do, and who can read where."""

import discord

from upstander.rules.decisions import Standing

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
    member: discord.Member, in_review_channel: discord.Permissions, message_channel_id: int
) -> Standing:
    held = member.guild_permissions
    source = find_channel(member.guild, message_channel_id)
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


def find_channel(
    guild: discord.Guild, channel_id: int
) -> discord.abc.GuildChannel | discord.Thread | None:
    """A channel whose permissions can be worked out from the cache."""
    channel = guild.get_channel_or_thread(channel_id)
    return None if isinstance(channel, discord.Thread) and channel.parent is None else channel


def everyone_can_read(channel: discord.abc.GuildChannel) -> bool:
    return channel.permissions_for(channel.guild.default_role).view_channel


def can_read(
    reader: discord.Member | discord.Role, channel: discord.abc.GuildChannel | discord.Thread
) -> bool:
    held = channel.permissions_for(reader)
    if isinstance(channel, discord.Thread) and channel.is_private():
        return held.view_channel and held.manage_threads
    return held.view_channel


def may_quote(guild: discord.Guild, source_id: int, review_id: int) -> bool:
    """Whether a card can show text from a channel without leaking it to the card's readers."""
    source, review = find_channel(guild, source_id), guild.get_channel(review_id)
    if source is None or review is None or everyone_can_read(review):
        return False
    if source_id == review_id:
        return True
    own = [role for role in guild.me.roles if role.managed]
    roles = [role for role in guild.roles if role not in own and can_read(role, review)]
    people = [
        target
        for target, overwrite in review.overwrites.items()
        if overwrite.view_channel and not guild.get_role(target.id) and target.id != guild.me.id
    ]
    # Members are not cached, so one who is let in by name counts as having no role.
    readers = [guild.get_member(person.id) or guild.default_role for person in people]
    return all(can_read(reader, source) for reader in [*roles, *readers])
