"""Screen messages and titles as they arrive, or defer those that cannot be screened now."""

import asyncio
from collections import defaultdict, deque
from dataclasses import dataclass

from upstander.rules.posts import Part, Post
from upstander.workflow.faults import TEMPORARY_FAULTS
from upstander.workflow.intake.admission import Admission
from upstander.workflow.intake.coverage import Coverage
from upstander.workflow.intake.extraction import Extraction
from upstander.workflow.intake.screening import Screening

_MOST_MISSED_TITLES = 1000
_DOWNLOADS_IN_A_SERVER = 8


@dataclass
class LiveIntake:
    _admission: Admission
    _coverage: Coverage
    _extraction: Extraction
    _screening: Screening

    def __post_init__(self) -> None:
        self._downloads: defaultdict[int, asyncio.Semaphore] = defaultdict(
            lambda: asyncio.Semaphore(_DOWNLOADS_IN_A_SERVER)
        )
        self._missed_titles: deque[tuple[Post, Part]] = deque(maxlen=_MOST_MISSED_TITLES)
        self.screened = 0

    async def receive(self, post: Post, is_new: bool) -> None:
        if not self._screening.watches(post):
            return
        if not self._admission.admit(post):
            self._coverage.defer(post.guild_id, post.channel_id, post.message_id, is_new)
            return
        try:
            if self._extraction.needs_fetching(post):
                async with self._downloads[post.guild_id]:  # so that few files are in memory
                    await self._screening.screen(await self._extraction.extract(post), is_new)
            else:
                await self._screening.screen(post, is_new)
            self.screened += 1
        except BaseException as error:  # also a shutdown
            self._coverage.defer(post.guild_id, post.channel_id, post.message_id, is_new)
            if not isinstance(error, TEMPORARY_FAULTS):
                raise
        finally:
            self._admission.release(post)

    async def receive_title(self, post: Post, title: Part) -> None:
        """History holds no titles, so one that cannot be screened now waits in memory."""
        if not self._screening.watches(post):
            return
        try:
            await self._screening.screen_name(post, title, owner_id=post.channel_id)
        except TEMPORARY_FAULTS:
            self._missed_titles.append((post, title))

    async def retry_titles(self) -> None:
        for _ in range(len(self._missed_titles)):
            if self._missed_titles:  # another upkeep may be emptying it too
                await self.receive_title(*self._missed_titles.popleft())
