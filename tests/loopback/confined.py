"""Run `upstander` so that it can reach only the listed ports of 127.0.0.1.

Usage: python -P confined.py PORT[,PORT...] UPKEEP_SECONDS ARGUMENTS...
The first port is the loopback Discord's. UPKEEP_SECONDS is 0 for the bot's own pace, and
anything else also shortens its start.
"""

import os
import sys
from functools import partialmethod

HOST = "127.0.0.1"


def confine(ports: set[int]) -> None:
    """Python lets nobody remove an audit hook, and calls it before any look-up or connection."""

    def check(event: str, arguments: tuple) -> None:
        if event in ("socket.connect", "socket.sendto", "socket.sendmsg"):
            address = arguments[1]
            # Windows makes a socket pair by connecting to itself.
            is_pair = sys._getframe(1).f_code.co_name.endswith("socketpair")
            allowed = address is None or is_pair or (address[0] == HOST and address[1] in ports)
        elif event in ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"):
            allowed = arguments[0] == HOST
        else:
            return
        if not allowed:
            raise PermissionError(f"{event} is confined to the loopback")

    sys.addaudithook(check)
    # These open their sockets in C, out of the hook's sight.
    sys.modules.update(uvloop=None, winloop=None, aiodns=None)


def main(ports: str, upkeep_seconds: str, *arguments: str) -> None:
    port, *others = map(int, ports.split(","))
    confine({port, *others})

    import discord
    from yarl import URL

    from upstander.cli import main as upstander

    discord.http.Route.BASE = f"http://{HOST}:{port}/api/v10"
    discord.Asset.BASE = f"http://{HOST}:{port}"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://{HOST}:{port}/gateway")
    if float(upkeep_seconds):
        from upstander.discord_layer.gateway.client import Upstander

        Upstander._upkeep.change_interval(seconds=float(upkeep_seconds))
        if "UPSTANDER_DATABASE_URL" in os.environ:
            from upstander.store.postgres import database

            database.IDENTIFY_SECONDS = 0.5
            database.GIVE_UP_SECONDS = 600  # a busy machine restarts PostgreSQL slowly
        # discord.py waits two seconds for more servers, and the loopback sends all at once.
        start = discord.AutoShardedClient.__init__
        discord.AutoShardedClient.__init__ = partialmethod(start, guild_ready_timeout=0.2)
    upstander(arguments)


if __name__ == "__main__":
    main(*sys.argv[1:])
