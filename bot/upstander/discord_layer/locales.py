"""Which language a member reads. Discord says so only with their commands and clicks."""

from typing import Any

import discord

from upstander.bounded_dict import BoundedDict
from upstander.translations import choose_language

_MOST_REMEMBERED = 10_000


def language_of(interaction: discord.Interaction[Any], guild_id: int | None = None) -> str:
    """The member's language, or else the server's. A click in a DM must name its server."""
    guild = interaction.guild or interaction.client.get_guild(guild_id or 0)
    return choose_language(interaction.locale, guild and guild.preferred_locale)


class MemberLocales:
    """The locales of the latest members to use the bot, for notices. They are never saved."""

    def __init__(self) -> None:
        self._locales = BoundedDict[int, discord.Locale](_MOST_REMEMBERED)

    def remember(self, interaction: discord.Interaction[Any]) -> None:
        self._locales[interaction.user.id] = interaction.locale
        self._locales.move_to_end(interaction.user.id)

    def language_of(self, member_id: int, guild: discord.Guild) -> str:
        return choose_language(self._locales.get(member_id), guild.preferred_locale)
