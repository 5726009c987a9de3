"""Private answers to commands and clicks."""

import logging
from contextlib import suppress
from typing import Any

import discord

log = logging.getLogger(__name__)


async def tell(interaction: discord.Interaction[Any], text: str, **extras: Any) -> None:
    if interaction.response.is_done():
        await interaction.followup.send(text, ephemeral=True, **extras)
    else:
        await interaction.response.send_message(text, ephemeral=True, **extras)


async def report_fault(interaction: discord.Interaction[Any], error: Exception) -> None:
    log.error("A command or click failed in server %s", interaction.guild_id, exc_info=error)
    with suppress(discord.HTTPException):
        await tell(interaction, "Something went wrong. Try again; the bot's log has the cause.")
