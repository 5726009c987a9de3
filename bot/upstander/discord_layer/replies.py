"""Private answers to commands, clicks and forms."""

import asyncio
import io
import logging
import zipfile
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

import aiohttp
import discord
from discord import app_commands

from upstander.discord_layer.bot import Interaction
from upstander.discord_layer.errors import translate_errors
from upstander.discord_layer.locales import language_of
from upstander.discord_layer.urgency import hurry
from upstander.translations import catalogue
from upstander.workflow.platform import Refused, Unavailable
from upstander_classifier.errors import UpstanderError
from upstander_classifier.scoring.scorer import ScorerUnavailable

log = logging.getLogger(__name__)

BLURPLE = discord.Colour.blurple()
EXPECTED = (UpstanderError, Refused, Unavailable)  # their messages are written for users

SPIN_SECONDS = 1.5  # of the three that Discord allows
NOT_SAVED_YET = (
    "⏳ This is taking a while, and your answer is not saved yet. It counts once the card changes. "
    "If the card stays as it is, click again."
)
_TOO_LATE = (10015, 10062, 50027)
_LARGEST_UPLOAD = 8_000_000


def acknowledge(interaction: discord.Interaction[Any], thinking: bool = False) -> Awaitable[None]:
    """Tell Discord, once, that an answer will follow. Await the result before sending it."""
    defer = partial(interaction.response.defer, ephemeral=thinking, thinking=thinking)
    return _respond_once(interaction, defer)


@asynccontextmanager
async def acknowledged_in_time(interaction: discord.Interaction[Any]) -> AsyncIterator[None]:
    """Acknowledge a click once its work is saved, or warn the clicker if that takes too long."""
    hurry()
    warn = partial(interaction.response.send_message, NOT_SAVED_YET, ephemeral=True)
    timer = asyncio.get_running_loop().call_later(SPIN_SECONDS, _respond_once, interaction, warn)
    try:
        yield
    finally:
        timer.cancel()
    await acknowledge(interaction)


def _respond_once(
    interaction: discord.Interaction[Any], send: Callable[[], Awaitable[object]]
) -> Awaitable[None]:
    async def respond() -> None:
        # A failure is no reason to drop the work, and the request may have got through.
        with suppress(Refused, Unavailable, discord.InteractionResponded), translate_errors():
            await send()

    if "deferral" not in interaction.extras:
        interaction.extras["deferral"] = asyncio.create_task(respond())
    deferral: Awaitable[None] = interaction.extras["deferral"]
    return deferral


async def tell(interaction: discord.Interaction[Any], text: str = "", **extras: Any) -> None:
    if interaction.response.is_done() or "deferral" in interaction.extras:
        await acknowledge(interaction)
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
    await tell_with_files(interaction, text, [discord.File(io.BytesIO(content), name)], **extras)


async def tell_with_files(
    interaction: Interaction, text: str, files: list[discord.File], **extras: Any
) -> None:
    try:
        await tell(interaction, text, files=files, **extras)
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
    elif isinstance(error, Unavailable):
        text = f"{error} Try again in a minute."
    elif _is_undelivered(error):
        log.warning("An answer in server %s did not reach Discord", interaction.guild_id)
        text = "Discord did not take my answer. Check the result before you repeat that."
    elif isinstance(error, EXPECTED):  # the catalogues have those that members meet
        text = str(error) and catalogue(language_of(interaction)).gettext(str(error))
    elif isinstance(error, app_commands.TransformerError):
        text = "I cannot see that channel, role or member."
    else:
        log.error("A command or click failed in server %s", interaction.guild_id, exc_info=error)
        text = "Something went wrong. Try again; the bot's log has the cause."
    with suppress(Refused, Unavailable), translate_errors():
        await tell(interaction, text)


def _is_undelivered(error: Exception) -> bool:
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.status == 429 or error.code in _TOO_LATE
    return isinstance(error, aiohttp.ClientError)


def guild_of(interaction: Interaction) -> discord.Guild:
    return member_of(interaction).guild


def member_of(interaction: Interaction) -> discord.Member:
    if not isinstance(interaction.user, discord.Member):
        raise UpstanderError("That only works in a server.")
    return interaction.user
