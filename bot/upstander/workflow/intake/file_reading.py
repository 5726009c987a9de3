"""Turn a message's text files and pictures into parts, within a budget."""

from dataclasses import dataclass, replace

from upstander.rules.budget import LEAST_FOR_A_FILE, Account, Budget
from upstander.rules.pictures import is_picture, parts_of
from upstander.rules.posts import File, Part, Post
from upstander.workflow.intake.extraction import LARGEST_FILE, Extraction, is_text
from upstander.workflow.intake.pictures import Pictures
from upstander.workflow.intake.skipped import Cause, Skip
from upstander.workflow.platform import Unavailable


@dataclass
class FileReading:
    _extraction: Extraction
    _pictures: Pictures

    def files_of(self, post: Post) -> list[File]:
        """The files to read. Text files come first, being quicker and the author's own words."""
        files = list(filter(is_text, post.files))
        if post.files and self._pictures.are_read_in(post.guild_id):
            files += [file for file in post.files if is_picture(file) and not is_text(file)]
        return files

    async def read(self, file: File, account: Account) -> tuple[Part, ...]:
        """Return no parts if it is gone. Raise Skip, or Unavailable if another try may work."""
        if not is_text(file):
            picture = await self._pictures.read(file, account)
            return parts_of(picture, file) if picture else ()
        if file.size > LARGEST_FILE:
            raise Skip(Cause.TOO_LARGE)
        if not account.spend(max(file.size, LEAST_FOR_A_FILE)):
            raise Skip(Cause.OVER_BUDGET)
        return await self._extraction.read_text(file)

    async def with_files(
        self, post: Post, budget: Budget, payer_id: int, at_id: int
    ) -> tuple[Post, int]:
        """The whole post, for a report or a scan, and how many of its files were not read."""
        parts, unread = post.parts, 0
        for file in self.files_of(post):
            try:
                parts += await self.read(file, Account(budget, post.guild_id, payer_id, at_id))
            except (Skip, Unavailable):
                unread += 1
        return replace(post, parts=parts), unread
