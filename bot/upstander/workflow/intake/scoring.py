"""Score a post's texts under its server's thresholds and terms. Nothing is saved here."""

import asyncio
import logging
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import NamedTuple

from upstander.rules.assessment import assess, is_flagged, severity
from upstander.rules.findings import Concern, Finding, ScoredText
from upstander.rules.posts import Part, Post
from upstander.rules.thresholds import ChosenThresholds, EffectiveThresholds, effective_thresholds
from upstander.store import Store
from upstander.workflow.intake.turns import Turns, is_costly
from upstander_classifier import Language, Score
from upstander_classifier.manifest import Manifest, Output
from upstander_classifier.scoring.fair_queue import QueueFull
from upstander_classifier.scoring.scorer import Scorer, ScorerUnavailable
from upstander_classifier.text.language import languages_of

log = logging.getLogger(__name__)

_LONGEST_MESSAGE = 4096
_LONG_MESSAGES_AT_ONCE = 4
_FILES_AT_ONCE = 2
_PICTURE_TEXTS_AT_ONCE = 2


class _WorkedOut(NamedTuple):
    chosen: ChosenThresholds
    manifest: Manifest
    thresholds: EffectiveThresholds


@dataclass
class Scoring:
    _store: Store
    _scorer: Scorer
    _category_of: Callable[[int, int], int | None]  # from a server and a channel

    def __post_init__(self) -> None:
        self._long_messages = Turns(_LONG_MESSAGES_AT_ONCE)
        self._files = Turns(_FILES_AT_ONCE)
        self._pictures = Turns(_PICTURE_TEXTS_AT_ONCE)
        self._worked_out: dict[Hashable, _WorkedOut] = {}  # since each message asks twice or more
        self.fault: str | None = None

    @property
    def manifest(self) -> Manifest:
        return self._scorer.manifest

    def thresholds(self, guild_id: int, channel_id: int | None) -> EffectiveThresholds:
        chosen = self._store.thresholds.chosen(guild_id)
        category_id = self._category_of(guild_id, channel_id) if chosen and channel_id else None
        manifest, place = self.manifest, (guild_id, channel_id, category_id) if chosen else None
        known = self._worked_out.get(place)
        # The store replaces a server's settings whole, and the scorer its manifest.
        if not known or known.manifest is not manifest or (chosen and known.chosen is not chosen):
            found = effective_thresholds(chosen, channel_id, manifest, category_id)
            known = self._worked_out[place] = _WorkedOut(chosen, manifest, found)
        return known.thresholds

    async def ranked(self, post: Post) -> list[ScoredText]:
        """Score each part of a post, worst first. One that fails hides no other's hate."""
        if len(post.parts) == 1:  # nearly always, and it needs no task
            return [await self._assess_in_turn(post, post.parts[0])]
        assessments = (self._assess_in_turn(post, part) for part in post.parts)
        results = await asyncio.gather(*assessments, return_exceptions=True)
        scored = [each for each in results if isinstance(each, ScoredText)]
        for result in results:
            if isinstance(result, BaseException) and not any(map(is_flagged, scored)):
                raise result
        return sorted(scored, key=severity, reverse=True)

    async def _assess_in_turn(self, post: Post, part: Part) -> ScoredText:
        """Short messages wait for nothing. Long ones, files and pictures each have a line."""
        guild_id, channel_id = post.guild_id, post.visibility.channel_id
        if part.picture:  # it may hold hundreds of short texts, which chat must not queue behind
            turns = self._pictures
        elif is_costly(part):
            turns = self._files if len(part.text) > _LONGEST_MESSAGE else self._long_messages
        else:
            return await self.assess(guild_id, channel_id, part)
        async with turns.take(guild_id, post.author_id):
            return await self.assess(guild_id, channel_id, part)

    async def assess(self, guild_id: int, channel_id: int, part: Part) -> ScoredText:
        terms = self._store.guilds.policy(guild_id).terms
        category_id = self._category_of(guild_id, channel_id) if terms.depends_on_place else None
        places = (channel_id, category_id)
        if len(part.text) > _LONGEST_MESSAGE:
            text, blocked = await asyncio.to_thread(terms.apply, part.text, places)
        else:
            text, blocked = terms.apply(part.text, places)
        score = await self._score(text, part.context if self.manifest.reads_context else None)
        # The thresholds are read after the score, which may have come from a new model.
        scored = assess(part, score, self.thresholds(guild_id, channel_id), blocked)
        if is_flagged(scored) and scored.is_hateful_only_as_reply:
            return await self.explain(guild_id, scored)  # now, since the context is not saved
        return scored

    async def language_of(self, text: str) -> Language:
        return (await languages_of([text], self.manifest.languages))[0]

    async def understands(self, post: Post) -> bool:
        languages = await languages_of([part.text for part in post.parts], self.manifest.languages)
        return all(language.is_understood for language in languages)

    async def probe(self) -> None:
        """Raise ScorerUnavailable if the scorer is still down."""
        await self._score("hello")

    async def _score(self, text: str, context: str | None = None) -> Score:
        try:
            score = await self._scorer.score(text, context)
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
        """Add the deciding words. With some models this costs a score for each word."""
        if finding.words is not None or not finding.passage:
            return finding
        is_offensive = finding.concern is Concern.OFFENSIVE
        text = finding.passage  # the worst for hate, which may not be the most offensive
        if is_offensive or len(finding.text) <= _LONGEST_MESSAGE:
            text = self._store.guilds.policy(guild_id).terms.without_allowed(finding.text)
        output: Output = "offensive" if is_offensive else "hate"
        found = await self._scorer.explain(text, output, finding.context)
        passage = found.text if is_offensive else finding.passage
        return replace(finding, words=tuple(found.words), passage=passage)
