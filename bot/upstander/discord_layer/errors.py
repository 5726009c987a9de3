"""Sort discord.py's errors into those worth trying again and those that are not."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from upstander.workflow.platform import Gone, Refused, Unavailable

_REFUSALS = {
    10007: "The author has left the server.",
    50001: "I cannot see that channel.",
    50013: "I lack the permission there, or my role is not high enough.",
    60003: "This server requires two-factor authentication of the bot's owner.",
    160005: "The thread is locked.",
}


@contextmanager
def translate_errors() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        if error.status >= 500 or error.status == 429:
            raise Unavailable(f"Discord answered {error.status}.") from error
        reason = _REFUSALS.get(error.code, f"Discord refused (code {error.code or error.status}).")
        raise (Gone if isinstance(error, discord.NotFound) else Refused)(reason) from error
    except (OSError, aiohttp.ClientError) as error:
        raise Unavailable(f"Discord cannot be reached ({type(error).__name__}).") from error
