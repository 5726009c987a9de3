"""Count how much of a server's chat is in a language that the model lacks."""

import sqlalchemy as sa
from alembic import op

from upstander.store.columns import Id

revision = "8"
down_revision = "7"


def upgrade() -> None:
    op.create_table(
        "language_samples",
        sa.Column("guild_id", Id, sa.ForeignKey("guilds.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("day", sa.Integer, primary_key=True),
        sa.Column("is_understood", sa.Boolean, primary_key=True),
        sa.Column("messages", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
