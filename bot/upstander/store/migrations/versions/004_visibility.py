"""Remember who could read a channel, which cards are out of reach, and when text was erased."""

import sqlalchemy as sa
from alembic import op

from upstander.store.columns import Id, Time

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.add_column("cases", sa.Column("erased_at", Time))
    op.create_table(
        "channel_access",
        sa.Column("guild_id", Id, sa.ForeignKey("guilds.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("channel_id", Id, primary_key=True),
        sa.Column("overwrites", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "stranded_cards",
        sa.Column("card_id", Id, sa.ForeignKey("cards.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("message_id", Id, primary_key=True),
        sa.Column("guild_id", Id, nullable=False),
        sa.Column("channel_id", Id, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("stranded_by_guild", "stranded_cards", ["guild_id"])
