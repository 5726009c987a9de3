"""`doctor`, `backup`, `restore`, and the two commands for PostgreSQL."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from upstander.cli.common import ConfigOption
from upstander_classifier.errors import UpstanderError


def doctor(
    config: ConfigOption = None,
    offline: Annotated[bool, typer.Option("--offline", help="Ask Discord nothing.")] = False,
) -> None:
    """Check the config, model, database, key and permissions. The bot may be running."""
    import asyncio

    from upstander.cli.doctor import Doctor

    examining = Doctor()
    asyncio.run(examining.run(config, None if offline else os.environ.get("DISCORD_TOKEN")))
    if examining.failures:
        sys.exit(f"Error: {examining.failures} of the checks failed.")


def backup(
    target: Annotated[
        Path, typer.Argument(help="A new file, or a folder to put a dated file in.")
    ] = Path("backups"),
    config: ConfigOption = None,
) -> None:
    """Make a consistent copy of the database. The bot may be running."""
    from upstander.settings import load_settings
    from upstander.store import KEY_FILE
    from upstander.store.sqlite.backups import back_up, stamped

    settings = load_settings(config)
    if settings.database_url:
        raise UpstanderError(
            "This bot's state is in PostgreSQL. Back it up with "
            "`pg_dump --format=custom --file=upstander.dump DATABASE`, which the bot need not "
            "stop for, and keep UPSTANDER_KEY somewhere else. See docs/scaling.md."
        )
    if target.is_dir() or not target.suffix:
        target /= stamped("upstander")
    contents = back_up(settings.state_dir, target)
    key_file = settings.state_dir / KEY_FILE
    key = key_file if key_file.exists() and not settings.key else "the value of UPSTANDER_KEY"
    print(f"The backup is {target}. Cases: {contents.cases:,}.")
    print(
        f"It does not hold the key, and cannot be restored without it. Keep {key} somewhere else, "
        "such as a password manager. Once is enough: the key never changes."
    )


def restore(
    source: Annotated[
        Path, typer.Argument(exists=True, dir_okay=False, help="A file that backup made.")
    ],
    config: ConfigOption = None,
) -> None:
    """Put a backup in the database's place. Stop the bot first."""
    from upstander.settings import load_settings, reveal
    from upstander.store.sqlite import backups

    settings = load_settings(config)
    if settings.database_url:
        raise UpstanderError(
            "This bot's state is in PostgreSQL. Stop every process, load the dump into an empty "
            "database with `pg_restore`, keep the old one, and run `upstander mark-restored`. "
            "See docs/scaling.md."
        )
    contents, replaced = backups.restore(source, settings.state_dir, reveal(settings.key))
    print(f"Restored into {settings.state_dir}. Cases: {contents.cases:,}.")
    if replaced:
        print(f"The former database is now {replaced}. Delete it once the bot works.")


def copy_to_postgres(config: ConfigOption = None) -> None:
    """Copy the SQLite state into the empty database at database_url. Stop the bot first."""
    import asyncio

    from upstander.store.postgres_admin.copying import copy_state

    folder, key, url = _postgres_settings(config)
    rows = asyncio.run(copy_state(folder, key, url))
    print(
        f"Copied {sum(rows.values()):,} rows, and read them back: all match. "
        f"Servers: {rows['guilds']:,}. Cases: {rows['cases']:,}."
    )
    print(
        "Give every process this same key in UPSTANDER_KEY. Once the bot works, delete the "
        f"database in {folder}, whose text would never expire."
    )


def mark_restored(
    replaced: Annotated[
        str | None,
        typer.Argument(help="The database that was in use: its name on this server, or a URL."),
    ] = None,
    lost: Annotated[
        bool, typer.Option("--lost", help="That database is gone, so erased text comes back.")
    ] = False,
    config: ConfigOption = None,
) -> None:
    """Run this after restoring PostgreSQL from a backup, before any process starts."""
    import asyncio

    from upstander.store.postgres_admin import restoring

    folder, key, url = _postgres_settings(config)
    if bool(replaced) == lost:
        raise UpstanderError(
            "Name the database that the backup replaces, so that text erased since stays erased. "
            "If it is gone, give --lost instead."
        )
    erasures = asyncio.run(restoring.mark_restored(folder, key, url, replaced))
    if lost:
        print("Text that members have erased since the backup is back, until it expires.")
    else:
        print(
            f"Erasures carried over: {erasures:,}. Drop the replaced database once the bot works."
        )
    print("At its next start, the bot will reconcile its cards with the review channels.")


def _postgres_settings(config: Path | None) -> tuple[Path, str | None, str]:
    """The state folder, the key and the URL."""
    from upstander.settings import load_settings, reveal

    settings = load_settings(config)
    if not (url := reveal(settings.database_url)):
        raise UpstanderError("Set database_url or UPSTANDER_DATABASE_URL first.")
    return settings.state_dir, reveal(settings.key), url
