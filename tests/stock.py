"""A short way to fill a store."""

from datetime import UTC, datetime

from upstander.rules.actions import ActionKind
from upstander.rules.findings import Finding
from upstander.rules.incidents import QUIET_TIME
from upstander.rules.posts import Post, VisibilityScope
from upstander.rules.sources import Source


class Stock:
    """A store with one server, and a short way to add cases. Its ids need all 64 bits."""

    guild_id, channel_id, review_id, author_id, moderator_id = range(2**62, 2**62 + 5)
    now = datetime(2026, 1, 1, tzinfo=UTC)

    def __init__(self, store):
        self.store = store
        self._message_id = 2**62

    def sighting(self, text, author_id=None, source=Source.CONTENT, **details):
        self._message_id += 1
        post = Post(
            self.guild_id,
            self.channel_id,
            VisibilityScope(self.channel_id),
            self._message_id,
            author_id or self.author_id,
            "name",
            **details,
        )
        return post, Finding(source, text, text, 0.9, None, 0.5, "model")

    async def add(self, text, delete=False, **details):
        post, finding = self.sighting(text, **details)
        steps = [ActionKind.DELETE] if delete else []
        return await self.store.intake.add(post, finding, self.now, lambda _: steps)

    async def case(self, text, **details):
        await self.add(text, **details)
        return await anext(self.store.cases.latest_first(self.guild_id))

    async def later_case(self, text):
        """On a card of its own, since the author's spree is over."""
        self.now += QUIET_TIME
        return await self.case(text)
