"""Screen a message's files, after its words and within the budget."""

from collections import OrderedDict
from dataclasses import dataclass, replace

from upstander.rules.budget import Budget
from upstander.rules.posts import File, Post
from upstander.workflow.faults import TEMPORARY_FAULTS
from upstander.workflow.intake.extraction import Extraction, cost_of, files_with_text, is_too_large
from upstander.workflow.intake.scoring import Scoring
from upstander.workflow.intake.screening import Screening
from upstander.workflow.intake.skipped import Cause, Skipped
from upstander.workflow.platform import Unavailable
from upstander_classifier.scoring.fair_queue import QueueFull
from upstander_classifier.scoring.scorer import ScorerUnavailable

_FILES_REMEMBERED = 20_000


@dataclass
class FileScreening:
    _scoring: Scoring
    _extraction: Extraction
    _screening: Screening
    _skipped: Skipped

    def __post_init__(self) -> None:
        self._budget = Budget()
        self._seen: OrderedDict[tuple[int, str], None] = OrderedDict()  # an edit repeats them

    async def screen(self, post: Post, is_last_try: bool) -> None:
        """Each file fails alone. A temporary fault is raised once the others are done."""
        if not self._screening.watches(post):
            return
        fault = None
        for file in files_with_text(post):
            key = (post.message_id, file.url.partition("?")[0])  # the rest is a signature
            if key in self._seen:
                continue
            self._seen[key] = None
            if len(self._seen) > _FILES_REMEMBERED:
                self._seen.popitem(last=False)
            if is_too_large(file):
                self._skipped.note(post, Cause.TOO_LARGE)
                continue
            if not self._budget.spend(
                post.guild_id, post.author_id, post.message_id, cost_of(file)
            ):
                self._skipped.note(post, Cause.OVER_BUDGET)
                continue
            try:
                await self._screen_file(post, file, is_last_try)
            except TEMPORARY_FAULTS as error:
                self._seen.pop(key, None)
                self._budget.refund(post.guild_id, post.author_id, post.message_id, cost_of(file))
                fault = error
        if fault:
            raise fault

    async def _screen_file(self, post: Post, file: File, is_last_try: bool) -> None:
        try:
            parts = await self._extraction.read(file)
            await self._screening.screen(replace(post, parts=parts, display_name=""), is_new=False)
        except (Unavailable, ScorerUnavailable) as error:
            if not is_last_try or isinstance(error, QueueFull):
                raise
            await self._scoring.probe()  # in an outage, the file is not to blame
            self._skipped.note(post, Cause.FAILED)
