"""Limits on how often the costly commands may be used."""

import math
from collections.abc import Hashable

import discord
from discord.app_commands import Cooldown

from upstander.bounded_dict import BoundedDict
from upstander_classifier.errors import UpstanderError

_MOST_REMEMBERED = 10_000


class Throttle:
    """discord.py's own check would share its counts between all the bots of one process."""

    def __init__(self) -> None:
        self._cooldowns = BoundedDict[Hashable, Cooldown](_MOST_REMEMBERED)

    def use(self, key: Hashable, times: int, minutes: int) -> None:
        cooldown = self._cooldowns.setdefault(key, Cooldown(times, 60 * minutes))
        self._cooldowns.move_to_end(key)
        if wait := cooldown.update_rate_limit(discord.utils.utcnow().timestamp()):
            raise UpstanderError(
                f"That has been used a lot. Try again in {math.ceil(wait)} seconds."
            )
