"""Who may give which answer, and what follows from it."""

from dataclasses import dataclass
from datetime import datetime

from upstander.rules.records import ActionKind, ActionState, Case, Choice

# The sanction goes first: if Discord refuses it, the message is left alone too.
ACTIONS_OF = {
    Choice.NOT_HATE: (),
    Choice.CONFIRM: (ActionKind.DELETE,),
    Choice.TIMEOUT: (ActionKind.TIMEOUT, ActionKind.DELETE),
    Choice.BAN: (ActionKind.BAN, ActionKind.DELETE),
}
SANCTIONS = (Choice.TIMEOUT, Choice.BAN)


@dataclass(frozen=True, slots=True)
class Standing:
    """What a member may do in a server, at the moment of a click."""

    id: int
    rank: tuple[int, int] = (0, 0)  # higher outranks lower
    is_owner: bool = False
    is_admin: bool = False
    can_review: bool = False  # Manage Messages where the card is
    can_delete: bool = False  # Manage Messages where the message is
    can_time_out: bool = False
    can_ban: bool = False

    def outranks(self, other: "Standing") -> bool:
        return not other.is_owner and (self.is_owner or self.rank > other.rank)

    def may(self, sanction: Choice) -> bool:
        return self.can_ban if sanction is Choice.BAN else self.can_time_out


def refuse_moderator(choice: Choice, case: Case, moderator: Standing) -> str | None:
    """Return why this member may not give this answer, or None if they may."""
    if not moderator.can_review:
        return "You need the Manage Messages permission to judge a case."
    if moderator.id == case.post.author_id:
        return "You cannot judge your own case. Ask another moderator."
    if ActionKind.DELETE in ACTIONS_OF[choice] and not moderator.can_delete:
        return f"You need the Manage Messages permission in <#{case.post.channel_id}> for that."
    if choice in SANCTIONS and not moderator.may(choice):
        return f"You need the {_permission_name(choice)} permission for that."
    return None


def refuse_sanction(
    choice: Choice, case: Case, moderator: Standing, bot: Standing, author: Standing | None
) -> str | None:
    """Return why a timeout or ban cannot go ahead. `author` is None if they are not a member."""
    if case.post.is_webhook:
        return "A webhook posted this, so there is no member to act on."
    if author and not moderator.outranks(author):
        return "You can only time out or ban members whose highest role is below yours."
    if not bot.may(choice):
        return f"I lack the {_permission_name(choice)} permission. Ask an admin to give it to me."
    if author is None:
        return None if choice is Choice.BAN else "The author has left, so cannot be timed out."
    if not bot.outranks(author):
        return "My highest role is not above the author's. Ask an admin to move my role up."
    if choice is Choice.TIMEOUT and author.is_admin:
        return "Discord does not allow timing out an administrator."
    return None


def refuse_repeat(case: Case) -> str | None:
    """Return why a case takes no further answer."""
    if case.verdict:
        return f"<@{case.verdict.moderator_id}> has already judged this case."
    if case.pending:
        return f"<@{case.pending[0].moderator_id}> has already answered, and I am carrying it out."
    return None


def is_confirmed(case: Case) -> bool:
    """An answer counts once any of it has taken effect: a ban stands even if the delete fails."""
    return not case.pending and any(a.state is not ActionState.FAILED for a in case.actions)


def timeout_is_needed(until: datetime, current: datetime | None, now: datetime) -> bool:
    """A new timeout overwrites the old one, so it must never shorten it."""
    return until > now and (current is None or until > current)


def _permission_name(sanction: Choice) -> str:
    return "Ban Members" if sanction is Choice.BAN else "Moderate Members"
