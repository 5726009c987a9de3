"""Which moderator may judge a case, give a sanction or undo one."""

from dataclasses import dataclass
from datetime import datetime

from upstander.rules.actions import ActionKind
from upstander.rules.cases import Case, Status

_TIMEOUTS = (ActionKind.TIMEOUT, ActionKind.HOLD)


@dataclass(frozen=True, slots=True)
class MemberPermissions:
    """What a member may do in a server, at the moment of a click."""

    id: int
    rank: tuple[int, int] = (0, 0)  # higher outranks lower
    is_owner: bool = False
    is_admin: bool = False
    can_review: bool = False  # Manage Messages where the card is
    can_delete: bool = False  # Manage Messages where the message is
    can_time_out: bool = False
    can_kick: bool = False
    can_ban: bool = False
    timed_out_until: datetime | None = None
    joined_at: datetime | None = None

    def outranks(self, other: "MemberPermissions") -> bool:
        return not other.is_owner and (self.is_owner or self.rank > other.rank)

    def lacks(self, kind: ActionKind) -> str | None:
        """The permission that is missing for a sanction."""
        if kind is ActionKind.BAN and not self.can_ban:
            return "Ban Members"
        if kind is ActionKind.KICK and not self.can_kick:
            return "Kick Members"
        if kind in _TIMEOUTS and not self.can_time_out:
            return "Timeout Members"
        return None


def refuse_moderator(case: Case, moderator: MemberPermissions, deletes: bool = False) -> str | None:
    """Return why this member may not answer, or None if they may."""
    if not moderator.can_review:
        return "You need the Manage Messages permission to judge a case."
    if moderator.id in (case.post.author_id, case.post.invoker_id):
        return "You cannot judge your own case. Ask another moderator."
    if deletes and not moderator.can_delete:
        return f"You need the Manage Messages permission in <#{case.post.channel_id}> for that."
    return None


def refuse_sanction(
    kind: ActionKind,
    case: Case,
    moderator: MemberPermissions,
    bot: MemberPermissions,
    author: MemberPermissions | None,
) -> str | None:
    """Return why a sanction cannot go ahead. `author` is None if they are not a member."""
    return refuse_power(kind, moderator, author) or why_cannot_apply(kind, case, bot, author)


def refuse_power(
    kind: ActionKind, moderator: MemberPermissions, author: MemberPermissions | None
) -> str | None:
    """Applying a sanction and lifting it take the same permission and rank."""
    if permission := moderator.lacks(kind):
        return f"You need the {permission} permission for that."
    if author and not moderator.outranks(author):
        return "You can only act on members whose highest role is below yours."
    return None


def why_cannot_apply(
    kind: ActionKind, case: Case, bot: MemberPermissions, author: MemberPermissions | None
) -> str | None:
    """Return why Discord would refuse a sanction, whoever asked for it."""
    if case.post.is_webhook:
        return "A webhook posted this, so there is no member to act on."
    if reason := why_bot_cannot(kind, bot, author):
        return reason
    if author is None and kind in (*_TIMEOUTS, ActionKind.KICK):
        return "The author has left the server."
    if author and author.is_admin and kind in _TIMEOUTS:
        return "Discord does not allow timing out an administrator."
    return None


def why_bot_cannot(
    kind: ActionKind, bot: MemberPermissions, author: MemberPermissions | None
) -> str | None:
    if permission := bot.lacks(kind):
        return f"I lack the {permission} permission. Ask an admin to give it to me."
    if author and kind is not ActionKind.WARN and not bot.outranks(author):
        return "My highest role is not above the author's. Ask an admin to move my role up."
    return None


def refuse_repeat(case: Case, needs_verdict: bool = False) -> str | None:
    """Return why a case is not in the state that an answer, or its undoing, needs."""
    if case.answering_id:
        return f"<@{case.answering_id}> has already answered, and I am carrying it out."
    if needs_verdict:
        return "This case is open, so there is nothing to undo." if not case.verdict else None
    if case.verdict and case.status is not Status.OPEN:
        return f"<@{case.verdict.moderator_id}> has already judged this case."
    return None
