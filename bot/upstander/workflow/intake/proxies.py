"""Tie a proxy bot's copy to the member who wrote the original. When unsure, name nobody."""

import asyncio
import weakref
from collections import defaultdict, deque
from dataclasses import dataclass, replace
from datetime import timedelta

from upstander.bounded_dict import BoundedDict
from upstander.rules.posts import Post
from upstander.rules.proxies import LONGEST_DELAY, as_members_post, content_of, could_be_copy
from upstander.rules.snowflakes import first_id_at
from upstander.store import Store
from upstander.workflow.delivery.actions import Actions
from upstander.workflow.delivery.outbox import Outbox
from upstander.workflow.platform import Platform

_DELETION_TAKES = timedelta(seconds=5)
_RECENT_IN_A_CHANNEL = 50
_RECENT_WITHOUT_WEBHOOKS = 3000  # in all such servers together
_TIES_KEPT = 20_000


@dataclass(slots=True)
class _Recent:
    post: Post
    screening: weakref.ref[asyncio.Task[object]]  # a finished task is as large as the post
    is_deleted: bool = False
    copied_texts: tuple[str, ...] = ()


@dataclass
class Proxies:
    _store: Store
    _platform: Platform
    _outbox: Outbox
    _actions: Actions

    def __post_init__(self) -> None:
        self._recent: defaultdict[int, deque[_Recent]] = defaultdict(
            lambda: deque(maxlen=_RECENT_IN_A_CHANNEL)
        )
        self._waiting: defaultdict[int, list[Post]] = defaultdict(list)  # by the original's id
        self._originals = BoundedDict[int, Post](_TIES_KEPT)  # by the copy's id
        self._servers_with_webhooks: set[int] = set()
        self._first_to_forget: deque[tuple[int, int]] = deque()  # channel and message ids

    def remember(self, post: Post) -> None:
        """Call this in the task that screens a new message."""
        if post.is_webhook:
            self._servers_with_webhooks.add(post.guild_id)
            return
        task = asyncio.current_task()
        assert task
        self._recent[post.channel_id].append(_Recent(post, weakref.ref(task)))
        # Where no webhook has posted, a copy is unlikely, so heavy traffic need not be kept whole.
        if post.guild_id not in self._servers_with_webhooks:
            self._first_to_forget.append((post.channel_id, post.message_id))
            if len(self._first_to_forget) > _RECENT_WITHOUT_WEBHOOKS:
                self._forget(*self._first_to_forget.popleft())

    def _forget(self, channel_id: int, message_id: int) -> None:
        recent = self._recent.get(channel_id)
        if not recent or recent[0].post.guild_id in self._servers_with_webhooks:
            return
        if recent[0].post.message_id == message_id:
            recent.popleft()

    def forget_old(self) -> None:
        oldest_id = first_id_at(self._platform.now() - 4 * LONGEST_DELAY)
        for channel_id, recent in list(self._recent.items()):
            if not recent or recent[-1].post.message_id < oldest_id:
                del self._recent[channel_id]

    def note_deleted(self, channel_id: int, message_id: int) -> list[Post]:
        """Return the copies that waited for this."""
        for each in self._recent.get(channel_id, ()):
            if each.post.message_id == message_id:
                each.is_deleted = True
        return self._waiting.pop(message_id, [])

    def take_overdue(self) -> list[Post]:
        """The posts that were no copies after all, since the like message is still there."""
        due_id = first_id_at(self._platform.now() - _DELETION_TAKES)
        due = [at for at, copies in self._waiting.items() if copies[0].message_id < due_id]
        return [copy for at in due for copy in self._waiting.pop(at)]

    def holds_back(self, post: Post) -> bool:
        """Whether a webhook's new message must wait for its likely original to be deleted."""
        original = self._original_of(post)
        if original is None or original.is_deleted:
            return False
        self._waiting[original.post.message_id].append(post)
        return True

    def as_tied(self, post: Post) -> Post:
        """For a copy that comes again: edited, reported or read from history."""
        original = self._originals.get(post.message_id) if post.is_webhook else None
        return as_members_post(post, original) if original else post

    async def tie(self, copy: Post) -> Post | None:
        """Return what is left to screen of a webhook's new message, or None if it is no copy."""
        if copy.message_id in self._originals:  # Discord has sent it twice
            return self.as_tied(copy)
        original = self._original_of(copy)
        if original is None or not original.is_deleted:
            return None
        original.copied_texts += (content_of(copy),)
        self._originals[copy.message_id] = original.post
        if (screening := original.screening()) and screening is not asyncio.current_task():
            await asyncio.wait([screening])
        post = as_members_post(copy, original.post)
        if not await self._move_cases(original.post, copy):
            return post
        return replace(post, parts=(), files=())  # only the name is new

    def _original_of(self, copy: Post) -> _Recent | None:
        found = [
            each
            for each in self._recent.get(copy.channel_id, ())
            if content_of(copy) not in each.copied_texts and could_be_copy(copy, each.post)
        ]
        if len({each.post.author_id for each in found}) != 1:
            return None
        return next((each for each in found if each.is_deleted), found[0])

    async def _move_cases(self, original: Post, copy: Post) -> bool:
        def copy_of(message_id: int) -> int:
            ties = reversed(self._originals.items())
            return next((at for at, post in ties if post.message_id == message_id), message_id)

        now = self._platform.now()
        if moved := await self._store.copies.move_cases(original.message_id, copy_of, now):
            self._outbox.wake(copy.guild_id)
            self._actions.wake(copy.guild_id)
        return moved
