"""A member's report is a case whatever its score, and even in an exempt channel."""

from dataclasses import dataclass, replace

from upstander.rules.assessment import is_flagged
from upstander.rules.findings import Origin, ScoredText
from upstander.rules.posts import Part, Post
from upstander.rules.sources import Source
from upstander.store import Store
from upstander.store.intake import REPORTS_AN_HOUR, Outcome
from upstander.workflow.delivery.outbox import Outbox
from upstander.workflow.intake.extraction import Extraction
from upstander.workflow.intake.scoring import Scoring
from upstander.workflow.platform import Platform
from upstander_classifier.errors import UpstanderError
from upstander_classifier.scoring.scorer import ScorerUnavailable


@dataclass
class Reports:
    _store: Store
    _scoring: Scoring
    _platform: Platform
    _extraction: Extraction
    _outbox: Outbox

    async def add(self, post: Post, reporter_id: int, is_moderator: bool = False) -> None:
        post = await self._extraction.extract(post)
        post = replace(post, parts=post.parts or (Part(Source.CONTENT, ""),))
        finding = (await self._score(post)).as_finding(Origin.REPORT)
        outcome = await self._store.intake.report(
            post, finding, reporter_id, self._platform.now(), is_moderator
        )
        self._outbox.wake(post.guild_id)
        if outcome is Outcome.OVER_LIMIT:
            raise UpstanderError(
                f"You can report {REPORTS_AN_HOUR} messages an hour. Try again later."
            )

    async def _score(self, post: Post) -> ScoredText:
        """The worst part if that is flagged, or else the message's own words."""
        guild_id, channel_id, first = post.guild_id, post.visibility.channel_id, post.parts[0]
        try:
            [worst, *_] = await self._scoring.ranked(post)
            if is_flagged(worst):
                return worst
            return await self._scoring.assess(guild_id, channel_id, first)
        except ScorerUnavailable:
            flag = self._scoring.thresholds(guild_id, channel_id).flag
            return ScoredText(first.source, first.text, first.text, 0, None, flag, model_id="")
