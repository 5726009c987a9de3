"""Private answers to commands, clicks and forms."""

import asyncio
import io
import logging
import zipfile
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import discord
from discord import app_commands

from upstander.workflow.platform import Refused, Unavailable
from upstander_classifier.errors import UpstanderError
from upstander_classifier.scorer import ScorerUnavailable

if TYPE_CHECKING:
    from upstander.discord_layer.client import Upstander

    Interaction = discord.Interaction[Upstander]
else:
    Interaction = discord.Interaction

log = logging.getLogger(__name__)

BLURPLE = discord.Colour.blurple()
EXPECTED = (UpstanderError, Refused, Unavailable)  # their messages are written for users

_LARGEST_UPLOAD = 8_000_000


async def tell(interaction: discord.Interaction[Any], text: str = "", **extras: Any) -> None:
    if interaction.response.is_done():
        await interaction.followup.send(text, ephemeral=True, **extras)
    else:
        await interaction.response.send_message(text, ephemeral=True, **extras)


async def tell_with_chart(
    interaction: Interaction, embed: discord.Embed, chart: bytes, **extras: Any
) -> None:
    try:
        shown = embed.copy().set_image(url="attachment://chart.png")
        file = discord.File(io.BytesIO(chart), "chart.png", description=f"Chart: {embed.title}")
        await tell(interaction, embed=shown, file=file, **extras)
    except discord.Forbidden:
        await tell(interaction, "With Attach Files I could add a chart.", embed=embed, **extras)


async def tell_with_file(
    interaction: Interaction, text: str, name: str, content: bytes, **extras: Any
) -> None:
    if len(content) > _LARGEST_UPLOAD:
        name, content = f"{name}.zip", await asyncio.to_thread(_zip, name, content)
    if len(content) > _LARGEST_UPLOAD:
        raise UpstanderError("Even zipped, that is more than Discord takes. Ask for fewer days.")
    try:
        await tell(interaction, text, file=discord.File(io.BytesIO(content), name), **extras)
    except discord.Forbidden as error:
        raise UpstanderError("I need the Attach Files permission in this channel.") from error


def _zip(name: str, content: bytes) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return packed.getvalue()


async def report_fault(interaction: discord.Interaction[Any], error: Exception) -> None:
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    if isinstance(error, ScorerUnavailable):  # its own words are for the host
        text = "The model is not answering. Try again in a minute."
    elif isinstance(error, EXPECTED):
        text = str(error)
    elif isinstance(error, app_commands.TransformerError):
        text = "I cannot see that channel, role or member."
    else:
        log.error("A command or click failed in server %s", interaction.guild_id, exc_info=error)
        text = "Something went wrong. Try again; the bot's log has the cause."
    with suppress(discord.HTTPException):
        await tell(interaction, text)


def guild_of(interaction: Interaction) -> discord.Guild:
    return member_of(interaction).guild


def member_of(interaction: Interaction) -> discord.Member:
    if not isinstance(interaction.user, discord.Member):
        raise UpstanderError("That only works in a server.")
    return interaction.user
