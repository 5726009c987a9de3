"""A member's report is a case whatever its score, and even in an exempt channel."""

from dataclasses import dataclass, replace

from upstander.rules.assessment import is_flagged
from upstander.rules.budget import Budget
from upstander.rules.findings import Origin, ScoredText
from upstander.rules.pictures import reported_parts
from upstander.rules.posts import Part, Post
from upstander.rules.snowflakes import first_id_at
from upstander.rules.sources import Source
from upstander.store import Store
from upstander.store.intake import REPORTS_AN_HOUR, Outcome
from upstander.workflow.delivery.outbox import Outbox
from upstander.workflow.intake.extraction import Extraction
from upstander.workflow.intake.file_reading import FileReading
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
    _reading: FileReading
    _outbox: Outbox

    def __post_init__(self) -> None:
        self._budget = Budget()  # apart from the authors', which may be used up

    async def add(self, post: Post, reporter_id: int, is_moderator: bool = False) -> None:
        post = await self._extraction.locate(post)
        budget = Budget() if is_moderator else self._budget
        now_id = first_id_at(self._platform.now())
        post, _ = await self._reading.with_files(post, budget, reporter_id, now_id)
        post = replace(post, parts=post.parts or (Part(Source.CONTENT, ""),))
        finding, *others = (each.as_finding(Origin.REPORT) for each in await self._score(post))
        outcome = await self._store.intake.report(
            post, finding, reporter_id, self._platform.now(), is_moderator, others
        )
        self._outbox.wake(post.guild_id)
        if outcome is Outcome.OVER_LIMIT:
            raise UpstanderError(
                f"You can report {REPORTS_AN_HOUR} messages an hour. Try again later."
            )

    async def _score(self, post: Post) -> list[ScoredText]:
        """The worst part if that is flagged, or else those that the reporter may mean."""
        try:
            ranked = await self._scoring.ranked(post)
        except ScorerUnavailable:
            ranked = [self._unscored(post, part) for part in post.parts]
        return [ranked[0]] if is_flagged(ranked[0]) else reported_parts(post, ranked)

    def _unscored(self, post: Post, part: Part) -> ScoredText:
        flag = self._scoring.thresholds(post.guild_id, post.visibility.channel_id).flag
        unscored = ScoredText(part.source, part.text, part.text, 0, None, flag, model_id="")
        return replace(unscored, picture=part.picture, caption=part.caption)
