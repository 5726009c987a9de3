"""One bot to a state folder: two would post every card twice."""

from contextlib import AbstractContextManager
from pathlib import Path

from filelock import FileLock, Timeout

from upstander_classifier.errors import UpstanderError

LOCK_FILE = "upstander.lock"


def sole_use(folder: Path) -> AbstractContextManager[object]:
    """The operating system holds the lock, so it ends with its process, however that ends."""
    try:
        return FileLock(folder / LOCK_FILE, timeout=0, mode=0o600, thread_local=False).acquire()
    except Timeout as error:
        raise UpstanderError(
            f"Another Upstander is already running on the state folder {folder}. Stop it first."
        ) from error
