"""What the workflow needs from Discord. The Discord layer implements `Platform`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol

from upstander.rules.access import ChannelAccess, ServerRoles
from upstander.rules.actions import Action
from upstander.rules.authorization import MemberPermissions
from upstander.rules.automod import KeywordRule
from upstander.rules.cases import Card, Case, MemberHistory
from upstander.rules.policy import Policy
from upstander.rules.posts import File, Post, VisibilityScope
from upstander_classifier import Language


class Refused(Exception):
    """Discord said no, and asking again will not help. The message is for moderators."""


class Gone(Refused):
    """The message or channel no longer exists."""


class TooLarge(Refused):
    """A download was given up at the limit of bytes."""


class Unavailable(Exception):
    """Discord did not answer. The request may or may not have taken effect."""


@dataclass(frozen=True, slots=True)
class CardView:
    """Everything that a card shows to one set of readers."""

    card: Card
    readable: frozenset[VisibilityScope]
    policy: Policy
    history: MemberHistory  # of the lead case's author, apart from this card
    language: Language | None = None  # of a reported text, whose low score may mislead

    @property
    def lead(self) -> Case:
        """The card's lead case, or one of its incident that these readers may see."""
        lead, cases = self.card.lead, self.card.cases
        shown = (c for c in (lead, *cases) if c.has_text and c.post.visibility in self.readable)
        return next(shown, lead)


@dataclass(frozen=True, slots=True)
class HistoryPage:
    """Some of a channel's history."""

    posts: list[Post]  # oldest first
    more_before_id: int | None  # None: that was all


@dataclass(frozen=True, slots=True)
class PostedCard:
    """A card as it is in the review channel."""

    message_id: int
    token: str
    last_number: int
    changed_at: datetime
    heading: str


class AutoModRules(Protocol):
    def check_permission(self, guild_id: int) -> None:
        """Raise Refused if the bot may not manage rules."""

    def has_role(self, guild_id: int, role_id: int) -> bool: ...

    def channels_in(self, guild_id: int, channel_id: int) -> set[int]:
        """The channel, or a category and its channels. Empty if it is gone."""

    async def set_rule(self, guild_id: int, rule: KeywordRule | None) -> None:
        """Make or edit the bot's own rule. None removes it."""


class Platform(Protocol):
    @property
    def automod(self) -> AutoModRules: ...

    def now(self) -> datetime: ...

    def why_cannot_post(self, guild_id: int, channel_id: int) -> str | None: ...

    def why_cannot_edit(self, guild_id: int, channel_id: int) -> str | None: ...

    def roles(self, guild_id: int) -> ServerRoles: ...

    def access(self, guild_id: int, channel_id: int) -> ChannelAccess | None:
        """None if there is no such channel."""

    def category_of(self, guild_id: int, channel_id: int) -> int | None: ...

    def channels_in(self, guild_id: int, category_id: int) -> list[int]: ...

    async def remove_card(self, channel_id: int, message_id: int) -> None: ...

    async def post_card(self, view: CardView, channel_id: int) -> int: ...

    async def find_card(self, card: Card, channel_id: int, since: datetime) -> int | None: ...

    async def cards_since(
        self, guild_id: int, channel_id: int, since: datetime
    ) -> list[PostedCard]: ...

    async def retire_card(self, channel_id: int, card: PostedCard) -> None:
        """Take the text and the buttons off a card that the database does not know."""

    async def edit_card(self, view: CardView, channel_id: int, message_id: int) -> None: ...

    async def announce(self, channel_id: int, text: str) -> None: ...

    async def announce_reopening(self, view: CardView, channel_id: int) -> None:
        """Point the moderators to a card that was closed, since an edit of it calls nobody."""

    async def with_member(self, post: Post) -> Post:
        """Fill in the author's roles and join date, and their name if it is missing."""

    async def with_parent(self, post: Post) -> Post:
        """Fill in the parent channel and the category of a post's thread."""

    async def download(self, file: File) -> bytes:
        """Raise Refused for an address that is not on Discord's own media hosts."""

    async def history(
        self, guild_id: int, channel_id: int, after_id: int, before_id: int
    ) -> HistoryPage:
        """The newest messages strictly between two ids."""

    async def delete(self, channel_id: int, message_id: int) -> bool:
        """Return False for a kind of message that nobody can delete. One that is gone is done."""

    async def delete_many(self, channel_id: int, message_ids: Sequence[int]) -> bool:
        """Delete 2 to 100 messages of the last 14 days. False: try them one at a time."""

    async def messages_by(
        self, guild_id: int, spans: Mapping[int, tuple[datetime, datetime]], moderator_id: int
    ) -> dict[int, set[int]]:
        """By channel, what each author posted in their span, where the moderator may delete."""

    def own_permissions(self, guild_id: int) -> MemberPermissions: ...

    async def member(self, guild_id: int, member_id: int) -> MemberPermissions | None: ...

    async def kick(self, post: Post, reason: str) -> None: ...

    async def set_timeout(self, post: Post, until: datetime | None, reason: str) -> None: ...

    async def ban_reason(self, post: Post) -> str | None:
        """None if the author is not banned."""

    async def set_ban(self, post: Post, is_banned: bool, reason: str) -> None: ...

    async def tell_author(self, case: Case, action: Action) -> None:
        """Send a private notice, unless an earlier attempt got through."""
