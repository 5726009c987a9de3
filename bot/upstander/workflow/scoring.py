"""Score a post's texts under its server's thresholds and terms. Nothing is saved here."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from upstander.rules.assessment import assess, worst_first
from upstander.rules.findings import Concern, Finding
from upstander.rules.posts import Part
from upstander.rules.terms import find_blocked, without_allowed
from upstander.rules.thresholds import EffectiveThresholds, effective_thresholds
from upstander.store import Store
from upstander_classifier import Score
from upstander_classifier.manifest import Manifest
from upstander_classifier.scoring.fair_queue import QueueFull
from upstander_classifier.scoring.scorer import Scorer, ScorerUnavailable

log = logging.getLogger(__name__)

_LONGEST_EXPLAINED = 4000
_LONG_TEXT = 1000
_LONG_TEXTS_AT_ONCE = 2


class Scoring:
    def __init__(self, store: Store, scorer: Scorer) -> None:
        self._store = store
        self._scorer = scorer
        self._long_turns: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._long_places = asyncio.Semaphore(_LONG_TEXTS_AT_ONCE)
        self.fault: str | None = None

    @property
    def manifest(self) -> Manifest:
        return self._scorer.manifest

    def limits(self, guild_id: int, channel_id: int | None) -> EffectiveThresholds:
        return effective_thresholds(
            self._store.thresholds.chosen(guild_id), channel_id, self.manifest
        )

    async def worst_of(self, guild_id: int, channel_id: int, parts: Sequence[Part]) -> Finding:
        return (await self.ranked(guild_id, channel_id, parts))[0]

    async def ranked(self, guild_id: int, channel_id: int, parts: Sequence[Part]) -> list[Finding]:
        if len(parts) == 1:  # nearly always, and it needs no task
            return [await self.assess(guild_id, channel_id, parts[0])]
        assessments = (self.assess(guild_id, channel_id, part) for part in parts)
        return worst_first(await asyncio.gather(*assessments))

    async def assess(self, guild_id: int, channel_id: int, part: Part) -> Finding:
        policy = self._store.guilds.policy(guild_id)
        text = without_allowed(part.text, policy.allowed_terms)
        if len(text) < _LONG_TEXT:
            score = await self._score(text)
        else:  # a flood of files must neither fill the scorer's queue nor delay another server
            async with self._long_turns[guild_id], self._long_places:
                score = await self._score(text)
        # The limits are read after the score, which may have come from a new model.
        limits = self.limits(guild_id, channel_id)
        return assess(part, score, limits, find_blocked(text, policy.blocked_terms))

    async def try_the_scorer(self) -> None:
        await self._score("hello")

    async def _score(self, text: str) -> Score:
        try:
            score = await self._scorer.score(text)
        except ScorerUnavailable as error:
            if not self.fault and not isinstance(error, QueueFull):
                self.fault = str(error)
                log.warning("Messages cannot be checked now, and will be caught up on. %s", error)
            raise
        if self.fault:
            self.fault = None
            log.warning("The classifier works again")
        return score

    async def explain(self, guild_id: int, finding: Finding) -> Finding:
        """Add the deciding words. This costs a score for each word."""
        if finding.words is not None or not finding.passage:
            return finding
        is_offensive = finding.concern is Concern.OFFENSIVE
        text = finding.passage  # which is the worst for hate, and not always for offence
        if is_offensive or len(finding.text) <= _LONGEST_EXPLAINED:
            text = without_allowed(finding.text, self._store.guilds.policy(guild_id).allowed_terms)
        found = await self._scorer.explain(text, "offensive" if is_offensive else "hate")
        passage = found.text if is_offensive else finding.passage
        return replace(finding, words=tuple(found.words), passage=passage)
