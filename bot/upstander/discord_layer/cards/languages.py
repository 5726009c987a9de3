"""Tell a moderator when a score means nothing."""

import discord

from upstander_classifier import Language


def add_language(embed: discord.Embed, language: Language) -> None:
    if not language.is_understood:
        warning = (
            f"This looks like {language.name}, which the model does not understand. "
            "A low score does not mean that it is harmless."
        )
        embed.add_field(name="Not understood", value=warning, inline=False)
