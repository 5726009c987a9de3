"""A card that opens again calls the moderators, even after a restart."""

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"


def upgrade() -> None:
    op.add_column(
        "cards", sa.Column("is_reopened", sa.Boolean, nullable=False, server_default=sa.false())
    )
