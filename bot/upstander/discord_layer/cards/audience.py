"""Whether everyone who reads a review channel can also read another channel.

The bot has no member list, so it reasons from roles and overwrites. In doubt, the answer is no.
"""

from collections.abc import Sequence

import discord

from upstander.discord_layer.permissions import everyone_can_read
from upstander.rules.posts import VisibilityScope


class Audience:
    def __init__(self, review: discord.abc.GuildChannel, shared_role_id: int | None) -> None:
        """`shared_role_id` is a role that, according to an admin, all the readers hold."""
        self._guild = guild = review.guild
        self._is_public = everyone_can_read(review)
        shared = [role for role in [guild.get_role(shared_role_id or 0)] if role]
        # A bot's own role has no other member, and a bot is no reader.
        self._readers: list[tuple[Sequence[discord.Role], int | None]] = [
            ([role, *shared], None)
            for role in guild.roles
            if not role.is_bot_managed() and role not in _own_roles(guild)
            if review.permissions_for(role).view_channel
        ]
        self._readers += [
            (shared, target.id)
            for target, overwrite in review.overwrites.items()
            if overwrite.view_channel and not guild.get_role(target.id) and target.id != guild.me.id
        ]

    def may_see(self, scope: VisibilityScope) -> bool:
        """Whether a card can show text from a scope without leaking it to these readers."""
        source = self._guild.get_channel(scope.channel_id)
        if source is None or self._is_public:
            return False
        for roles, person_id in self._readers:
            held = _permissions(source, roles, person_id)
            if not held.view_channel or (scope.in_private_thread and not held.manage_threads):
                return False
        return True


def _own_roles(guild: discord.Guild) -> list[discord.Role]:
    return [role for role in guild.me.roles if role.managed]


def _permissions(
    channel: discord.abc.GuildChannel, roles: Sequence[discord.Role], person_id: int | None
) -> discord.Permissions:
    """Discord's rules for a holder of just these roles. discord.py needs a real member."""
    guild = channel.guild
    held = guild.default_role.permissions
    for role in roles:
        held |= role.permissions
    if held.administrator or person_id == guild.owner_id:
        return discord.Permissions.all()
    person = [discord.Object(person_id)] if person_id else []
    for layer in ([guild.default_role], roles, person):
        pairs = [channel.overwrites_for(target).pair() for target in layer]
        for _, denied in pairs:
            held &= ~denied
        for allowed, _ in pairs:
            held |= allowed
    return held
