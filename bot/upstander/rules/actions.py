"""What the bot does about a case: a delete, a sanction, its reversal or a notice."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum


class ActionKind(StrEnum):
    DELETE = "delete"
    WARN = "warn"
    TIMEOUT = "timeout"
    KICK = "kick"
    BAN = "ban"
    CLEAR = "clear"  # delete the author's other messages, back to the action's `until`
    HOLD = "hold"  # an automatic timeout, until a moderator has looked or a removal's turn comes
    RELEASE = "release"
    RELEASE_ON_RETURN = "release_on_return"  # Discord lifts no timeout while its member is away
    LIFT_TIMEOUT = "lift_timeout"
    UNBAN = "unban"
    # These change only the record, once the steps before them have worked.
    KEEP = "keep"
    REOPEN = "reopen"
    PARDON = "pardon"
    # Private messages to the author.
    TELL_SANCTION = "tell_sanction"
    TELL_WITHDRAWN = "tell_withdrawn"
    TELL_DENIED = "tell_denied"
    TELL_AUTOMATIC = "tell_automatic"  # of an automatic deletion or a hold
    TELL_CLEARED = "tell_cleared"


SANCTIONS = (ActionKind.WARN, ActionKind.TIMEOUT, ActionKind.KICK, ActionKind.BAN)
REMOVALS = (ActionKind.KICK, ActionKind.BAN)  # after these, the member cannot be reached
NOTICES = (
    ActionKind.TELL_SANCTION,
    ActionKind.TELL_WITHDRAWN,
    ActionKind.TELL_DENIED,
    ActionKind.TELL_AUTOMATIC,
    ActionKind.TELL_CLEARED,
)
# Discord stops a bot that opens many private chats in a short time.
MOST_NOTICES = 10
NOTICE_ROUND = timedelta(seconds=30)  # the time until as many more are sent


class ActionState(StrEnum):
    PENDING = "pending"
    DONE = "done"
    FAILED = "failed"
    SKIPPED = "skipped"


@dataclass(frozen=True, slots=True)
class Action:
    id: int
    kind: ActionKind
    state: ActionState
    moderator_id: int | None  # None: automatic
    requested_at: datetime
    until: datetime | None = None
    note: str | None = None  # why it failed or was skipped, or what an undo left standing
    reason: str = ""  # the moderator's own words
    replaced_until: datetime | None = None  # the end of the timeout that this one found
    was_attempted: bool = False
    is_undone: bool = False

    @property
    def can_wait(self) -> bool:
        """A notice that holds up neither the verdict nor its undoing."""
        return self.kind in NOTICES and self.moderator_id is None

    @property
    def is_live(self) -> bool:
        """It is in force, or about to be."""
        return self.state in (ActionState.PENDING, ActionState.DONE) and not self.is_undone

    @property
    def stands(self) -> bool:
        """It was carried out, or had nothing to do, and has not been undone."""
        return self.state in (ActionState.DONE, ActionState.SKIPPED) and not self.is_undone
