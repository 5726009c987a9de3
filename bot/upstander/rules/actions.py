"""What the bot does about a case: a delete, a sanction, its reversal or a notice."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum


class ActionKind(StrEnum):
    DELETE = "delete"
    WARN = "warn"
    TIMEOUT = "timeout"
    BAN = "ban"
    LIFT_TIMEOUT = "lift_timeout"
    UNBAN = "unban"
    # These two change only the record, once the steps before them have worked.
    REOPEN = "reopen"
    PARDON = "pardon"
    # Private messages to the author.
    TELL_SANCTION = "tell_sanction"
    TELL_WITHDRAWN = "tell_withdrawn"
    TELL_DENIED = "tell_denied"


SANCTIONS = (ActionKind.WARN, ActionKind.TIMEOUT, ActionKind.BAN)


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
    note: str | None = None  # why it failed or was skipped
    reason: str = ""  # the moderator's own words
    replaced_until: datetime | None = None  # the end of the timeout that this one found
    was_attempted: bool = False
    is_undone: bool = False

    @property
    def can_wait(self) -> bool:
        """A notice that holds up neither the verdict nor its undoing."""
        return self.kind is ActionKind.TELL_SANCTION and self.moderator_id is None

    @property
    def stands(self) -> bool:
        """It was carried out, or had nothing to do, and has not been undone."""
        return self.state in (ActionState.DONE, ActionState.SKIPPED) and not self.is_undone
