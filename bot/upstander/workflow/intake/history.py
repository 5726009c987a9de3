"""Screen one page of a channel's history, without holding up live chat or other servers."""

import asyncio
import logging
from collections.abc import Awaitable, Iterable
from dataclasses import dataclass, replace

from upstander.rules.fragments import Fragments
from upstander.rules.gaps import Gap
from upstander.rules.posts import Post
from upstander.workflow.faults import TEMPORARY_FAULTS
from upstander.workflow.intake.files import FileScreening
from upstander.workflow.intake.proxies import Proxies
from upstander.workflow.intake.screening import Screening
from upstander.workflow.intake.turns import is_costly
from upstander.workflow.platform import HistoryPage, Platform

log = logging.getLogger(__name__)

_PAGES_AT_ONCE = 4  # more would take Discord's rate limit and the model from live messages
_SLOT_SECONDS = 2  # a request that takes longer gives its slot to another


@dataclass
class History:
    _platform: Platform
    _screening: Screening
    _files: FileScreening
    _proxies: Proxies

    def __post_init__(self) -> None:
        self._fetching = asyncio.Semaphore(_PAGES_AT_ONCE)
        self._scoring = asyncio.Semaphore(_PAGES_AT_ONCE)

    async def screen_page(self, gap: Gap, after_id: int) -> HistoryPage:
        """The newest page of a gap. Long texts and files take their turns outside the slots."""
        page = await self._fetch(gap, after_id)
        posts, fragments = [self._proxies.as_tied(post) for post in page.posts], Fragments()

        def screen(post: Post) -> Awaitable[None]:
            again = replace(post, is_read_again=gap.was_scored(post.written_at))
            return self._screening.screen(again, gap.is_new(post.message_id), fragments)

        long = {post.message_id: post for post in posts if any(map(is_costly, post.parts))}
        async with self._scoring:
            await _finish_all(screen(post) for post in posts if post.message_id not in long)
        await _finish_all(map(screen, long.values()))
        await _finish_all(
            self._files.screen(post, is_last_try=True) for post in posts if post.files
        )
        return page

    async def _fetch(self, gap: Gap, after_id: int) -> HistoryPage:
        await self._fetching.acquire()
        is_held = True

        def release() -> None:
            nonlocal is_held
            if is_held:
                is_held = False
                self._fetching.release()

        timer = asyncio.get_running_loop().call_later(_SLOT_SECONDS, release)
        try:
            return await self._platform.history(
                gap.guild_id, gap.channel_id, after_id, gap.before_id
            )
        finally:
            timer.cancel()
            release()


async def _finish_all(work: Iterable[Awaitable[None]]) -> None:
    for result in await asyncio.gather(*work, return_exceptions=True):
        if isinstance(result, TEMPORARY_FAULTS):
            raise result
        if result:  # trying again would hold up the rest for ever
            log.error("A missed message could not be scored", exc_info=result)
