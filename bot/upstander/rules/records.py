"""The things that moderators talk about."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum


class ActionKind(StrEnum):
    DELETE = "delete"
    TIMEOUT = "timeout"
    BAN = "ban"


class ActionState(StrEnum):
    PENDING = "pending"
    DONE = "done"
    FAILED = "failed"
    SKIPPED = "skipped"


class Choice(StrEnum):
    """What a moderator can answer on a card."""

    CONFIRM = "confirm"
    NOT_HATE = "not_hate"
    TIMEOUT = "timeout"
    BAN = "ban"


@dataclass(frozen=True, slots=True)
class Place:
    """What decides who can read a message. Saved, because an archived thread leaves the cache."""

    channel_id: int  # a thread's parent
    in_private_thread: bool = False


@dataclass(frozen=True, slots=True)
class Post:
    """A member's text, and where it was."""

    guild_id: int
    channel_id: int
    place: Place
    message_id: int
    author_id: int
    author_name: str
    text: str
    is_webhook: bool = False
    is_edit: bool = False


@dataclass(frozen=True, slots=True)
class Threshold:
    value: float
    model_id: str
    set_by: int | None = None  # None: the model's default
    set_at: datetime | None = None


@dataclass(frozen=True, slots=True)
class Verdict:
    is_hate: bool
    moderator_id: int
    decided_at: datetime


@dataclass(frozen=True, slots=True)
class Action:
    id: int
    kind: ActionKind
    state: ActionState
    moderator_id: int
    requested_at: datetime
    until: datetime | None
    failure: str | None


@dataclass(frozen=True, slots=True)
class Case:
    id: int
    number: int  # counted for each server
    post: Post
    passage: str
    hate: float
    threshold: float
    created_at: datetime
    verdict: Verdict | None
    actions: tuple[Action, ...]

    @property
    def pending(self) -> tuple[Action, ...]:
        return tuple(action for action in self.actions if action.state is ActionState.PENDING)


@dataclass(frozen=True, slots=True)
class Card:
    id: int
    token: str  # names the card in its buttons and its nonce
    guild_id: int
    channel_id: int | None
    message_id: int | None
    attempted_at: datetime | None
    revision: int
    case: Case
