"""The SQL that repeats members' erasures in a restored backup. Each database's restore runs it."""

# Read from the database that is replaced.
ERASURES = (
    "SELECT coalesce(erase_by, erased_at) AS deadline, message_id, author_id FROM cases"
    " WHERE erase_by IS NOT NULL OR erased_at IS NOT NULL"
)
_SAME_CASE = "message_id = :message_id AND author_id = :author_id"
# Run in the restored one, for each of those rows.
ASK_AGAIN = (
    f"UPDATE cases SET erase_by = :deadline WHERE {_SAME_CASE} AND kept_since IS NOT NULL",
    "UPDATE appeals SET erase_by = :deadline WHERE sealed IS NOT NULL"
    f" AND case_id IN (SELECT id FROM cases WHERE {_SAME_CASE})",
)
