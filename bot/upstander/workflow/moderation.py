"""Save first, then announce or act. Whatever is saved but not done is tried again."""

import logging
from collections.abc import Collection
from datetime import timedelta

from upstander.rules.decisions import ACTIONS_OF
from upstander.rules.records import ActionState, Case, Choice, Post, Threshold, Verdict
from upstander.store import Store
from upstander.workflow.outbox import Outbox
from upstander.workflow.platform import Platform, Refused, Unavailable
from upstander_classifier.batcher import Batcher

log = logging.getLogger(__name__)


class Moderation:
    def __init__(
        self, store: Store, scorer: Batcher, platform: Platform, timeout: timedelta
    ) -> None:
        self.store = store
        self.outbox = Outbox(store, platform)
        self.default_threshold = Threshold(scorer.manifest.thresholds.hate, scorer.manifest.id)
        self._scorer = scorer
        self._platform = platform
        self._timeout = timeout
        self._under_way: set[int] = set()

    def threshold(self, guild_id: int) -> Threshold:
        saved = self.store.guilds.last_threshold(guild_id)
        return saved if saved and not self.stale_threshold(guild_id) else self.default_threshold

    def stale_threshold(self, guild_id: int) -> Threshold | None:
        """The server's saved threshold, if it was chosen for another model's scores."""
        saved = self.store.guilds.last_threshold(guild_id)
        return saved if saved and saved.model_id != self.default_threshold.model_id else None

    async def set_threshold(self, guild_id: int, value: float, set_by: int | None) -> None:
        await self.store.guilds.set_threshold(
            guild_id, value, self.default_threshold.model_id, set_by, self._platform.now()
        )

    async def screen(self, post: Post) -> None:
        """Score a post, and open a case if it reaches its server's threshold."""
        if not post.text or self.store.guilds.review_channel(post.guild_id) is None:
            return
        score = await self._scorer.score(post.text)
        threshold = self.threshold(post.guild_id)
        if score.hate < threshold.value:
            return
        if await self.store.cases.add(post, score, threshold, self._platform.now()):
            self.outbox.wake(post.guild_id)

    async def answer(self, case: Case, choice: Choice, moderator_id: int) -> str | None:
        """Take an authorised moderator's answer. Return what they must be told, if anything."""
        now = self._platform.now()
        verdict = Verdict(choice is not Choice.NOT_HATE, moderator_id, now)
        refusal = await self.store.cases.claim(
            case.id, verdict, ACTIONS_OF[choice], now + self._timeout
        )
        return refusal or await self._carry_out(case.id)

    async def replace_cards(self, guild_id: int, channel_id: int, deleted: Collection[int]) -> None:
        """Deleting a card must not bury its case."""
        if channel_id == self.store.guilds.review_channel(guild_id):
            await self.store.cards.post_again(guild_id, deleted)
            self.outbox.wake(guild_id)

    def why_no_cards(self, guild_id: int) -> str | None:
        channel_id = self.store.guilds.review_channel(guild_id)
        if channel_id is None:
            return "I am not reading messages yet: run `/setup` first."
        return self._platform.why_cannot_post(guild_id, channel_id)

    async def resume(self) -> None:
        """Pick up the cards and actions that a crash or an outage left undone."""
        for guild_id in await self.store.cards.guilds_with_pending():
            self.outbox.wake(guild_id)
        for case_id in await self.store.cases.with_pending_actions():
            await self._carry_out(case_id)

    async def _carry_out(self, case_id: int) -> str | None:
        if case_id in self._under_way:
            return None
        self._under_way.add(case_id)
        try:
            case = await self.store.cases.get(case_id)
            problem = await self._take_pending_actions(case)
        finally:
            self._under_way.remove(case_id)
        self.outbox.wake(case.post.guild_id)
        return problem

    async def _take_pending_actions(self, case: Case) -> str | None:
        for action in case.pending:
            try:
                state = await self._platform.carry_out(case, action)
            except Refused as refusal:
                failed = ActionState.FAILED
                case = await self.store.cases.finish(case.id, action, failed, str(refusal))
                outcome = "but the rest is done" if case.verdict else "so the case stays open"
                return f"The {action.kind} failed, {outcome}. {refusal}"
            except Unavailable as error:
                log.warning("A %s is saved and waiting. %s", action.kind, error)
                return "Discord is not answering. Your answer is saved, and I will keep trying."
            await self.store.cases.finish(case.id, action, state)
        return None
