"""A database that cannot be used for now: the host is told once, and the work is tried again."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sqlalchemy.exc import ResourceClosedError, StatementError

from upstander_classifier.errors import UpstanderError

log = logging.getLogger(__name__)


class StoreUnavailable(UpstanderError):
    def __init__(self, advice: str) -> None:
        super().__init__(
            "I cannot save anything just now. Try again later; the bot's log has the cause."
        )
        self.advice = advice  # for the host, where the message is for moderators


class ShardsLost(UpstanderError):
    """Another process has this one's shards, or may have them by now."""


class DatabaseHealth:
    def __init__(
        self,
        advice_for: Callable[[BaseException | None], str | None],
        driver_errors: tuple[type[Exception], ...] = (),  # those that SQLAlchemy may not wrap
    ) -> None:
        """`advice_for` says what the host can do about a driver's error, or None for a bug."""
        self._advice_for = advice_for
        self._errors: tuple[type[Exception], ...] = (StatementError, *driver_errors)
        self.fault: str | None = None
        self.is_quiet = True  # while opening, the caller reports a fault

    @contextmanager
    def noting_faults(self) -> Iterator[None]:
        try:
            yield
        except ResourceClosedError as error:  # an event that outlived the bot; it is caught up on
            raise StoreUnavailable("The bot is stopping.") from error
        except self._errors as error:
            # A failure to reconnect is a StatementError, but no DBAPIError.
            cause = error.orig if isinstance(error, StatementError) else error
            advice = self._advice_for(cause)
            if advice is None:
                raise
            fault = f"{advice} ({str(cause) or type(cause).__name__})."
            if not (self.is_quiet or (self.fault or "").startswith(advice)):
                log.warning("Nothing can be saved, so messages will be caught up on. %s", fault)
            self.fault = fault
            raise StoreUnavailable(fault) from error

    def note_write(self) -> None:
        if self.fault:
            log.warning("The database works again")
        self.fault = None
