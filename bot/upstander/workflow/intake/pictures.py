"""Fetch pictures and read them in another process, with servers and authors taking turns."""

from dataclasses import dataclass
from datetime import timedelta

from upstander.bounded_dict import BoundedDict
from upstander.rules.budget import (
    COST_OF_A_SECOND,
    LEAST_FOR_A_FILE,
    LEAST_FOR_A_PICTURE,
    Account,
    cost_of_picture,
)
from upstander.rules.posts import File
from upstander.rules.sources import Source
from upstander.store import Store
from upstander.workflow.intake.extraction import Extraction
from upstander.workflow.intake.skipped import Cause, Skip
from upstander.workflow.intake.turns import Turns
from upstander.workflow.platform import Gone, Platform, Refused, TooLarge, Unavailable
from upstander_classifier.images import (
    MAX_BYTES,
    Picture,
    PictureError,
    PictureReader,
    PictureReaderError,
)
from upstander_classifier.images.errors import PictureTooSlow
from upstander_classifier.images.limits import MAX_CPU_SECONDS

_AT_ONCE = 3  # one is read while the others download, and each may hold MAX_BYTES
_STICKERS_REMEMBERED = 200
_REMEMBERED_FOR = timedelta(days=1)  # no server keeps text for less


@dataclass
class Pictures:
    _store: Store
    _platform: Platform
    _extraction: Extraction
    _is_allowed_by_host: bool

    def __post_init__(self) -> None:
        self._reader = PictureReader()
        self._turns = Turns(_AT_ONCE)
        self._stickers = BoundedDict[str, Picture](_STICKERS_REMEMBERED)  # by URL
        self._remembered_since = self._platform.now()

    def are_read_in(self, guild_id: int) -> bool:
        return self._is_allowed_by_host and self._store.guilds.policy(guild_id).pictures

    async def read(self, file: File, account: Account) -> Picture | None:
        """Return None if it is gone. Raise Skip, or Unavailable if another try may work."""
        if file.size > MAX_BYTES:
            raise Skip(Cause.UNREADABLE_PICTURE)
        async with self._turns.take(account.guild_id, account.member_id):
            if file.url in self._stickers:  # free, or chat in stickers would use up the budget
                self._stickers.move_to_end(file.url)
                return self._stickers[file.url]
            # Within the turn, so that what the earlier pictures really cost has been counted.
            if not account.spend(LEAST_FOR_A_PICTURE):
                raise Skip(Cause.OVER_BUDGET)
            picture = await self._fetch_and_read(file, account)
            if picture and file.source is Source.STICKER:
                self._stickers[file.url] = picture
            return picture

    async def _fetch_and_read(self, file: File, account: Account) -> Picture | None:
        try:
            data = await self._extraction.download(file)
            picture = await self._reader.read(data)
        except Gone:
            return None
        except (TooLarge, PictureError) as error:
            is_slow = isinstance(error, PictureTooSlow)
            account.settle(MAX_CPU_SECONDS * COST_OF_A_SECOND if is_slow else LEAST_FOR_A_FILE)
            raise Skip(Cause.UNREADABLE_PICTURE) from error
        except Refused as error:
            raise Skip(Cause.FAILED) from error
        except PictureReaderError as error:
            raise Unavailable(str(error)) from error
        account.settle(cost_of_picture(picture, len(data)))
        return picture

    def forget(self) -> None:
        """Drop the texts and previews that are held in memory, to read each picture once."""
        self._reader.clear_cache()
        self._stickers.clear()
        self._remembered_since = self._platform.now()

    def forget_if_old(self) -> None:
        if self._platform.now() - self._remembered_since >= _REMEMBERED_FOR:
            self.forget()

    async def close(self) -> None:
        await self._reader.close()
