"""Keep a restored backup from bringing back text that its author has erased since."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

_ERASURES = (
    "SELECT coalesce(erase_by, erased_at), message_id, author_id FROM cases"
    " WHERE erase_by IS NOT NULL OR erased_at IS NOT NULL"
)
_ASK_FOR_CASE = (
    "UPDATE cases SET erase_by = ?"
    " WHERE message_id = ? AND author_id = ? AND kept_since IS NOT NULL"
)
_ASK_FOR_APPEALS = (
    "UPDATE appeals SET erase_by = ? WHERE sealed IS NOT NULL"
    " AND case_id IN (SELECT id FROM cases WHERE message_id = ? AND author_id = ?)"
)


def carry_over_erasures(current: Path, restored: Path) -> None:
    """Repeat the current database's requests in the restored one. Its next start erases them."""
    erasures = []
    source = f"{current.resolve().as_uri()}?mode=ro"
    # The current one may be lost or damaged, which is no reason to refuse a restore.
    with suppress(sqlite3.Error), closing(sqlite3.connect(source, uri=True)) as database:
        erasures = database.execute(_ERASURES).fetchall()
    with closing(sqlite3.connect(restored)) as database, database:
        database.executemany(_ASK_FOR_CASE, erasures)
        database.executemany(_ASK_FOR_APPEALS, erasures)
