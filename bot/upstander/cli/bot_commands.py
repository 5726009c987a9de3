"""`run` and `demo`."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from upstander.cli.common import (
    ColumnOption,
    ConfigOption,
    InputFormatOption,
    ModelOption,
    needs_extra,
)


def run(
    config: ConfigOption = None,
    retry: Annotated[
        bool,
        typer.Option(
            "--retry", help="After a fault, wait and start again. For systemd and containers."
        ),
    ] = False,
) -> None:
    """Run the bot with the token in DISCORD_TOKEN."""
    from upstander.discord_layer.gateway.launch import launch
    from upstander.settings import load_settings

    launch(load_settings(config), os.environ.get("DISCORD_TOKEN", ""), retry)


def demo(
    replay: Annotated[
        Path | None, typer.Option(help="Play this file, of any kind that scan reads.")
    ] = None,
    column: ColumnOption = None,
    input_format: InputFormatOption = None,
    model: ModelOption = None,
    state_dir: Annotated[
        Path | None,
        typer.Option(help="Keep the database in this new folder.", show_default="a temporary one"),
    ] = None,
    preview: Annotated[
        bool | None, typer.Option(help="Serve the browser preview.", show_default="in a terminal")
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="The preview's port.", show_default="any")
    ] = None,
) -> None:
    """Try the real bot in a simulated server. Needs no token."""
    with needs_extra("demo"):
        from upstander.demo.play import play
    from upstander_classifier.message_files import read_messages

    if preview is None:
        preview = sys.stdin.isatty() and sys.stdout.isatty()
    # Read whole, so that a bad file is refused before any database is made.
    chat = list(read_messages(replay, column, input_format)) if replay else None
    play(chat, model, state_dir, preview, port)
