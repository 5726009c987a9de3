"""Choose between the SQLite file and a shared PostgreSQL database."""

from collections.abc import Callable, Iterator
from contextlib import AbstractAsyncContextManager, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from upstander.rules.shards import ALL_SHARDS, Shards
from upstander.store.database import Database
from upstander.store.faults import StoreUnavailable
from upstander.store.key import KEY_FILE, require_key
from upstander.store.sqlite.database import DATABASE_FILE, SqliteDatabase
from upstander_classifier.errors import UpstanderError


@dataclass(frozen=True, slots=True)
class SharedDatabase:
    url: str = field(repr=False)
    shards: Shards = ALL_SHARDS
    # Called if another process has the shards, before waiting for them. None: refuse to wait.
    on_standby: Callable[[bool], object] | None = None


def open_database(
    folder: Path, key: str | None, shared: SharedDatabase | None
) -> AbstractAsyncContextManager[Database]:
    if shared is None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return SqliteDatabase.open(folder / DATABASE_FILE)
    # Imported here, so that a bot on SQLite does not load the driver.
    from upstander.store.postgres.database import PostgresDatabase

    require_key(folder / KEY_FILE, key)
    return PostgresDatabase.open(shared.url, shared.shards, shared.on_standby)


@contextmanager
def explaining_errors(folder: Path, shared: SharedDatabase | None) -> Iterator[None]:
    try:
        yield
    except StoreUnavailable as error:
        name = "PostgreSQL" if shared else f"the database in {folder}"
        raise UpstanderError(f"Cannot use {name}. {error.advice}") from error
    except (OSError, DBAPIError) as error:
        if shared and isinstance(error, DBAPIError):
            raise UpstanderError(f"Cannot use PostgreSQL: {error.orig}.") from error
        raise UpstanderError(
            f"Cannot open the state folder {folder}: {getattr(error, 'orig', error)}. "
            "Check state_dir in config.yaml, and that this user may write there."
        ) from error
