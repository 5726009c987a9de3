"""Erasure finds what an app posted at a member's command."""

import sqlalchemy as sa
from alembic import op

revision = "9"
down_revision = "8"


def upgrade() -> None:
    where = sa.text("invoker_id IS NOT NULL")
    op.create_index(
        "cases_by_invoker", "cases", ["invoker_id"], sqlite_where=where, postgresql_where=where
    )
