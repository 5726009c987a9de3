"""`doctor`, `backup` and `restore`."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from upstander.cli.common import ConfigOption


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
    contents, replaced = backups.restore(source, settings.state_dir, reveal(settings.key))
    print(f"Restored into {settings.state_dir}. Cases: {contents.cases:,}.")
    if replaced:
        print(f"The former database is now {replaced}. Delete it once the bot works.")
