"""What the handlers of all card buttons share."""

from dataclasses import replace
from typing import Any

from upstander.discord_layer.bot import Interaction
from upstander.discord_layer.cards.buttons import Button, on_click, view_of
from upstander.discord_layer.cards.rendering import render
from upstander.discord_layer.cards.reply_context import fetch_replied_to
from upstander.discord_layer.cards.targets import Reach, Target
from upstander.discord_layer.permissions import (
    ClickedBy,
    readable_cases,
    readable_scopes,
    review_permissions,
)
from upstander.discord_layer.replies import member_of, tell
from upstander.rules.cases import Card
from upstander_classifier.errors import UpstanderError


def target_in(argument: str) -> Target:
    if target := Target.parse(argument):
        return target
    raise UpstanderError("I have no case for this card.")


async def clicked_card(
    interaction: Interaction, target: Target, reach: Reach = Reach.SHOWN
) -> Card:
    """The card that a button names, in this server only, with just the cases that it showed."""
    card = await interaction.client.moderation.lookups.card(interaction.guild_id or 0, target.token)
    if card.cases and (card := target.narrow(card, reach)).cases:
        return card
    raise UpstanderError("These cases have just moved to another card. `/queue` lists it.")


async def readable_card(interaction: Interaction, target: Target, shown: str) -> Card:
    """A clicked card with just the cases whose text or picture this moderator may see."""
    card = await clicked_card(interaction, target)
    readable = await readable_cases(interaction, card.cases)
    if not readable or not clicked_by(interaction).can_review:
        channel_id = card.lead.post.channel_id
        raise UpstanderError(f"Only moderators who can read <#{channel_id}> may see this {shown}.")
    return replace(card, cases=readable)


def clicked_by(interaction: Interaction) -> ClickedBy:
    member, message = member_of(interaction), interaction.message
    if message and not message.flags.ephemeral:
        return ClickedBy(member, interaction.permissions)
    review_id = interaction.client.moderation.servers.review_channel(member.guild.id)
    return ClickedBy(member, review_permissions(member, review_id))


def require_moderator(interaction: Interaction) -> None:
    if not clicked_by(interaction).can_review:
        raise UpstanderError("You need the Manage Messages permission to judge a case.")


async def private_card(interaction: Interaction, card: Card) -> dict[str, Any]:
    """A card as one moderator may see it."""
    readable = await readable_scopes(interaction, card.cases)
    view = await interaction.client.moderation.outbox.view(card, readable)
    return render(view, await fetch_replied_to(interaction.client, view))


async def ask(interaction: Interaction, question: str, *choices: Button) -> None:
    await tell(interaction, question, view=view_of(*choices, Button("cancel", label="Cancel")))


@on_click("cancel")
async def cancel(interaction: Interaction, _: str) -> None:
    await interaction.response.edit_message(content="Cancelled.", view=None)
