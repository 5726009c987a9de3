"""A card's buttons. Each carries its card's token, so it works after a restart."""

import re
from typing import TYPE_CHECKING, Any, Self

import discord
from discord import ButtonStyle

from upstander.discord_layer.cards import quote
from upstander.discord_layer.permissions import can_read, standing
from upstander.discord_layer.replies import report_fault, tell
from upstander.rules.decisions import SANCTIONS, refuse_moderator, refuse_repeat, refuse_sanction
from upstander.rules.records import Card, Case, Choice

if TYPE_CHECKING:
    from upstander.discord_layer.client import Interaction

_ASK_BAN = "ask_ban"
_SHOW_TEXT = "show_text"
_LOOKS: dict[str, tuple[str, ButtonStyle]] = {
    Choice.CONFIRM: ("Confirm", ButtonStyle.primary),
    Choice.NOT_HATE: ("Not hate", ButtonStyle.success),
    Choice.TIMEOUT: ("Timeout", ButtonStyle.secondary),
    _ASK_BAN: ("Ban", ButtonStyle.danger),
    Choice.BAN: ("Yes, ban", ButtonStyle.danger),
    _SHOW_TEXT: ("Show text", ButtonStyle.secondary),
}


class CardButton(
    discord.ui.DynamicItem[discord.ui.Button[discord.ui.View]],
    template=rf"upstander:(?P<name>{'|'.join(_LOOKS)}):(?P<token>[0-9a-f]+)",
):
    def __init__(self, name: str, token: str, disabled: bool = False) -> None:
        label, style = _LOOKS[name]
        custom_id = f"upstander:{name}:{token}"
        super().__init__(
            discord.ui.Button(label=label, style=style, custom_id=custom_id, disabled=disabled)
        )
        self._name = name
        self._token = token

    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction[Any], item: discord.ui.Item[Any], match: re.Match[str]
    ) -> Self:
        return cls(match["name"], match["token"])

    async def callback(self, interaction: discord.Interaction[Any]) -> None:
        try:
            await interaction.response.defer()
            if reply := await self._respond(interaction):
                await tell(interaction, reply)
        except Exception as error:  # discord.py would only log it, and the clicker hear nothing
            await report_fault(interaction, error)

    async def _respond(self, interaction: "Interaction") -> str | None:
        moderation, clicker = interaction.client.moderation, interaction.user
        card = await moderation.store.cards.find(interaction.guild_id or 0, self._token)
        if card is None or not isinstance(clicker, discord.Member):
            return "I have no case for this card."
        case = card.case
        if self._name == _SHOW_TEXT:
            return _reveal(case, clicker, interaction.permissions)
        choice = Choice.BAN if self._name == _ASK_BAN else Choice(self._name)
        if refusal := await _refuse(choice, case, clicker, interaction.permissions):
            return refusal
        if self._name == _ASK_BAN:
            question = f"Ban <@{case.post.author_id}> and delete the message?"
            await tell(interaction, question, view=_view(CardButton(Choice.BAN, card.token)))
            return None
        problem = await moderation.answer(case, choice, clicker.id)
        if choice is Choice.BAN and not problem:
            await interaction.edit_original_response(content="Banned.", view=None)
        return problem


def card_view(card: Card, show_text: bool) -> discord.ui.View:
    case = card.case
    closed = refuse_repeat(case) is not None
    no_member = closed or case.post.is_webhook
    return _view(
        CardButton(Choice.CONFIRM, card.token, closed),
        CardButton(Choice.NOT_HATE, card.token, closed),
        CardButton(Choice.TIMEOUT, card.token, no_member),
        CardButton(_ASK_BAN, card.token, no_member),
        *([] if show_text else [CardButton(_SHOW_TEXT, card.token)]),
    )


def is_message_of(card: Card, message: discord.Message) -> bool:
    return any(
        (button.custom_id or "").endswith(f":{card.token}")
        for row in message.components
        if isinstance(row, discord.ActionRow)
        for button in row.children
    )


def _view(*buttons: CardButton) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for button in buttons:
        view.add_item(button)
    # discord.py would keep a live view for ever; the buttons are rebuilt from their ids instead.
    view.stop()
    return view


async def _refuse(
    choice: Choice, case: Case, clicker: discord.Member, here: discord.Permissions
) -> str | None:
    guild, source = clicker.guild, case.post.place
    moderator = standing(clicker, here, source)
    refusal = refuse_moderator(choice, case, moderator) or refuse_repeat(case)
    if refusal or choice not in SANCTIONS:
        return refusal
    none = discord.Permissions.none()
    try:
        author = standing(await guild.fetch_member(case.post.author_id), none, source)
    except discord.NotFound:
        author = None
    return refuse_sanction(choice, case, moderator, standing(guild.me, none, source), author)


def _reveal(case: Case, clicker: discord.Member, here: discord.Permissions) -> str:
    # An administrator can read everything, also what was in a deleted channel.
    allowed = clicker.guild_permissions.administrator or can_read(clicker, case.post.place)
    if here.manage_messages and allowed:
        return quote(case)
    return f"Only moderators who can read <#{case.post.channel_id}> may see this text."
