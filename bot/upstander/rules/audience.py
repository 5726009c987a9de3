"""Whether everyone who can see a review channel may also read another channel.

The bot has no member list, so it asks whether any member could exist who sees the one and is shut
out of the other. It takes at most one role to get in and one to be shut out, and further roles only
help to read, so trying each pair of roles is exact.
"""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property

from upstander.rules.access import (
    ADMINISTRATOR,
    READING,
    VIEW_CHANNEL,
    ChannelAccess,
    Person,
    ServerRoles,
    has_permissions,
    may_read,
)


@dataclass(frozen=True)
class Audience:
    server: ServerRoles
    review: ChannelAccess
    # What an admin has vouched for
    readers_role: int | None = None  # every reader holds it
    outsiders: Collection[int] = ()  # roles that no reader holds, and members who are no readers

    def may_see(self, source: ChannelAccess | None, in_private_thread: bool = False) -> bool:
        """Whether a card can show a channel's text without leaking it."""
        if source is None or self._is_reader(Person()):
            return False
        needed = source.needed_to_read(in_private_thread)
        denied_roles, denied_members = self._denied(source, needed)
        named = {each for each in self.review.members if self._may_be_reader(each)}
        ways_in = [(), *((role_id,) for role_id in self._distinct(self._reading_roles, source))]
        ways_out = [(), *((role_id,) for role_id in self._distinct(denied_roles, source))]
        people = (
            Person((*way_in, *way_out, *self._shared_roles), member_id)
            for member_id in (None, *self._distinct(named | denied_members, source))
            for way_in in ways_in
            for way_out in ways_out
        )
        return all(
            may_read(person, source, in_private_thread, self.server)
            for person in filter(self._is_reader, people)
        )

    def possible_outsiders(self, source: ChannelAccess) -> set[int]:
        """Who is denied a channel, and has no way into the review channel of their own."""
        roles, members = self._denied(source, source.needed_to_read())
        roles -= {*self._reading_roles, *self._shared_roles}
        return roles | {each for each in members if not self._is_reader(Person((), each))}

    def disproved_by(self, person: Person) -> set[int]:
        """The roles and members that an admin has vouched for wrongly, going by this person."""
        if not self._is_reader(person) or may_read(person, None, False, self.server):
            return set()
        held = {*person.role_ids, person.id}
        return {each for each in self.outsiders if each in held} | {*self._shared_roles} - held

    def likely_gate(self, hidden: Iterable[ChannelAccess]) -> int | None:
        """The role, such as Member, that opens the most of these channels."""
        roles = self._roles - self._reading_roles
        everyone = self.server.permissions.get(self.server.everyone_id, 0)
        granting = {each for each in roles if self.server.permissions[each] & READING & ~everyone}
        opened = Counter(
            role_id
            for source in hidden
            if not may_read(Person(), source, False, self.server)
            for role_id in granting | (source.roles.keys() & roles)
            if may_read(Person((role_id,)), source, False, self.server)
        )
        return max(sorted(opened), key=opened.__getitem__, default=None)

    @cached_property
    def _roles(self) -> set[int]:
        """The roles that a reader might hold, and still be shut out somewhere."""
        return {
            role_id
            for role_id, permissions in self.server.permissions.items()
            if role_id != self.server.everyone_id and not permissions & ADMINISTRATOR
            if self._may_be_reader(role_id) or self._lets_in(role_id)
            if role_id not in self.server.bot_ids
        }

    @cached_property
    def _reading_roles(self) -> set[int]:
        return set(filter(self._lets_in, self._roles))

    @cached_property
    def _shared_roles(self) -> tuple[int, ...]:
        role_id, server = self.readers_role or 0, self.server
        return (role_id,) if role_id in server.permissions and role_id != server.everyone_id else ()

    def _lets_in(self, role_id: int) -> bool:
        return self._is_reader(Person((role_id,)))

    def _may_be_reader(self, target_id: int) -> bool:
        # An overwrite that lets a member in outweighs an admin's earlier word.
        is_outsider = target_id in self.outsiders and not self._is_reader(Person((), target_id))
        is_exempt = target_id in self.server.bot_ids or target_id == self.server.owner_id
        return not is_outsider and not is_exempt

    def _is_reader(self, person: Person) -> bool:
        # New cards are seen even without Read Message History.
        return has_permissions(person, VIEW_CHANNEL, self.review, self.server)

    def _denied(self, source: ChannelAccess, needed: int) -> tuple[set[int], set[int]]:
        roles = {each for each, overwrite in source.roles.items() if overwrite.deny & needed}
        members = {each for each, overwrite in source.members.items() if overwrite.deny & needed}
        return roles & self._roles, set(filter(self._may_be_reader, members))

    def _distinct(self, ids: Iterable[int], source: ChannelAccess) -> Iterable[int]:
        """One of each kind of role or member. There may be hundreds, but of only a few kinds."""
        overwrites = (self.review.roles, self.review.members, source.roles, source.members)
        permissions = self.server.permissions
        return {
            (permissions.get(each, 0) & READING, *(table.get(each) for table in overwrites)): each
            for each in ids
        }.values()
