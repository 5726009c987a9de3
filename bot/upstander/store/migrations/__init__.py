"""Database formats. Each is an Alembic revision in `versions`, and its number is its id."""

from pathlib import Path

from sqlalchemy import Column, Connection, MetaData, String, Table

from upstander.store.tables import metadata
from upstander_classifier.errors import UpstanderError

FOLDER = Path(__file__).parent
OLDEST_FORMAT = 3
LATEST_FORMAT = max(int(file.name[:3]) for file in FOLDER.glob("versions/[0-9]*.py"))

_alembic_version = Table(
    "alembic_version", MetaData(), Column("version_num", String(32), primary_key=True)
)


def check_format(database: object, found: int) -> None:
    if found > LATEST_FORMAT:
        raise UpstanderError(f"{database} was made by a newer Upstander. Upgrade to open it.")
    if found <= 0:
        raise UpstanderError(f"{database} is empty, or is not an Upstander database.")
    if found < OLDEST_FORMAT:
        raise UpstanderError(
            f"{database} has format {found}, which is too old. "
            "Run the bot of commit a8df632 on it once, which upgrades it."
        )


def upgrade(connection: Connection, found: int) -> None:
    """Bring a database to the latest format, in the caller's transaction. An empty one has 0."""
    # The first release wrote format 3 without Alembic's table.
    _alembic_version.create(connection, checkfirst=True)
    connection.execute(_alembic_version.delete())
    connection.execute(_alembic_version.insert().values(version_num=str(found or LATEST_FORMAT)))
    if not found:
        metadata.create_all(connection, checkfirst=False)
        return
    # Imported here, since it is slow to import and seldom needed.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
    command.upgrade(config, str(LATEST_FORMAT))
