"""Fetch what a post lacks: its thread's parent, and the texts of its files."""

import asyncio
import codecs
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import filterfalse

from upstander.rules.posts import File, Part, Post, distinct_parts
from upstander.workflow.platform import Platform, Refused, Unavailable

LARGEST_FILE = 64 * 1024

_DOWNLOAD_SECONDS = 10
_DOWNLOAD_TRIES = 3
_TEXT_SUFFIXES = (".txt", ".md", ".log", ".csv")


def files_with_text(post: Post) -> list[File]:
    """Such as the message.txt that a long paste becomes."""
    return list(filter(_is_text, post.files))


def is_too_large(file: File) -> bool:
    return file.size > LARGEST_FILE


def cost_of(file: File) -> int:
    """The work of reading a file, in characters scored."""
    return file.size


@dataclass
class Extraction:
    _platform: Platform

    async def locate(self, post: Post) -> Post:
        if post.has_unknown_parent:
            with suppress(Refused):
                return await self._platform.with_parent(post)
        return post

    async def read(self, file: File) -> tuple[Part, ...]:
        """Return no parts for a file that is gone. Raise Unavailable if it cannot be had now."""
        for _ in range(_DOWNLOAD_TRIES):
            try:
                async with asyncio.timeout(_DOWNLOAD_SECONDS):
                    content = await self._platform.download(file)
            except Refused:
                return ()
            except (Unavailable, TimeoutError):
                continue
            return distinct_parts([Part(file.source, _decode(content))])
        raise Unavailable("A file could not be downloaded.")

    async def extract(self, post: Post) -> Post:
        """The whole post, outside any budget. For one that a person has pointed at."""
        post, parts = await self.locate(post), list(post.parts)
        for file in filterfalse(is_too_large, files_with_text(post)):
            with suppress(Unavailable):
                parts += await self.read(file)
        return replace(post, parts=distinct_parts(parts))


def _is_text(file: File) -> bool:
    return file.content_type.startswith("text/") or file.name.lower().endswith(_TEXT_SUFFIXES)


def _decode(content: bytes) -> str:
    is_utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return content[:LARGEST_FILE].decode("utf-16" if is_utf16 else "utf-8-sig", errors="replace")
