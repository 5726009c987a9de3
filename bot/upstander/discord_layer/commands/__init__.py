"""The slash commands and the context menu."""

from typing import Any

from discord import app_commands

from upstander.discord_layer.commands import (
    check,
    export,
    help,
    hold,
    lookups,
    members,
    policy,
    scan,
    settings,
    setup,
    stats,
    terms,
    threshold,
    tuning,
)

COMMANDS: list[app_commands.Command[Any, ..., Any] | app_commands.Group | app_commands.ContextMenu]
COMMANDS = [
    setup.setup,
    settings.settings,
    threshold.group,
    policy.group,
    scan.scan,
    export.export,
    lookups.queue,
    lookups.case,
    lookups.history,
    check.check,
    stats.stats,
    members.report,
    members.privacy,
    help.show_help,
]
policy.group.add_command(terms.allow)
policy.group.add_command(terms.block)
policy.group.add_command(terms.unlist)
policy.group.add_command(hold.hold)
threshold.group.add_command(tuning.preview)
threshold.group.add_command(tuning.suggest)
