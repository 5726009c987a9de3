"""Fetch what a post lacks: its thread's parent, and the contents of its files."""

import asyncio
import codecs
from contextlib import suppress
from dataclasses import dataclass

from upstander.rules.posts import File, Part, Post, distinct_parts
from upstander.workflow.platform import Platform, Refused, Unavailable

LARGEST_FILE = 64 * 1024

_DOWNLOAD_SECONDS = 10
_DOWNLOAD_TRIES = 3
_TEXT_SUFFIXES = (".txt", ".md", ".log", ".csv")


def is_text(file: File) -> bool:
    """Such as the message.txt that a long paste becomes."""
    return file.content_type.startswith("text/") or file.name.lower().endswith(_TEXT_SUFFIXES)


@dataclass
class Extraction:
    _platform: Platform

    async def locate(self, post: Post) -> Post:
        if post.has_unknown_parent:
            with suppress(Refused):
                return await self._platform.with_parent(post)
        return post

    async def read_text(self, file: File) -> tuple[Part, ...]:
        """Return no parts for a file that is gone."""
        with suppress(Refused):
            return distinct_parts([Part(file.source, _decode(await self.download(file)))])
        return ()

    async def download(self, file: File) -> bytes:
        """Raise Refused if it cannot be had at all, and Unavailable if not just now."""
        for _ in range(_DOWNLOAD_TRIES):
            with suppress(Unavailable, TimeoutError):
                async with asyncio.timeout(_DOWNLOAD_SECONDS):
                    return await self._platform.download(file)
        raise Unavailable("A file could not be downloaded.")


def _decode(content: bytes) -> str:
    is_utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return content[:LARGEST_FILE].decode("utf-16" if is_utf16 else "utf-8-sig", errors="replace")
