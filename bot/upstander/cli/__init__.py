"""The `upstander` command. Each command imports what it needs, so that all start quickly."""

import sys
from collections.abc import Sequence

import typer

from upstander.cli import (
    bot_commands,
    data_commands,
    model_commands,
    scoring_commands,
    service_commands,
    state_commands,
)
from upstander_classifier.errors import UpstanderError

app = typer.Typer(
    help="Find hate speech on Discord and show it to moderators.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # its tracebacks can show variables, such as the token
)
app.command()(bot_commands.demo)
app.command()(bot_commands.run)
app.command()(state_commands.doctor)
app.command()(state_commands.backup)
app.command()(state_commands.restore)
app.command()(state_commands.copy_to_postgres)
app.command()(state_commands.mark_restored)
app.command(context_settings={"ignore_unknown_options": True})(scoring_commands.check)  # "- text"
app.command()(scoring_commands.scan)
app.command()(service_commands.serve)
app.add_typer(data_commands.data, name="data")
app.command()(model_commands.train)
app.command()(model_commands.evaluate)
app.command()(service_commands.import_model)


def main(arguments: Sequence[str] | None = None) -> None:
    try:
        app(arguments, prog_name="upstander")
    except (UpstanderError, OSError) as error:
        sys.exit(f"Error: {error}")
