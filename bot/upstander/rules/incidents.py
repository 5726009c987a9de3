"""Which card a new case joins: its author's spree, a flood of like text, or a raid."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from upstander.rules.cases import CardKind
from upstander.rules.findings import Finding
from upstander.rules.posts import Post
from upstander.rules.similarity import are_alike, may_be_objecting, sounds_like_objection
from upstander.rules.sources import Source

QUIET_TIME = timedelta(minutes=10)  # a card that has not grown for this long takes no more
NEWCOMER_FOR = timedelta(days=7)
RAID_ACCOUNTS = 5
LARGEST_INCIDENT = 2000
CARDS_COMPARED = 20

GATHERED = {CardKind.NEWCOMER: CardKind.RAID, CardKind.OBJECTOR: CardKind.OBJECTIONS}


class GrowingCard(NamedTuple):
    """An open card that has grown of late, with its worst open case."""

    id: int
    kind: CardKind
    author_id: int
    author_name: str
    finding: Finding


@dataclass(frozen=True, slots=True)
class Neighbours:
    """What else is going on in a server."""

    own: tuple[int, CardKind] | None  # the card of the author's latest open case, if it is recent
    growing: Sequence[GrowingCard]
    others_of_kind: int  # other authors on growing cards of the new case's kind


@dataclass(frozen=True, slots=True)
class Placement:
    card_id: int | None  # None: a new card
    kind: CardKind
    gathers: tuple[int, ...] = ()  # cards whose open cases move to this one
    leaves: int | None = None  # a card from which just this author's open cases move
    is_quiet: bool = False
    may_reopen: bool = False  # if the card is closed, the moderators are called back to it


def is_newcomer(post: Post, now: datetime) -> bool:
    """An author with no join date has left, and so is no member of long standing."""
    return not post.is_webhook and (not post.joined_at or now - post.joined_at <= NEWCOMER_FOR)


def when_written(post: Post, now: datetime) -> datetime:
    """A thread's renaming has no time, but is only ever seen as it happens."""
    return now if post.is_edit and not post.edited_at else post.written_at


def seems_to_object(post: Post, finding: Finding) -> bool:
    """A meme counts like typed words. A chat's screenshot or a forward may be the evidence."""
    if finding.picture is None:
        return may_be_objecting(finding)
    is_passed_on = finding.picture.is_chat or any(f.source is Source.FORWARD for f in post.files)
    return is_passed_on or any(map(sounds_like_objection, (finding.text, finding.caption)))


def kind_of(post: Post, is_objecting: bool, now: datetime) -> CardKind:
    if not is_newcomer(post, now):
        return CardKind.MEMBER
    return CardKind.OBJECTOR if is_objecting else CardKind.NEWCOMER


def place(post: Post, finding: Finding, kind: CardKind, around: Neighbours) -> Placement:
    own_id, own_kind = around.own or (None, None)
    raid = _first(around.growing, CardKind.RAID)
    # Whoever seemed to object and then joins in belongs with the raid.
    if raid and kind is CardKind.NEWCOMER and own_kind in (CardKind.OBJECTOR, CardKind.OBJECTIONS):
        return Placement(raid.id, CardKind.RAID, leaves=own_id)
    if own_kind:
        return Placement(own_id, own_kind)
    peers = [card for card in around.growing if card.kind is kind]
    if gathered := GATHERED.get(kind):
        host = _first(around.growing, gathered)
        if host or around.others_of_kind + 1 >= RAID_ACCOUNTS or (raid and peers):
            host = host or _first(peers, kind)
            others = tuple(card.id for card in peers if card is not host)
            return Placement(host.id if host else None, gathered, gathers=others)
    for card in peers:
        # Many people share a webhook, so only its name tells whose spree it is.
        is_same_name = (card.author_id, card.author_name) == (post.author_id, post.author_name)
        if (post.is_webhook and is_same_name) or are_alike(card.finding, finding):
            return Placement(card.id, kind)
    # What may be the start of a raid calls the moderators once.
    was_called = any(card.kind is not CardKind.MEMBER for card in around.growing)
    return Placement(None, kind, is_quiet=was_called and kind is not CardKind.MEMBER)


def _first(cards: Sequence[GrowingCard], kind: CardKind) -> GrowingCard | None:
    return min((card for card in cards if card.kind is kind), key=lambda c: c.id, default=None)
