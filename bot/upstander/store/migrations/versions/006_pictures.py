"""The pictures of cases."""

import sqlalchemy as sa
from alembic import op

from upstander.store.columns import Id

revision = "6"
down_revision = "5"


def upgrade() -> None:
    op.create_table(
        "pictures",
        sa.Column("case_id", Id, sa.ForeignKey("cases.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("guild_id", Id, nullable=False),
        sa.Column("sealed_hash", sa.LargeBinary, nullable=False),
        sa.Column("sealed_preview", sa.LargeBinary),
    )
    op.create_index("pictures_by_guild", "pictures", ["guild_id", "case_id"])
