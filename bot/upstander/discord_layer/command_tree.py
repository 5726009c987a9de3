"""What all slash commands share."""

from typing import TYPE_CHECKING, Any

import discord
from discord import app_commands

from upstander.discord_layer.permissions import missing
from upstander.discord_layer.replies import report_fault, tell

if TYPE_CHECKING:
    from upstander.discord_layer.client import Upstander  # noqa: F401


class CommandTree(app_commands.CommandTree["Upstander"]):
    async def interaction_check(self, interaction: discord.Interaction[Any]) -> bool:
        """Enforce a command's permissions. To Discord they are a default that admins can lift."""
        command = interaction.command
        if isinstance(command, app_commands.Command) and command.root_parent:
            needed = command.root_parent.default_permissions
        else:
            needed = command.default_permissions if command else None
        if needed and (lacking := missing(needed, interaction.permissions)):
            await tell(interaction, f"You need the {', '.join(lacking)} permission for that.")
            return False
        return True

    async def on_error(
        self, interaction: discord.Interaction[Any], error: app_commands.AppCommandError
    ) -> None:
        await report_fault(interaction, error)
