"""Read pictures in another process, each once, without blocking the event loop."""

import asyncio
import hashlib
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor
from typing import Self

from upstander_classifier.images.errors import PictureError, PictureQueueFull, PictureReaderError
from upstander_classifier.images.limits import TIMEOUT_SECONDS, check_size
from upstander_classifier.images.picture import Picture
from upstander_classifier.images.process import ReadingProcess

_Result = Picture | PictureError
_ENTRY_BYTES = 1000  # about what a cached result takes, beyond its text and preview


class PictureReader:
    """Reads one picture at a time, in order of arrival. The process starts on first use."""

    def __init__(
        self,
        *,
        timeout: float = TIMEOUT_SECONDS,
        max_waiting: int = 16,
        cache_bytes: int = 12_000_000,
    ) -> None:
        self._process = ReadingProcess(timeout)
        self._thread = ThreadPoolExecutor(1, "pictures")
        self._max_waiting = max_waiting
        self._waiting: dict[bytes, asyncio.Task[_Result | PictureReaderError]] = {}
        self._cache: OrderedDict[bytes, _Result] = OrderedDict()
        self._cache_limit = cache_bytes
        self._cache_size = 0
        self._closed = False
        self.cpu_seconds = 0.0  # spent on reading so far; a cached picture adds nothing

    @property
    def pid(self) -> int | None:
        return self._process.pid

    async def read(self, data: bytes) -> Picture:
        """Raises PictureError for a bad picture, and PictureReaderError for a passing fault."""
        if self._closed:
            raise PictureReaderError("The picture reader is closed.")
        check_size(len(data))
        key = await asyncio.to_thread(lambda: hashlib.sha256(data).digest())
        result: _Result | PictureReaderError
        if key in self._cache:
            self._cache.move_to_end(key)
            result = self._cache[key]
        else:
            if key not in self._waiting:
                if len(self._waiting) >= self._max_waiting:
                    raise PictureQueueFull("Too many pictures are waiting to be read.")
                self._waiting[key] = asyncio.create_task(self._read_and_cache(key, data))
            # Shielded, since others may be waiting for the same picture.
            result = await asyncio.shield(self._waiting[key])
        if isinstance(result, Picture):
            return result
        # A new error, because a raised one holds the picture's bytes through its traceback.
        raise type(result)(str(result))

    def clear_cache(self) -> None:
        """Forget the texts and previews in memory, as when a member's data is erased."""
        self._cache.clear()
        self._cache_size = 0

    async def close(self) -> None:
        self._closed = True
        self._process.kill()
        await asyncio.gather(*self._waiting.values())
        await asyncio.to_thread(self._thread.shutdown)
        await asyncio.to_thread(self._process.clean_up)
        self.clear_cache()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def _read_and_cache(self, key: bytes, data: bytes) -> _Result | PictureReaderError:
        try:
            if self._closed:
                raise PictureReaderError("The picture reader is closed.")
            result = await asyncio.wrap_future(self._thread.submit(self._process.read, data))
        except PictureReaderError as error:
            return error
        finally:
            del self._waiting[key]
        if isinstance(result, Picture):
            self.cpu_seconds += result.cpu_seconds
        self._cache[key] = result
        self._cache_size += _size(result)
        while self._cache_size > self._cache_limit:
            self._cache_size -= _size(self._cache.popitem(last=False)[1])
        return result


def _size(result: _Result) -> int:
    if isinstance(result, PictureError):
        return _ENTRY_BYTES
    return _ENTRY_BYTES + len(result.preview) + len(result.text)
