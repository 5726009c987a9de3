"""The format of the first release. A new database is made from `tables.py`, and skips these."""

revision = "3"
down_revision = None


def upgrade() -> None:
    pass
