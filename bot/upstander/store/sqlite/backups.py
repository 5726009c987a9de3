"""Look into a database file, back it up and restore it. Only restoring needs the bot stopped."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from upstander.store.contents import COUNTS, REVIEW_CHANNELS, Contents
from upstander.store.key import KEY_FILE, cipher_for
from upstander.store.migrations import check_format
from upstander.store.restores import RESTORED
from upstander.store.sqlite.database import DATABASE_FILE, check_sqlite_version, require_database
from upstander.store.sqlite.erasures import carry_over_erasures
from upstander.store.sqlite.lock import sole_use
from upstander_classifier.errors import UpstanderError

_SIDE_FILES = ("", "-wal", "-shm")


def examine(path: Path) -> Contents:
    """Check every page of a database, and change nothing."""
    with _reading(path) as database:
        [[version]] = database.execute("PRAGMA user_version")
        check_format(path, version)
        [[verdict]] = database.execute("PRAGMA quick_check(1)")
        if verdict != "ok":
            raise UpstanderError(f"{path} is damaged. Use a backup: see `upstander restore`.")
        [[cases, pending_cards, key_check]] = database.execute(COUNTS)
        reviews = dict(database.execute(REVIEW_CHANNELS))
        return Contents(version, cases, pending_cards, reviews, key_check)


def back_up(folder: Path, target: Path) -> Contents:
    require_database(folder)
    if target.exists():
        raise UpstanderError(f"{target} exists already. Choose another name.")
    target.parent.mkdir(parents=True, exist_ok=True)
    with _copy_of(folder / DATABASE_FILE, target.parent) as copy:
        contents = examine(copy)
        copy.replace(target)
    return contents


def restore(source: Path, folder: Path, key: str | None) -> tuple[Contents, Path | None]:
    """Return what was restored, and where the database that it replaced now is."""
    contents = examine(source)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with sole_use(folder):
        cipher_for(contents.key_check, folder / KEY_FILE, key)
        with _copy_of(source, folder) as copy:
            _mark_restored(copy)
            replaced = _set_aside(folder)
            if replaced:
                carry_over_erasures(replaced, copy)
            copy.replace(folder / DATABASE_FILE)
    return contents, replaced


def stamped(name: str) -> str:
    return f"{name}-{datetime.now(UTC):%Y-%m-%d-%H%M%S}.db"


def _mark_restored(path: Path) -> None:
    """Have the next start reconcile this database with what Discord has seen since."""
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("INSERT OR REPLACE INTO meta VALUES (?, x'')", [RESTORED])
        # Bans and Appeal buttons name later actions, whose ids must not be given out again.
        [[last]] = database.execute("SELECT coalesce(max(id), 0) FROM actions")
        unused = max(last, int(datetime.now(UTC).timestamp() * 1000))
        database.execute("DELETE FROM sqlite_sequence WHERE name = 'actions'")
        database.execute("INSERT INTO sqlite_sequence VALUES ('actions', ?)", [unused])


def _set_aside(folder: Path) -> Path | None:
    """Move the database away with its log, which SQLite would apply to the restored file."""
    aside = folder / stamped("replaced")
    if aside.exists():
        raise UpstanderError(f"{aside} exists already. Try again.")
    for suffix in _SIDE_FILES:
        if (file := folder / f"{DATABASE_FILE}{suffix}").exists():
            file.replace(f"{aside}{suffix}")
    return aside if aside.exists() else None


@contextmanager
def _copy_of(source: Path, folder: Path) -> Iterator[Path]:
    """A snapshot in a temporary file, so that half a copy never has the final name."""
    with (
        TemporaryDirectory(dir=folder, prefix=".copying-") as scratch,
        _reading(source) as database,
    ):
        path = Path(scratch, source.name)
        path.touch(mode=0o600)
        try:
            with closing(sqlite3.connect(path)) as copy:
                database.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
        except sqlite3.OperationalError as error:
            raise UpstanderError(f"Cannot copy {source} into {folder}: {error}.") from error
        yield path


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    check_sqlite_version()
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
            # Take the read lock with a query, which times out. A backup would wait for ever.
            database.execute("BEGIN").execute("SELECT count(*) FROM sqlite_schema").fetchall()
            yield database
    except sqlite3.Error as error:
        raise UpstanderError(f"Cannot read {path}: {error}.") from error
