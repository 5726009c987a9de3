"""Carry out saved steps. Each looks before it acts, so a repeat after a crash does no harm."""

import asyncio
import logging
from collections import deque
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple
from weakref import WeakValueDictionary

from upstander.rules.actions import SANCTIONS, Action, ActionKind, ActionState
from upstander.rules.cases import Case
from upstander.rules.plans import (
    audit_reason,
    banning_action_id,
    is_same_time,
    refuse_unban,
    reversible,
    timeout_after_undo,
    timeout_is_needed,
)
from upstander.store import Store
from upstander.workflow.delivery.outbox import Outbox
from upstander.workflow.platform import Gone, Platform, Refused, Unavailable
from upstander.workflow.workers import Workers

log = logging.getLogger(__name__)


# Discord stops a bot that opens many private chats in a short time.
MOST_NOTICES = 10
_NOTICE_PAUSE = timedelta(seconds=25)  # a little under the upkeep's interval

_FAILURES_A_ROUND = 5
_WAITING = "Discord is not answering. Your answer is saved, and I will keep trying."


class ActionResult(NamedTuple):
    problem: str | None = None  # what the moderator must be told
    is_waiting: bool = False  # Discord is not answering, and the upkeep will try again


class Skipped(Exception):
    """A step has nothing to do. The message says why, for the card."""


@dataclass
class Actions:
    _store: Store
    _platform: Platform
    _outbox: Outbox

    def __post_init__(self) -> None:
        self._locks: WeakValueDictionary[tuple[int, int], asyncio.Lock] = WeakValueDictionary()
        self._notices_at: deque[datetime] = deque(maxlen=MOST_NOTICES)
        self.workers = Workers("Actions", self._drain)

    async def carry_out(self, case: Case) -> ActionResult:
        post = case.post
        # Two cases of one member must not both read a timeout and then overwrite it.
        lock = self._locks.setdefault((post.guild_id, post.author_id), asyncio.Lock())
        async with lock:
            result = await self._take_steps(await self._store.cases.get(case.id))
        self._outbox.wake(post.guild_id)
        return result

    async def _drain(self, guild_id: int) -> None:
        failures = 0
        for case_id in await self._store.answers.pending(guild_id):
            failures += (await self.carry_out(await self._store.cases.get(case_id))).is_waiting
            if failures >= _FAILURES_A_ROUND:
                return

    async def _take_steps(self, case: Case) -> ActionResult:
        problem, finish = None, self._store.answers.finish
        while action := self._next_step(case):
            try:
                await self._take(case, action)
            except Skipped as why:
                case = await finish(case, action, ActionState.SKIPPED, str(why))
            except Refused as refusal:
                case = await finish(case, action, ActionState.FAILED, str(refusal))
                if action.moderator_id:
                    problem = _describe_failure(case, action, refusal)
            except Unavailable as error:
                log.warning("A %s is saved and waiting. %s", action.kind, error)
                return ActionResult(problem or _WAITING, is_waiting=True)
            else:
                case = await finish(case, action, ActionState.DONE)
        return ActionResult(problem)

    def _next_step(self, case: Case) -> Action | None:
        """A notice that can wait goes last, and only while few have been sent of late."""
        action = min(case.pending, key=lambda each: each.can_wait, default=None)
        if action and action.can_wait and _sanction_stands(case, action):
            now, sent = self._platform.now(), self._notices_at
            if len(sent) == MOST_NOTICES and now - sent[0] < _NOTICE_PAUSE:
                return None
            sent.append(now)
        return action

    async def _take(self, case: Case, action: Action) -> None:
        match action.kind:
            case ActionKind.DELETE:
                await self._delete(case)
            case ActionKind.TIMEOUT:
                await self._time_out(case, action)
            case ActionKind.LIFT_TIMEOUT:
                await self._lift_timeout(case, action)
            case ActionKind.BAN:
                await self._ban(case, action)
            case ActionKind.UNBAN:
                await self._unban(case, action)
            case ActionKind.TELL_SANCTION | ActionKind.TELL_WITHDRAWN | ActionKind.TELL_DENIED:
                await self._tell(case, action)

    async def _delete(self, case: Case) -> None:
        post = case.post
        for message_id in (*post.earlier_ids, post.message_id):
            if not await self._platform.delete(post.channel_id, message_id):
                raise Skipped("Discord does not let anyone delete this kind of message.")

    async def _time_out(self, case: Case, action: Action) -> None:
        assert action.until is not None
        current = await self._platform.timeout_end(case.post)
        if action.was_attempted and is_same_time(current, action.until):
            return  # applied just before a crash
        await self._store.answers.mark_attempt(action, replaced_until=current)
        if not timeout_is_needed(action.until, current, self._platform.now()):
            raise Skipped("Timeout not applied: a longer one stands, or its time had passed.")
        await self._platform.set_timeout(case.post, action.until, audit_reason(case, action))

    async def _lift_timeout(self, case: Case, action: Action) -> None:
        ours = reversible(case)[0]
        now = self._platform.now()
        try:
            current = await self._platform.timeout_end(case.post)
        except Gone as error:
            raise Skipped("The author has left, so their timeout cannot be lifted.") from error
        if current is None or current <= now:
            return
        if not is_same_time(current, ours.until):
            raise Skipped("Another timeout stands.")
        timeouts = await self._store.cases.sanctions_of(case, ActionKind.TIMEOUT)
        end = timeout_after_undo(ours, timeouts, now)
        await self._platform.set_timeout(case.post, end, audit_reason(case, action))

    async def _ban(self, case: Case, action: Action) -> None:
        reason = await self._platform.ban_reason(case.post)
        if reason is None:
            await self._platform.set_ban(case.post, True, audit_reason(case, action))
        elif banning_action_id(reason, case) is None:
            raise Skipped("Someone else had already banned the author.")

    async def _unban(self, case: Case, action: Action) -> None:
        [ours] = case.in_force(ActionKind.BAN)
        reason = await self._platform.ban_reason(case.post)
        if reason is None:
            return
        bans = await self._store.cases.sanctions_of(case, ActionKind.BAN)
        if refusal := refuse_unban(ours, banning_action_id(reason, case), bans):
            raise Skipped(refusal)
        await self._platform.set_ban(case.post, False, audit_reason(case, action))

    async def _tell(self, case: Case, action: Action) -> None:
        if action.kind is ActionKind.TELL_SANCTION and not _sanction_stands(case, action):
            raise Skipped("")
        await self._store.answers.mark_attempt(action)
        try:
            await self._platform.tell_author(case, action)
        except Refused as refusal:  # a closed inbox must not stop a sanction
            raise Skipped("The author could not be reached in private.") from refusal


def _sanction_stands(case: Case, notice: Action) -> bool:
    """Whether the sanction that a notice was saved with is in force, or about to be."""
    sanction = [each for each in case.actions if each.kind in SANCTIONS][-1]
    is_live = sanction.state in (ActionState.PENDING, ActionState.DONE) and not sanction.is_undone
    return is_live and sanction.requested_at == notice.requested_at and not notice.is_undone


def _describe_failure(case: Case, action: Action, refusal: Refused) -> str:
    if action.kind in (ActionKind.LIFT_TIMEOUT, ActionKind.UNBAN):
        return f"I could not lift the sanction, so the verdict stands. {refusal}"
    outcome = "but the rest is done" if case.verdict else "so the case stays open"
    return f"The {action.kind} failed, {outcome}. {refusal}"
