"""A self-hosted Discord bot that finds hate speech and shows it to moderators."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from upstander.discord_layer.gateway.client import create_bot
    from upstander.settings import Settings

__all__ = ["Settings", "create_bot"]

_HOMES = {"Settings": "upstander.settings", "create_bot": "upstander.discord_layer.gateway.client"}


def __getattr__(name: str) -> object:
    # Imported on first use, so that `upstander check` does not wait for discord.py.
    if name not in _HOMES:
        raise AttributeError(f"module 'upstander' has no attribute '{name}'")
    return getattr(import_module(_HOMES[name]), name)
