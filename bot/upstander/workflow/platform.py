"""What the workflow needs from Discord."""

from datetime import datetime
from typing import Protocol

from upstander.rules.records import Action, ActionState, Card, Case


class Refused(Exception):
    """Discord said no, and asking again will not help. The message is for moderators."""


class Gone(Refused):
    """The message or channel no longer exists."""


class Unavailable(Exception):
    """Discord did not answer. The request may or may not have taken effect."""


class Platform(Protocol):
    def now(self) -> datetime: ...

    def why_cannot_post(self, guild_id: int, channel_id: int) -> str | None: ...

    async def post_card(self, card: Card, channel_id: int) -> int: ...

    async def find_card(self, card: Card, channel_id: int, since: datetime) -> int | None: ...

    async def edit_card(self, card: Card, channel_id: int, message_id: int) -> None: ...

    async def carry_out(self, case: Case, action: Action) -> ActionState:
        """Do it, unless it is already done. Safe to repeat."""
