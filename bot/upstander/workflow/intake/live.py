"""Screen messages and titles as they arrive, or defer those that cannot be screened now."""

import asyncio
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace

from upstander.rules.posts import Part, Post
from upstander.workflow.faults import TEMPORARY_FAULTS
from upstander.workflow.intake.admission import Admission
from upstander.workflow.intake.coverage import Coverage
from upstander.workflow.intake.extraction import Extraction
from upstander.workflow.intake.files import FileScreening
from upstander.workflow.intake.proxies import Proxies
from upstander.workflow.intake.screening import Screening
from upstander.workflow.intake.turns import is_costly

_MOST_MISSED_TEXTS = 1000


@dataclass
class LiveIntake:
    _admission: Admission
    _coverage: Coverage
    _extraction: Extraction
    _screening: Screening
    _files: FileScreening
    _proxies: Proxies

    def __post_init__(self) -> None:
        self._missed: deque[tuple[Post, Part, int]] = deque(maxlen=_MOST_MISSED_TEXTS)
        self.screened = 0

    async def receive(self, post: Post, is_new: bool) -> None:
        if is_new:  # also an exempt member's, whose copy is exempt too
            self._proxies.remember(post)
        if self._screening.watches(post) and not (
            is_new and post.is_webhook and self._proxies.holds_back(post)
        ):
            await self._screen(post, is_new)

    async def note_deleted(self, channel_id: int, message_ids: Iterable[int]) -> None:
        copies = [copy for at in message_ids for copy in self._proxies.note_deleted(channel_id, at)]
        for copy in copies:
            await self._screen(copy, is_new=True)

    async def _screen(self, post: Post, is_new: bool) -> None:
        has_files = self._files.has_work(post)
        may_take_long = has_files or any(map(is_costly, post.parts))
        if not self._admission.admit(post, may_take_long):
            is_uncounted = is_new and not has_files
            self._coverage.defer(post.guild_id, post.channel_id, post.message_id, is_uncounted)
            if has_files:  # a pile of files is no reason to hold back words
                await self._screen(replace(post, files=()), is_new)
            return
        try:
            whole = await self._extraction.locate(post) if post.has_unknown_parent else post
            if post.is_webhook:
                tied = await self._proxies.tie(whole) if is_new else self._proxies.as_tied(whole)
                if tied:  # its original has been counted
                    whole, is_new = tied, False
            await self._screening.screen(whole, is_new)
            is_new = False  # it has been counted, whatever becomes of its files
            if has_files:
                await self._files.screen(whole, is_last_try=False)
            self.screened += 1
        except BaseException as error:  # also a shutdown
            self._coverage.defer(post.guild_id, post.channel_id, post.message_id, is_new)
            if not isinstance(error, TEMPORARY_FAULTS):
                raise
        finally:
            self._admission.release(post, may_take_long)

    async def receive_unposted(self, post: Post, part: Part, owner_id: int) -> None:
        """A title, or what AutoMod blocked. History lacks them, so they wait in memory."""
        if not self._screening.watches(post):
            return
        try:
            await self._screening.screen_name(await self._extraction.locate(post), part, owner_id)
        except TEMPORARY_FAULTS:
            self._missed.append((post, part, owner_id))

    async def screen_what_waits(self) -> None:
        self._proxies.forget_old()
        await asyncio.gather(*(self._screen(post, True) for post in self._proxies.take_overdue()))
        for _ in range(len(self._missed)):
            if self._missed:  # another upkeep may be emptying it too
                await self.receive_unposted(*self._missed.popleft())
