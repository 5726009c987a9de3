"""Screen a message's files and pictures, after its words and within the budget."""

from dataclasses import dataclass, replace

from upstander.bounded_dict import BoundedDict
from upstander.rules.budget import Account, Budget
from upstander.rules.posts import File, Post
from upstander.workflow.faults import TEMPORARY_FAULTS
from upstander.workflow.intake.file_reading import FileReading
from upstander.workflow.intake.scoring import Scoring
from upstander.workflow.intake.screening import Screening
from upstander.workflow.intake.skipped import Cause, Skip, Skipped
from upstander.workflow.platform import Unavailable
from upstander_classifier.scoring.fair_queue import QueueFull
from upstander_classifier.scoring.scorer import ScorerUnavailable

_FILES_REMEMBERED = 20_000


@dataclass
class FileScreening:
    _scoring: Scoring
    _reading: FileReading
    _screening: Screening
    _skipped: Skipped

    def __post_init__(self) -> None:
        self._budget = Budget()
        self._seen = BoundedDict[tuple[int, str], None](_FILES_REMEMBERED)  # an edit repeats them

    def has_work(self, post: Post) -> bool:
        return bool(post.files and self._reading.files_of(post))

    async def screen(self, post: Post, is_last_try: bool) -> None:
        """Each file fails alone. A temporary fault is raised once the others are done."""
        if not self._screening.watches(post):
            return
        fault = None
        for file in self._reading.files_of(post):
            key = (post.message_id, file.url.partition("?")[0])  # the rest is a signature
            if key in self._seen:
                continue
            self._seen[key] = None
            account = Account(self._budget, post.guild_id, post.author_id, post.message_id)
            try:
                await self._screen_file(post, file, account, is_last_try)
            except Skip as skip:
                self._skipped.note(post, skip.cause)
            except TEMPORARY_FAULTS as error:
                self._seen.pop(key, None)
                account.refund()
                fault = error
        if fault:
            raise fault

    async def _screen_file(
        self, post: Post, file: File, account: Account, is_last_try: bool
    ) -> None:
        try:
            parts = await self._reading.read(file, account)
            await self._screening.screen(replace(post, parts=parts, display_name=""), is_new=False)
            if any(part.picture and part.picture.partial for part in parts):
                self._skipped.note(post, Cause.PARTLY_READ)
        except (Unavailable, ScorerUnavailable) as error:
            if not is_last_try or isinstance(error, QueueFull):
                raise
            await self._scoring.probe()  # in an outage, the file is not to blame
            self._skipped.note(post, Cause.FAILED)
