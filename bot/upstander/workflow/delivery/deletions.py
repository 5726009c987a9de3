"""Delete the messages that are saved for deletion, many at a time and ahead of any sanction."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from upstander.rules.actions import Action, ActionKind, ActionState
from upstander.rules.cases import Case
from upstander.rules.plans import span_to_clear
from upstander.rules.snowflakes import first_id_at
from upstander.store import Store
from upstander.store.answers import StepResult
from upstander.workflow.delivery.outbox import Outbox
from upstander.workflow.platform import Platform, Refused, Unavailable

log = logging.getLogger(__name__)

_BULK_SIZE = 100
_BULK_REACH = timedelta(days=13)  # of Discord's 14
_SAVED_AT_ONCE = 100

_Result = tuple[ActionState, str | None]
_DONE: _Result = (ActionState.DONE, None)
_UNDELETABLE = "Discord does not let anyone delete this kind of message."


@dataclass
class Deletions:
    _store: Store
    _platform: Platform
    _outbox: Outbox

    def __post_init__(self) -> None:
        self._locks: defaultdict[tuple[int, ActionKind], asyncio.Lock] = defaultdict(asyncio.Lock)

    async def delete_pending(self, guild_id: int) -> None:
        """What Discord does not answer stays pending."""
        async with self._locks[guild_id, ActionKind.DELETE]:
            steps = await self._pending(guild_id, ActionKind.DELETE)
            by_channel: dict[int, set[int]] = defaultdict(set)
            for case, _ in steps:
                by_channel[case.post.channel_id].update(case.post.message_ids)
            results = await self._delete(by_channel)
            await self._save(
                [
                    StepResult(case, action, *result)
                    for case, action in steps
                    if (result := _worst([results.get(each) for each in case.post.message_ids]))
                ]
            )

    async def clear_pending(self, guild_id: int) -> None:
        """Clear sanctioned members' other messages. One click reads each channel once."""
        async with self._locks[guild_id, ActionKind.CLEAR]:
            clicks = defaultdict(list)
            for case, action in await self._pending(guild_id, ActionKind.CLEAR):
                clicks[action.moderator_id, action.requested_at].append((case, action))
            for (moderator_id, _), steps in clicks.items():
                spans = {case.post.author_id: span_to_clear(case, action) for case, action in steps}
                try:
                    found = await self._platform.messages_by(guild_id, spans, moderator_id or 0)
                except Refused as refusal:
                    result: _Result | None = (ActionState.FAILED, str(refusal))
                except Unavailable:
                    return
                else:
                    results = await self._delete(found)
                    result = _worst([results.get(each) for ids in found.values() for each in ids])
                if result:
                    await self._save([StepResult(case, action, *result) for case, action in steps])

    async def _pending(self, guild_id: int, kind: ActionKind) -> list[tuple[Case, Action]]:
        ids = await self._store.answers.pending(guild_id, kind)
        cases = await self._store.cases.get_many(ids) if ids else []
        return [(case, action) for case in cases for action in case.pending if action.kind is kind]

    async def _delete(self, by_channel: dict[int, set[int]]) -> dict[int, _Result]:
        """Discord limits each channel apart, so they go side by side."""
        results: dict[int, _Result] = {}
        await asyncio.gather(
            *(self._delete_in(channel, sorted(ids), results) for channel, ids in by_channel.items())
        )
        return results

    async def _delete_in(
        self, channel_id: int, ids: list[int], results: dict[int, _Result]
    ) -> None:
        oldest = first_id_at(self._platform.now() - _BULK_REACH)
        recent = [each for each in ids if each > oldest]
        try:
            for start in range(0, len(recent) - 1, _BULK_SIZE):
                batch = recent[start : start + _BULK_SIZE]
                if await self._platform.delete_many(channel_id, batch):
                    results.update(dict.fromkeys(batch, _DONE))
            for message_id in ids:
                if message_id not in results:
                    results[message_id] = await self._delete_one(channel_id, message_id)
        except Unavailable as error:
            log.warning("A delete is saved and waiting. %s", error)

    async def _delete_one(self, channel_id: int, message_id: int) -> _Result:
        try:
            is_gone = await self._platform.delete(channel_id, message_id)
        except Refused as refusal:
            return ActionState.FAILED, str(refusal)
        return _DONE if is_gone else (ActionState.SKIPPED, _UNDELETABLE)

    async def _save(self, results: Sequence[StepResult]) -> None:
        for start in range(0, len(results), _SAVED_AT_ONCE):
            await self._store.answers.finish_many(results[start : start + _SAVED_AT_ONCE])
            self._outbox.wake(results[0].case.post.guild_id)


def _worst(results: Sequence[_Result | None]) -> _Result | None:
    """The result of a step that covers several messages. None while any is unknown."""
    known = [each for each in results if each]
    if len(known) < len(results):
        return None
    order = (ActionState.DONE, ActionState.SKIPPED, ActionState.FAILED)
    return max(known, key=lambda result: order.index(result[0]), default=_DONE)
