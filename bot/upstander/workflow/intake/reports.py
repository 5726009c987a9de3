"""A member's report is a case whatever its score, and even in an exempt channel."""

from dataclasses import dataclass, replace

from upstander.rules.assessment import is_flagged
from upstander.rules.budget import Budget
from upstander.rules.findings import Origin, ScoredText
from upstander.rules.pictures import reported_part, with_all_text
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
        """The worst part if that is flagged, or else the one that the reporter likely means."""
        guild_id, channel_id = post.guild_id, post.visibility.channel_id
        try:
            ranked = await self._scoring.ranked(post)
            if is_flagged(ranked[0]):
                return ranked[0]
            part = reported_part(
                post, next((each.picture for each in ranked if each.picture), None)
            )
            return with_all_text(await self._scoring.assess(guild_id, channel_id, part))
        except ScorerUnavailable:
            part = reported_part(
                post, next((each.picture for each in post.parts if each.picture), None)
            )
            flag = self._scoring.thresholds(guild_id, channel_id).flag
            unscored = ScoredText(part.source, part.text, part.text, 0, None, flag, model_id="")
            return with_all_text(replace(unscored, picture=part.picture, caption=part.caption))
