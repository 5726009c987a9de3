"""Show a card's pictures to one moderator, in private. No picture is ever posted to a channel."""

import io

import discord

from upstander.discord_layer.bot import Interaction
from upstander.discord_layer.cards.buttons import on_click
from upstander.discord_layer.cards.interactions import readable_card, target_in
from upstander.discord_layer.replies import acknowledge, tell_with_files
from upstander_classifier.errors import UpstanderError

_MOST_FILES = 10  # Discord's limit for a message


@on_click("show_picture")
async def show_picture(interaction: Interaction, target: str) -> None:
    await acknowledge(interaction)
    card = await readable_card(interaction, target_in(target), "picture")
    moderation = interaction.client.moderation
    previews = await moderation.lookups.previews(card.cases, _MOST_FILES + 1)
    if not previews:
        raise UpstanderError("The picture has expired or been erased.")
    numbers, spoiler = (
        list(previews)[:_MOST_FILES],
        moderation.servers.policy(card.guild_id).spoilers,
    )
    files = [
        discord.File(io.BytesIO(previews[number]), f"case-{number}.jpg", spoiler=spoiler)
        for number in numbers
    ]
    text = f"A small copy from case {', '.join(map(str, numbers))}."
    if len(previews) > _MOST_FILES:
        text += " `/case` opens the others."
    await tell_with_files(interaction, text, files)
