"""Carry out saved steps: all deletions first, then each case's other steps in their order."""

import asyncio
import logging
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from weakref import WeakValueDictionary

from upstander.bounded_dict import BoundedDict
from upstander.rules.actions import (
    MOST_NOTICES,
    NOTICE_ROUND,
    NOTICES,
    Action,
    ActionKind,
    ActionState,
)
from upstander.rules.cases import Case
from upstander.rules.plans import HOLD_BEFORE_REMOVAL, is_notice_due, lapsed_hold
from upstander.store import Store
from upstander.workflow.delivery.deletions import Deletions
from upstander.workflow.delivery.outbox import Outbox
from upstander.workflow.delivery.sanctions import Sanctions, Skipped, StillAway
from upstander.workflow.platform import Platform, Refused, Unavailable
from upstander.workflow.workers import Workers

log = logging.getLogger(__name__)

_NOTICE_PAUSE = NOTICE_ROUND - timedelta(seconds=5)  # so that each upkeep finds a round due
_FAILURES_A_ROUND = 5
_RETURN_PAUSE = timedelta(minutes=5)  # between looks for a held member who has left
_ABSENT_REMEMBERED = 20_000
_IN_BULK = (ActionKind.DELETE, ActionKind.CLEAR)


@dataclass
class Actions:
    _store: Store
    _platform: Platform
    _outbox: Outbox

    def __post_init__(self) -> None:
        self._locks: WeakValueDictionary[tuple[int, int], asyncio.Lock] = WeakValueDictionary()
        self._notices_at: deque[datetime] = deque(maxlen=MOST_NOTICES)
        self._looked_at = BoundedDict[int, datetime](_ABSENT_REMEMBERED)  # by step
        self._deletions = Deletions(self._store, self._platform, self._outbox)
        # Apart, so that a deletion never waits for a raid's sanctions.
        self._delete_workers = Workers("Deletions", self._deletions.delete_pending)
        self._workers = Workers("Actions", self._drain)

    def wake(self, guild_id: int) -> None:
        self._delete_workers.wake(guild_id)
        self._workers.wake(guild_id)

    async def stop(self) -> None:
        await self._workers.stop()
        await self._delete_workers.stop()

    async def carry_out(self, guild_id: int, case_ids: Sequence[int]) -> None:
        """Stop at the first step that Discord does not answer. The upkeep takes up the rest."""
        await self._run(guild_id, case_ids, most_failures=1)

    async def _drain(self, guild_id: int) -> None:
        await self._run(guild_id, await self._store.answers.pending(guild_id), _FAILURES_A_ROUND)

    async def _run(self, guild_id: int, case_ids: Sequence[int], most_failures: int) -> None:
        await self._deletions.delete_pending(guild_id)
        sanctions, failures = Sanctions(self._store, self._platform), 0
        cases = await self._store.cases.get_many(case_ids)
        now = self._platform.now()
        if lapsed := [hold for case in cases if (hold := lapsed_hold(case, now))]:
            await self._store.answers.renew(lapsed, now + HOLD_BEFORE_REMOVAL)
            cases = await self._store.cases.get_many(case_ids)
        for case in _in_working_order(cases):
            if failures < most_failures and self._next_step(case):
                failures += not await self._take_steps(case, sanctions)
        if any(step.kind is ActionKind.CLEAR for case in cases for step in case.pending):
            await self._deletions.clear_pending(guild_id)

    async def _take_steps(self, case: Case, sanctions: Sanctions) -> bool:
        """Return whether Discord answered."""
        post, finish = case.post, self._store.answers.finish
        # Two cases of one member must not both read a timeout and then overwrite it.
        lock = self._locks.setdefault((post.guild_id, post.author_id), asyncio.Lock())
        async with lock:
            case, is_answered = await self._store.cases.get(case.id), True
            while is_answered and (action := self._next_step(case)):
                try:
                    note = await self._take(case, action, sanctions)
                except Skipped as why:
                    case = await finish(case, action, ActionState.SKIPPED, str(why))
                except StillAway:
                    self._looked_at[action.id] = self._platform.now()
                except Refused as refusal:
                    case = await finish(case, action, ActionState.FAILED, str(refusal))
                except Unavailable as error:
                    log.warning("A %s is saved and waiting. %s", action.kind, error)
                    is_answered = False
                else:
                    case = await finish(case, action, ActionState.DONE, note)
        self._outbox.wake(post.guild_id)
        return is_answered

    def _next_step(self, case: Case) -> Action | None:
        """A notice that can wait goes last, and only while few have been sent of late."""
        steps = [each for each in case.pending if each.kind not in _IN_BULK]
        queued = case.queued_notice  # it keeps its place, since it could not follow the removal
        action = min(steps, key=lambda each: each.can_wait and each is not queued, default=None)
        if action is None:
            return next(filter(self._is_time_to_look, case.awaited_releases), None)
        if not action.can_wait:
            return action
        if queued and not case.removal_waits:  # one who cannot be held must not stay
            return action
        if len(steps) < len(case.pending):  # it may be about the delete
            return None
        is_due = is_notice_due(case, action, self._platform.now())
        return None if is_due and self._is_too_soon() else action

    def _is_time_to_look(self, release: Action) -> bool:
        looked_at = self._looked_at.get(release.id, release.requested_at)
        return self._platform.now() - looked_at >= _RETURN_PAUSE

    def _is_too_soon(self) -> bool:
        sent = self._notices_at
        return len(sent) == MOST_NOTICES and self._platform.now() - sent[0] < _NOTICE_PAUSE

    async def _take(self, case: Case, action: Action, sanctions: Sanctions) -> str | None:
        """Return what the card should add."""
        match action.kind:
            case ActionKind.WARN:
                await sanctions.check(case, action)
            case ActionKind.HOLD:
                await sanctions.hold(case, action)
            case ActionKind.RELEASE:
                await sanctions.lift(case, action, ActionKind.HOLD)
            case ActionKind.RELEASE_ON_RETURN:
                await sanctions.release_on_return(case, action)
            case ActionKind.TIMEOUT:
                await sanctions.time_out(case, action)
            case ActionKind.LIFT_TIMEOUT:
                await sanctions.lift(case, action, ActionKind.TIMEOUT)
            case ActionKind.KICK:
                await sanctions.kick(case, action)
            case ActionKind.BAN:
                await sanctions.ban(case, action)
            case ActionKind.UNBAN:
                await sanctions.unban(case, action)
            case ActionKind.REOPEN | ActionKind.PARDON:
                return await sanctions.what_stands(case)
            case kind if kind in NOTICES:
                await self._tell(case, action, sanctions)
        return None

    async def _tell(self, case: Case, action: Action, sanctions: Sanctions) -> None:
        if not is_notice_due(case, action, self._platform.now()):
            raise Skipped("")
        if removal := case.pending_removal:
            try:
                await sanctions.check(case, removal)
            except Refused as refusal:  # the removal comes next, and fails with this reason
                raise Skipped("") from refusal
            if action.can_wait and not case.removal_waits and self._is_too_soon():
                raise Skipped("Author not told, since I could not hold them until their turn.")
        if action.can_wait or removal:
            self._notices_at.append(self._platform.now())
        if not await self._store.answers.mark_attempt(action):
            raise Skipped("")
        try:
            await self._platform.tell_author(case, action)
        except Refused as refusal:  # a closed inbox must not stop a sanction
            raise Skipped("The author could not be reached in private.") from refusal


def _in_working_order(cases: Sequence[Case]) -> list[Case]:
    """Author by author. A hold is lifted first, or it would pass for a longer timeout."""
    places = {case.post.author_id: case.id for case in reversed(cases)}
    # Those whose removal waits for its notice go last, and so count the notices of the others.
    waiting = {case.post.author_id for case in cases if case.queued_notice}
    return sorted(
        cases,
        key=lambda case: (
            case.post.author_id in waiting,
            places[case.post.author_id],
            all(step.kind is not ActionKind.RELEASE for step in case.pending),
        ),
    )
