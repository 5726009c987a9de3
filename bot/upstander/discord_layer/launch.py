"""Start the bot against Discord, and explain the usual reasons why it cannot."""

import asyncio
import logging
import re
import signal
from contextlib import suppress

import aiohttp
import discord

from upstander.discord_layer.client import create_bot
from upstander.discord_layer.permissions import invite_link
from upstander.settings import Settings
from upstander_classifier.errors import UpstanderError

_PORTAL = "Open https://discord.com/developers/applications, choose your application, then Bot"
_GET_TOKEN = f"{_PORTAL} > Reset Token, and put that token in DISCORD_TOKEN."
_WRONG_TOKEN = f"Discord does not accept the token in DISCORD_TOKEN. {_GET_TOKEN}"
_NO_INTENT = (
    "The bot may not read messages, because its Message Content Intent is off. "
    f"{_PORTAL} > Privileged Gateway Intents, switch it on, save, and start the bot again."
)
_AUTHENTICATION_FAILED = 4004


def launch(settings: Settings, token: str) -> None:
    # People paste it with quotes, a line break or the word "Bot".
    token = token.strip().strip("\"'").removeprefix("Bot ")
    if not token:
        raise UpstanderError(f"DISCORD_TOKEN is not set. {_GET_TOKEN}")
    if not re.fullmatch(r"[!-~]+", token):
        raise UpstanderError(f"DISCORD_TOKEN holds a space or a stray character. {_GET_TOKEN}")
    start_logging(settings.log_level)
    try:
        with suppress(KeyboardInterrupt, asyncio.CancelledError):
            asyncio.run(_run(settings, token))
    except discord.LoginFailure as error:
        raise UpstanderError(_WRONG_TOKEN) from error
    except discord.PrivilegedIntentsRequired as error:
        raise UpstanderError(_NO_INTENT) from error
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED:
            raise UpstanderError(_WRONG_TOKEN) from error
        raise UpstanderError(f"Discord closed the connection with code {error.code}.") from error
    except (OSError, aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound) as error:
        raise UpstanderError(
            f"Cannot reach Discord ({error}). Check this host's connection, then start again."
        ) from error


async def _run(settings: Settings, token: str) -> None:
    main = asyncio.current_task()
    assert main
    with suppress(NotImplementedError):  # Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, main.cancel)
    async with create_bot(settings) as bot:
        await bot.login(token)
        assert bot.application_id
        print(f"Invite the bot to a server: {invite_link(bot.application_id)}", flush=True)
        await bot.connect()


def start_logging(level: str) -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # no voice here
    discord.utils.setup_logging(level=logging.WARNING)
    # Only our own logger follows the setting: at debug, the libraries log messages in full.
    logging.getLogger("upstander").setLevel(level.upper())
