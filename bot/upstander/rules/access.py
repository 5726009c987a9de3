"""Who may read a channel's messages, by Discord's rules. Cards, commands and exports use this."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

# Discord's permission bits
ADMINISTRATOR = 1 << 3
VIEW_CHANNEL = 1 << 10
READ_HISTORY = 1 << 16
CONNECT = 1 << 20
MANAGE_THREADS = 1 << 34
READING = VIEW_CHANNEL | READ_HISTORY | CONNECT | MANAGE_THREADS  # all that may be needed


class Overwrite(NamedTuple):
    allow: int = 0
    deny: int = 0


NO_OVERWRITE = Overwrite()


@dataclass(frozen=True, slots=True)
class ChannelAccess:
    """A channel's overwrites, as far as they bear on reading."""

    roles: Mapping[int, Overwrite]  # @everyone too
    members: Mapping[int, Overwrite]
    is_voice: bool = False

    def needed_to_read(self, in_private_thread: bool = False) -> int:
        # The members of a private thread can read it too, but the bot has no list of them.
        extra = (CONNECT if self.is_voice else 0) | (MANAGE_THREADS if in_private_thread else 0)
        return VIEW_CHANNEL | READ_HISTORY | extra


@dataclass(frozen=True, slots=True)
class ServerRoles:
    everyone_id: int
    owner_id: int | None
    permissions: Mapping[int, int]  # by role
    bot_ids: frozenset[int] = frozenset()  # bots, and the roles that only they can hold


class Person(NamedTuple):
    role_ids: Collection[int] = ()  # without @everyone
    id: int | None = None  # None: anyone whom no overwrite names


def has_permissions(
    person: Person, needed: int, channel: ChannelAccess, server: ServerRoles
) -> bool:
    held, allowed, denied = server.permissions.get(server.everyone_id, 0), 0, 0
    for role_id in person.role_ids:
        held |= server.permissions.get(role_id, 0)
        overwrite = channel.roles.get(role_id, NO_OVERWRITE)
        allowed |= overwrite.allow
        denied |= overwrite.deny
    if held & ADMINISTRATOR or (person.id and person.id == server.owner_id):
        return True
    everyone = channel.roles.get(server.everyone_id, NO_OVERWRITE)
    own = channel.members.get(person.id or 0, NO_OVERWRITE)
    for allow, deny in (everyone, (allowed, denied), own):
        held = held & ~deny | allow
    return held & needed == needed


def may_read(
    person: Person, channel: ChannelAccess | None, in_private_thread: bool, server: ServerRoles
) -> bool:
    """`channel` is None if nothing is known of it. Only administrators surely could read it."""
    if channel is None:
        return has_permissions(person, ADMINISTRATOR, ChannelAccess({}, {}), server)
    return has_permissions(person, channel.needed_to_read(in_private_thread), channel, server)
