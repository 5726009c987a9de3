"""Sprees and raids, answers that Undo can name, and what a restore must allow for."""

import sqlalchemy as sa
from alembic import op

from upstander.store.columns import Id, Time

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.add_column("cards", sa.Column("kind", sa.Text, nullable=False, server_default="member"))
    op.add_column(
        "cards", sa.Column("is_quiet", sa.Boolean, nullable=False, server_default=sa.false())
    )
    is_new = sa.text("shown_revision < revision AND message_id IS NULL")
    op.create_index(
        "cards_to_post",
        "cards",
        ["guild_id", sa.text("priority DESC")],
        sqlite_where=is_new,
        postgresql_where=is_new,
    )
    op.add_column("cases", sa.Column("answer_id", Id))
    op.add_column(
        "cases", sa.Column("moved_at_number", Id, nullable=False, server_default=sa.text("0"))
    )
    op.add_column("cases", sa.Column("joined_at", Time))
    op.add_column("cases", sa.Column("later_change", sa.Text))
    op.add_column("cases", sa.Column("copies_removed_until", Time))
    op.create_table(
        "restores",
        sa.Column("guild_id", Id, sa.ForeignKey("guilds.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("last_number", Id, nullable=False),
        sa.Column("backed_up_at_id", Id),
        sqlite_with_rowid=False,
    )
