"""Keep a restored backup from bringing back text that its author has erased since."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from upstander.store.restored_erasures import ASK_AGAIN, ERASURES


def carry_over_erasures(current: Path, restored: Path) -> None:
    """Repeat the current database's requests in the restored one. Its next start erases them."""
    erasures = []
    source = f"{current.resolve().as_uri()}?mode=ro"
    # The current one may be lost or damaged, which is no reason to refuse a restore.
    with suppress(sqlite3.Error), closing(sqlite3.connect(source, uri=True)) as database:
        database.row_factory = sqlite3.Row
        erasures = [dict(row) for row in database.execute(ERASURES)]
    with closing(sqlite3.connect(restored)) as database, database:
        for statement in ASK_AGAIN:
            database.executemany(statement, erasures)
