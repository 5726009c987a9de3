"""Score a channel's latest messages, to forecast its cards. Nothing is saved."""

import asyncio
from dataclasses import dataclass
from datetime import timedelta

from upstander.rules.assessment import is_flagged
from upstander.rules.budget import Budget
from upstander.rules.findings import Finding
from upstander.rules.incidents import CARDS_COMPARED, QUIET_TIME
from upstander.rules.posts import Post
from upstander.rules.similarity import are_alike
from upstander.rules.snowflakes import time_of
from upstander.store import Store
from upstander.workflow.intake.file_reading import FileReading
from upstander.workflow.intake.scoring import Scoring
from upstander.workflow.intake.screening import Screening
from upstander.workflow.platform import Platform


@dataclass(frozen=True, slots=True)
class ScanResult:
    messages: int
    span: timedelta  # from the oldest message read until now
    flagged: int
    dismissed: int  # not among the flagged, since moderators have found their text harmless
    cards: list[tuple[Post, Finding]]  # a spree or a flood counts once
    unread_files: int
    not_understood: int  # messages with a part in a language that the model lacks


@dataclass
class Scanner:
    _store: Store
    _scoring: Scoring
    _screening: Screening
    _platform: Platform
    _reading: FileReading

    async def scan(self, guild_id: int, channel_id: int, before_id: int, limit: int) -> ScanResult:
        policy, now = self._store.guilds.policy(guild_id), self._platform.now()
        read, oldest, flagged, dismissed, unread_files, foreign = 0, now, 0, 0, 0, 0
        budget = Budget()  # a whole scan has that of one period
        cards: list[tuple[Post, Finding]] = []
        more_before_id: int | None = before_id
        while more_before_id and read < limit:
            page = await self._platform.history(guild_id, channel_id, 0, more_before_id)
            more_before_id, posts = page.more_before_id, page.posts[::-1][: limit - read]
            read += len(posts)
            oldest = time_of(posts[-1].message_id) if posts else oldest
            for at, post in enumerate(posts):
                posts[at], unread = await self._reading.with_files(
                    post, budget, post.author_id, before_id
                )
                unread_files += unread
            posts = [post for post in posts if post.parts]
            foreign += sum([not await self._scoring.understands(post) for post in posts])
            predictions = await asyncio.gather(*map(self._screening.predict_if_watched, posts))
            for post, prediction in zip(posts, predictions, strict=True):
                if not is_flagged(worst := prediction.scored):
                    continue
                if not prediction.gets_card:
                    dismissed += 1
                    continue
                if policy.exempt_roles:
                    roles = (await self._platform.with_member(post)).role_ids
                    if not policy.exempt_roles.isdisjoint(roles or ()):
                        continue
                flagged += 1
                if not _joins_flood(post, worst, cards):
                    cards.append((post, worst))
        return ScanResult(read, now - oldest, flagged, dismissed, cards, unread_files, foreign)


def _joins_flood(post: Post, finding: Finding, later: list[tuple[Post, Finding]]) -> bool:
    return any(
        time_of(other.message_id) - time_of(post.message_id) < QUIET_TIME
        and (other.author_id == post.author_id or are_alike(finding, theirs))
        for other, theirs in later[-CARDS_COMPARED:]
    )
