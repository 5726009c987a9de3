"""Complete a post with the texts that must be fetched. Every way in to scoring passes here."""

import asyncio
import codecs
from contextlib import suppress
from dataclasses import dataclass, replace

from upstander.rules.posts import File, Part, Post, distinct_parts
from upstander.workflow.platform import HistoryPage, Platform, Refused, Unavailable

LARGEST_FILE = 64 * 1024
MOST_FILES = 3

_DOWNLOAD_SECONDS = 20
_TEXT_SUFFIXES = (".txt", ".md", ".log", ".csv")


@dataclass
class Extraction:
    _platform: Platform

    def needs_fetching(self, post: Post) -> bool:
        return bool(post.files) or post.has_unknown_parent

    async def extract(self, post: Post) -> Post:
        """Add the text files, such as the message.txt that a long paste becomes."""
        if post.has_unknown_parent:
            with suppress(Refused):
                post = await self._platform.with_parent(post)
        parts = []
        for file in list(filter(_is_small_text, post.files))[:MOST_FILES]:
            # The rest of the message is checked even if a file cannot be fetched.
            with suppress(Refused, Unavailable, TimeoutError):
                async with asyncio.timeout(_DOWNLOAD_SECONDS):
                    parts.append(Part(file.source, _decode(await self._platform.download(file))))
        return replace(post, parts=distinct_parts([*post.parts, *parts])) if parts else post

    async def history(
        self, guild_id: int, channel_id: int, after_id: int, before_id: int
    ) -> HistoryPage:
        page = await self._platform.history(guild_id, channel_id, after_id, before_id)
        return replace(page, posts=[await self.extract(post) for post in page.posts])


def _is_small_text(file: File) -> bool:
    is_text = file.content_type.startswith("text/") or file.name.lower().endswith(_TEXT_SUFFIXES)
    return is_text and file.size <= LARGEST_FILE


def _decode(content: bytes) -> str:
    is_utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return content[:LARGEST_FILE].decode("utf-16" if is_utf16 else "utf-8-sig", errors="replace")
