"""The token, and the usual reasons why Discord turns the bot away."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from upstander_classifier.errors import UpstanderError

_PORTAL = "Open https://discord.com/developers/applications, choose your application, then Bot"
_GET_TOKEN = f"{_PORTAL} > Reset Token, and put that token in DISCORD_TOKEN."
_WRONG_TOKEN = f"Discord does not accept the token in DISCORD_TOKEN. {_GET_TOKEN}"
_AUTHENTICATION_FAILED = 4004

NO_INTENT = (
    "The bot may not read messages, because its Message Content Intent is off. "
    f"{_PORTAL} > Privileged Gateway Intents, switch it on, save, and start the bot again."
)

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # no voice here


def read_token(pasted: str) -> str:
    # People paste it with quotes, a line break or the word "Bot".
    token = pasted.strip().strip("\"'").removeprefix("Bot ")
    if not token:
        raise UpstanderError(f"DISCORD_TOKEN is not set. {_GET_TOKEN}")
    if not re.fullmatch(r"[!-~]+", token):
        raise UpstanderError(f"DISCORD_TOKEN holds a space or a stray character. {_GET_TOKEN}")
    return token


@contextmanager
def explain_login_errors() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure as error:
        raise UpstanderError(_WRONG_TOKEN) from error
    except discord.PrivilegedIntentsRequired as error:
        raise UpstanderError(NO_INTENT) from error
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED:
            raise UpstanderError(_WRONG_TOKEN) from error
        raise UpstanderError(f"Discord closed the connection with code {error.code}.") from error
    except (OSError, aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound) as error:
        raise UpstanderError(
            f"Cannot reach Discord ({error}). Check this host's connection, then start again."
        ) from error
