"""Cases, their verdicts and appeals, and the cards that show them."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from upstander.rules.actions import REMOVALS, Action, ActionKind, ActionState
from upstander.rules.findings import Finding
from upstander.rules.posts import Post
from upstander.rules.sources import Source


class Status(StrEnum):
    OPEN = "open"
    CONFIRMED = "confirmed"
    DISMISSED = "dismissed"
    PARDONED = "pardoned"  # confirmed, and then an appeal was granted


class AppealState(StrEnum):
    OPEN = "open"
    GRANTED = "granted"
    DENIED = "denied"


class LaterChange(StrEnum):
    """What happened to a message after its case was opened."""

    EDITED = "edited"
    DELETED = "deleted"


class CardKind(StrEnum):
    """Whose cases may join a card."""

    MEMBER = "member"
    NEWCOMER = "newcomer"
    RAID = "raid"  # the cards of several newcomers, gathered
    OBJECTOR = "objector"  # a newcomer who may be objecting to hate
    OBJECTIONS = "objections"  # the cards of several such newcomers, gathered


@dataclass(frozen=True, slots=True)
class Verdict:
    is_hate: bool
    moderator_id: int
    decided_at: datetime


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
    answer_id: int | None = None  # shared by the cases of a card that one click judged
    moved_at_number: int = 0  # the case whose arrival moved this one to its card
    later_change: LaterChange | None = None
    copies_removed_until: datetime | None = None
    earns_strike: bool = True  # once it is confirmed

    @property
    def pending(self) -> tuple[Action, ...]:
        """The steps left, apart from one that waits for the author to come back."""
        left = (action for action in self.actions if action.state is ActionState.PENDING)
        return tuple(action for action in left if action.kind is not ActionKind.RELEASE_ON_RETURN)

    @property
    def awaited_releases(self) -> list[Action]:
        releases = self.actions_of(ActionKind.RELEASE_ON_RETURN)
        return [action for action in releases if action.state is ActionState.PENDING]

    @property
    def has_picture(self) -> bool:
        """Its copy goes when its text does."""
        return self.has_text and self.finding.source is Source.PICTURE

    @property
    def answering_id(self) -> int | None:
        """The moderator whose answer is being carried out."""
        return next((action.moderator_id for action in self.pending if action.moderator_id), None)

    @property
    def pending_removal(self) -> Action | None:
        return next((action for action in self.pending if action.kind in REMOVALS), None)

    @property
    def queued_notice(self) -> Action | None:
        """The notice that a kick or ban of one of a crowd is still to follow."""
        waiting = (each for each in self.pending if each.can_wait and not each.is_undone)
        notice = next((each for each in waiting if each.kind is ActionKind.TELL_SANCTION), None)
        return notice if self.pending_removal else None

    @property
    def removal_waits(self) -> bool:
        """Its author is to be kicked or banned, and is held until their notice can be sent."""
        holds = self.actions_of(ActionKind.HOLD)
        return bool(self.queued_notice and holds and holds[-1].stands)

    @property
    def may_be_called_off(self) -> bool:
        """Its author has not yet heard of their kick or ban, so Undo can still stop it."""
        notice = self.queued_notice
        return notice is not None and not notice.was_attempted

    def actions_of(self, *kinds: ActionKind) -> list[Action]:
        return [action for action in self.actions if action.kind in kinds]

    def in_force(self, *kinds: ActionKind) -> list[Action]:
        """The actions of these kinds that took effect, and have not been undone."""
        done = (action for action in self.actions_of(*kinds) if action.state is ActionState.DONE)
        return [action for action in done if not action.is_undone]


@dataclass(frozen=True, slots=True)
class Appeal:
    id: int
    text: str | None  # None once it has expired or been erased
    created_at: datetime
    state: AppealState
    moderator_id: int | None


@dataclass(frozen=True, slots=True)
class Card:
    """One case, the cases of an incident, or an appeal against one case.

    A card whose cases have all moved to a raid's has none, and is about to be removed.
    """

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
    kind: CardKind = CardKind.MEMBER
    is_quiet: bool = False  # another card has already called the moderators
    is_reopened: bool = False  # a case has joined it since it closed, and nobody is told yet

    @property
    def author_ids(self) -> list[int]:
        return list(dict.fromkeys(case.post.author_id for case in self.cases))

    @property
    def lead(self) -> Case:
        """The case whose text stands for the card: one that still needs a verdict, if any does."""
        return min(self.cases, key=lambda case: (not case.has_text, case.status is not Status.OPEN))


@dataclass(frozen=True, slots=True)
class MemberHistory:
    """A member's confirmed cases in a server. An incident counts once."""

    confirmed: int = 0
    latest_numbers: tuple[int, ...] = ()
    strikes: int = 0
    has_strike_here: bool = False  # for the card that was left out of the counts
