"""A database that cannot be used for now: the host is told once, and the work is tried again."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from upstander_classifier.errors import UpstanderError

log = logging.getLogger(__name__)

_DISK = "Check that the disk of the state folder is not full, and can be written"
_ADVICE = {
    sqlite3.SQLITE_BUSY: "Another program has locked the database. Close it",
    sqlite3.SQLITE_FULL: _DISK,
    sqlite3.SQLITE_IOERR: _DISK,
    sqlite3.SQLITE_READONLY: _DISK,
    sqlite3.SQLITE_CANTOPEN: _DISK,
}


class StoreUnavailable(UpstanderError):
    def __init__(self, advice: str) -> None:
        super().__init__(
            "I cannot save anything just now. Try again later; the bot's log has the cause."
        )
        self.advice = advice  # for the host, where the message is for moderators


class Watch:
    def __init__(self) -> None:
        self.fault: str | None = None
        self.is_quiet = True  # while opening, the caller reports a fault

    @contextmanager
    def noting_faults(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError as error:
            advice = _ADVICE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
            if advice is None:
                raise
            fault = f"{advice} ({error})."
            if fault != self.fault and not self.is_quiet:
                log.warning("Nothing can be saved, so messages will be caught up on. %s", fault)
            self.fault = fault
            raise StoreUnavailable(fault) from error

    def note_write(self) -> None:
        if self.fault:
            log.warning("The database works again")
        self.fault = None
