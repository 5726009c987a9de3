"""The things that moderators talk about."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum


class Source(StrEnum):
    """Where a text was."""

    CONTENT = "content"
    EMBED = "embed"
    POLL = "poll"
    COMPONENT = "component"
    ATTACHMENT = "attachment"
    FILE = "file"
    STICKER = "sticker"
    FORWARD = "forward"
    PREVIEW = "preview"
    SPREAD = "spread"
    TITLE = "title"
    NAME = "name"


# Someone else's words, which a member may be passing on in order to report them.
SECOND_HAND = (Source.FORWARD, Source.PREVIEW)
# Deleting a message would not remove these.
NOT_IN_A_MESSAGE = (Source.TITLE, Source.NAME)


class Concern(StrEnum):
    HATE = "hate"
    OFFENSIVE = "offensive"
    TERM = "term"


class Origin(StrEnum):
    FLAG = "flag"
    REPORT = "report"
    SPOT_CHECK = "spot_check"


class Status(StrEnum):
    OPEN = "open"
    CONFIRMED = "confirmed"
    DISMISSED = "dismissed"
    PARDONED = "pardoned"  # confirmed, and then an appeal was granted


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


class AppealState(StrEnum):
    OPEN = "open"
    GRANTED = "granted"
    DENIED = "denied"


@dataclass(frozen=True, slots=True)
class Place:
    """What decides who can read a message. Saved, because an archived thread leaves the cache."""

    channel_id: int  # a thread's parent
    in_private_thread: bool = False


@dataclass(frozen=True, slots=True)
class Part:
    source: Source
    text: str


@dataclass(frozen=True, slots=True)
class Post:
    """A message or a thread's title: who wrote it, and where."""

    guild_id: int
    channel_id: int
    place: Place
    message_id: int
    author_id: int
    author_name: str
    is_webhook: bool = False
    is_edit: bool = False
    reply_to_id: int | None = None
    reply_author_id: int | None = None
    invoker_id: int | None = None  # the member whose command made an app post this
    earlier_ids: tuple[int, ...] = ()  # the other messages that the text was spread over
    # The rest is not saved.
    parts: tuple[Part, ...] = ()
    display_name: str = ""
    category_id: int | None = None
    role_ids: frozenset[int] | None = None  # None: Discord did not say, as in channel history

    @property
    def link(self) -> str:
        return message_link(self.guild_id, self.channel_id, self.message_id)


@dataclass(frozen=True, slots=True)
class Finding:
    """A scored text, and why it deserves a look."""

    source: Source
    text: str
    passage: str  # the part that matters most, as the model read it
    hate: float
    offensive: float | None
    threshold: float
    model_id: str
    concern: Concern = Concern.HATE
    origin: Origin = Origin.FLAG
    words: tuple[str, ...] | None = None  # the deciding words; None until they are worked out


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


@dataclass(frozen=True, slots=True)
class Case:
    id: int
    number: int  # counted for each server
    card_id: int
    post: Post
    finding: Finding
    created_at: datetime
    status: Status = Status.OPEN
    verdict: Verdict | None = None
    actions: tuple[Action, ...] = ()
    reporter_ids: tuple[int, ...] = ()
    has_text: bool = True  # False once it has expired or been erased

    @property
    def pending(self) -> tuple[Action, ...]:
        return tuple(action for action in self.actions if action.state is ActionState.PENDING)

    @property
    def answering_id(self) -> int | None:
        """The moderator whose answer is being carried out."""
        return next((action.moderator_id for action in self.pending if action.moderator_id), None)

    def in_force(self, *kinds: ActionKind) -> list[Action]:
        """The actions of these kinds that took effect, and have not been undone."""
        return [
            action
            for action in self.actions
            if action.kind in kinds and action.state is ActionState.DONE and not action.is_undone
        ]


@dataclass(frozen=True, slots=True)
class Appeal:
    id: int
    text: str | None  # None once it has expired or been erased
    created_at: datetime
    state: AppealState
    moderator_id: int | None


@dataclass(frozen=True, slots=True)
class Card:
    """One case, the cases of an incident, or an appeal against one case."""

    id: int
    token: str  # names the card in its buttons and its nonce
    guild_id: int
    channel_id: int | None
    message_id: int | None
    attempted_at: datetime | None
    revision: int
    is_open: bool
    cases: tuple[Case, ...]
    appeal: Appeal | None = None

    @property
    def lead(self) -> Case:
        """The case whose text stands for the card: one that still needs a verdict, if any does."""
        return min(self.cases, key=lambda case: (not case.has_text, case.status is not Status.OPEN))


@dataclass(frozen=True, slots=True)
class Record:
    """A member's confirmed cases in a server. An incident counts once."""

    confirmed: int = 0
    latest_numbers: tuple[int, ...] = ()
    strikes: int = 0


def message_link(guild_id: int, channel_id: int, message_id: int) -> str:
    return f"https://discord.com/channels/{guild_id}/{channel_id}/{message_id}"
