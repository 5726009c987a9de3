"""Drop some events before discord.py builds objects and tasks for them, which costs far more.

This is the one place that reaches into discord.py's table of parsers.
"""

from collections import deque
from collections.abc import Callable
from typing import Any

import discord

Event = dict[str, Any]

_INTERACTIONS_REMEMBERED = 1000


def drop_events(client: discord.Client, name: str, is_dropped: Callable[[Event], bool]) -> None:
    parsers = client._connection.parsers
    parse = parsers[name]
    parsers[name] = lambda event: None if is_dropped(event) else parse(event)


def repeat_detector() -> Callable[[Event], bool]:
    """Discord may send an event twice, and `/threshold undo` must not run twice."""
    seen = deque[str](maxlen=_INTERACTIONS_REMEMBERED)

    def check(event: Event) -> bool:
        if event["id"] in seen:
            return True
        seen.append(event["id"])
        return False

    return check


def drop_lost_servers_on_ready(client: discord.Client) -> None:
    """The sharded client would keep a server that removed the bot while it had no session."""
    parsers = client._connection.parsers
    parse = parsers["READY"]

    def ready(event: Event) -> None:
        listed, shard_id = {int(guild["id"]) for guild in event["guilds"]}, event["shard"][0]
        for guild in client.guilds[:]:
            if guild.shard_id == shard_id and guild.id not in listed:
                parsers["GUILD_DELETE"]({"id": guild.id})
        parse(event)

    parsers["READY"] = ready
