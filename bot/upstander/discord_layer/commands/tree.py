"""What all commands share: a check of permissions, and a private answer in good time."""

from collections.abc import Callable, Coroutine
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord import app_commands

from upstander.discord_layer.bot import Bot, Interaction
from upstander.discord_layer.permissions import missing, review_permissions
from upstander.discord_layer.replies import EXPECTED, acknowledge, member_of, report_fault
from upstander_classifier.errors import UpstanderError

Callback = TypeVar("Callback")
Options = ParamSpec("Options")

ADMINS = discord.Permissions(manage_guild=True)
MODERATORS = discord.Permissions(manage_messages=True)

Channel = discord.TextChannel | discord.VoiceChannel | discord.StageChannel | discord.ForumChannel
ChannelOrCategory = Channel | discord.CategoryChannel


def only_for(needed: discord.Permissions) -> Callable[[Callback], Callback]:
    return lambda callback: app_commands.guild_only()(
        app_commands.default_permissions(needed)(callback)
    )


def may_refuse(
    command: Callable[Concatenate[Interaction, Options], Coroutine[Any, Any, None]],
) -> Callable[Concatenate[Interaction, Options], Coroutine[Any, Any, None]]:
    """Let a command refuse by raising: the user is told, and discord.py sees no error."""

    @wraps(command)
    async def answer(
        interaction: Interaction, /, *args: Options.args, **kwargs: Options.kwargs
    ) -> None:
        try:
            await command(interaction, *args, **kwargs)
        except EXPECTED as refusal:
            await report_fault(interaction, refusal)

    return answer


def require(interaction: Interaction, needed: discord.Permissions) -> None:
    """Discord's own check is only a default: admins can lift it, and buttons ignore it."""
    member, held, where = member_of(interaction), interaction.permissions, ""
    if needed.manage_messages:
        review_id = interaction.client.moderation.servers.review_channel(member.guild.id)
        held, where = review_permissions(member, review_id), " in the review channel"
    if lacking := missing(needed, held):
        raise UpstanderError(f"You need the {', '.join(lacking)} permission{where} for that.")


class CommandTree(app_commands.CommandTree[Bot]):
    async def interaction_check(self, interaction: discord.Interaction[Any]) -> bool:
        command = interaction.command
        root = getattr(command, "root_parent", None) or command
        # Discord waits three seconds, and the database or the model may be busy for longer.
        await acknowledge(interaction, thinking=True)
        try:
            if root and root.default_permissions:
                require(interaction, root.default_permissions)
        except UpstanderError as refusal:
            await report_fault(interaction, refusal)
            return False
        return True

    async def on_error(
        self, interaction: discord.Interaction[Any], error: app_commands.AppCommandError
    ) -> None:
        await report_fault(interaction, error)
